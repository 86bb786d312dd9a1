import { hashText, Random } from '../../../world/generation/random'

export const ROUGHNESS_PERIOD = 32
const BUMPS = 420

/** Smooth bumps within `amplitude` of zero, in a cube that repeats. Looking one up is far cheaper than noise. */
export function createRoughness(seed: number, amplitude: number) {
  const random = new Random(hashText('roughness', seed))
  const heights = new Float64Array(ROUGHNESS_PERIOD ** 3)
  const wrap = ROUGHNESS_PERIOD - 1
  for (let bump = 0; bump < BUMPS; bump++) {
    const [x, y, z, radius] = [random.int(0, wrap), random.int(0, wrap), random.int(0, wrap), random.int(2, 4)]
    for (let dy = -radius; dy <= radius; dy++)
      for (let dz = -radius; dz <= radius; dz++)
        for (let dx = -radius; dx <= radius; dx++) {
          const height = 1 - (dx * dx + dy * dy + dz * dz) / (radius * radius + 1)
          const at = (((y + dy) & wrap) * ROUGHNESS_PERIOD + ((z + dz) & wrap)) * ROUGHNESS_PERIOD + ((x + dx) & wrap)
          if (height > 0) heights[at] += bump % 2 ? height : -height
        }
  }
  const roughness = new Int16Array(heights.length)
  for (let at = 0; at < heights.length; at++) roughness[at] = (amplitude * heights[at]) / (Math.abs(heights[at]) + 0.5)
  return roughness
}
