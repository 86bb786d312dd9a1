import { cellIndex } from '../../../world/coords'
import { hashText, Random } from '../../../world/generation/random'

/** In the whole numbers that caves are measured in. */
export const MAX_ROUGHNESS = 740
const BUMPS = 420

/** Smooth bumps for rock walls, in a cube that repeats. Looking one up is far cheaper than noise. */
export class Roughness {
  private made?: Int16Array

  constructor(private readonly seed: number) {}

  /** By `cellIndex`. It is made on first use, since most threads only ask for biomes. */
  get table() {
    return (this.made ??= this.make())
  }

  /** From -1 to 1. */
  at(x: number, y: number, z: number) {
    return this.table[cellIndex(x, y, z)] / MAX_ROUGHNESS
  }

  private make() {
    const random = new Random(hashText('roughness', this.seed))
    const heights = new Float64Array(32 * 32 * 32)
    for (let bump = 0; bump < BUMPS; bump++) {
      const [x, y, z, radius] = [random.int(0, 31), random.int(0, 31), random.int(0, 31), random.int(2, 4)]
      for (let dy = -radius; dy <= radius; dy++)
        for (let dz = -radius; dz <= radius; dz++)
          for (let dx = -radius; dx <= radius; dx++) {
            const height = 1 - (dx * dx + dy * dy + dz * dz) / (radius * radius + 1)
            if (height > 0) heights[cellIndex(x + dx, y + dy, z + dz)] += bump % 2 ? height : -height
          }
    }
    return new Int16Array(heights.map((height) => (MAX_ROUGHNESS * height) / (Math.abs(height) + 0.5)))
  }
}
