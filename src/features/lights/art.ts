import type { ArtFeature } from '../../render/art/Art'
import { inset, patches, pieces, relief } from '../../render/art/patterns'

const GLOWSTONE = [0x8f5a2a, 0xd08f3a, 0xf0b84e, 0xffdc7d, 0xfff5c4]
const SEA_LANTERN = [0x4f8f94, 0x7dbdb9, 0xaadfd3, 0xd3f4e6, 0xf6fff8]
const STICK = { a: 0x9a7443, b: 0x6f5033, c: 0x46322a }

const TORCH = 'wy yo oc ab ab ab ab ab bb bc'

export const lightArt: ArtFeature = ({ texture }) => {
  texture('torch', (tile) => tile.sprite(TORCH, { ...STICK, w: 0xfffbe0, y: 0xffd75e, o: 0xf58a2b }, 7, 6))
  texture('soul_torch', (tile) => tile.sprite(TORCH, { ...STICK, w: 0xeaffff, y: 0x7feaf2, o: 0x2fa3c9 }, 7, 6))
  texture('glowstone', (tile) => tile.shade(GLOWSTONE, relief(tile.random, pieces(tile.random, 12), 1.1)))
  texture('sea_lantern', (tile) => {
    const shimmer = patches(tile.random, 8)
    tile.shade(SEA_LANTERN, (x, y) => [0.4, 2, 1.2, 2.6, 3.2, 3.6, 4, 4][inset(x, y)] + shimmer(x, y) * 0.6)
  })
}
