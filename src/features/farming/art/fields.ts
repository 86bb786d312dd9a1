import type { ArtFeature, Painter } from '../../../render/art/Art'
import type { Ramp } from '../../../render/art/colour'
import { lumps, strew } from '../../soil/ground'

const DRY: Ramp = [0x4c342b, 0x634432, 0x78543a, 0x8b6543, 0xa17a52]
const MOIST: Ramp = [0x2a1c1b, 0x38251f, 0x482f23, 0x583b29, 0x6c4b33]
/** Across one ridge: its lit crest, its slope, and the furrow. */
const RIDGE = [2.8, 2.4, 1.7, 0.8]

const furrows =
  (ramp: Ramp): Painter =>
  (tile) => {
    const clods = lumps(tile.random)
    tile.shade(ramp, (x, y) => RIDGE[(y + 1) % RIDGE.length] + clods(x, y) * 1.7)
    strew(tile, ['43 21 00', '4 2 0', '33 10', '4 1'], ramp, 11, 4)
  }

export const fieldArt: ArtFeature = ({ texture }) => {
  texture('farmland', furrows(DRY))
  texture('farmland_moist', furrows(MOIST))
}
