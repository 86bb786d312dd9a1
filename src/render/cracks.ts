import { DataTexture } from 'three'
import { TEXELS } from '../world/blocks/shapes'
import { Random } from '../world/generation/random'

const BRANCHES = 9
const STEPS = 11

/** Cracks that run out from the middle of a tile. The sooner a texel cracks, the higher its green value. */
export function createCrackTexture() {
  const data = new Uint8Array(TEXELS * TEXELS * 4)
  const random = new Random(7)
  for (let branch = 0; branch < BRANCHES; branch++) {
    let [x, y, angle] = [8, 8, branch * 2.4]
    for (let step = 0; step < STEPS && Math.max(Math.abs(x - 8), Math.abs(y - 8)) < 8; step++) {
      const green = (Math.floor(y) * TEXELS + Math.floor(x)) * 4 + 1
      data[green] = Math.max(data[green], 255 * (1 - (0.65 * step) / STEPS - (0.3 * branch) / BRANCHES))
      angle += random.next() - 0.5
      x += Math.cos(angle)
      y += Math.sin(angle)
    }
  }
  const texture = new DataTexture(data, TEXELS, TEXELS)
  texture.needsUpdate = true
  return texture
}
