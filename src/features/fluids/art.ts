import type { ArtFeature } from '../../render/art/Art'
import { patches } from '../../render/art/patterns'

const WATER = [0xb4bfcf, 0xc1cbd8, 0xcfd8e0, 0xe0e8ea, 0xf6fbf8]

export const fluidArt: ArtFeature = ({ texture }) =>
  texture('water', (tile) => {
    const swell = patches(tile.random, 3, 8)
    tile.shade(WATER, (x, y) => 1.9 + swell(x + (y >> 1) * 2, y) * 1.5, 160)
  })
