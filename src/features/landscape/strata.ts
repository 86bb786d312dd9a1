import { WORLD_HEIGHT } from '../../world/coords'
import { fractalNoise } from '../../world/generation/noise'
import { hashText, Random } from '../../world/generation/random'
import type { TerrainContext } from '../../world/generation/terrain'
import { smoothstep } from '../../world/math'

const BAND_COLOURS = ['orange', 'orange', 'orange', 'red', 'red', 'yellow', 'brown', 'white', 'light_gray']
const LEDGE_TILT = 7
const BAND_TILT = 2.5

export type Strata = ReturnType<typeof createStrata>

/** The layers in the rock. They run level but for a `tilt` from -1 to 1, which changes slowly from place to place. */
export function createStrata({ seed, state }: TerrainContext) {
  const random = new Random(hashText('strata', seed))

  // Each bed is firmest at its bottom and softest at its top, so it juts out over the one below.
  const firmness: number[] = []
  while (firmness.length < WORLD_HEIGHT) {
    const thickness = random.int(12, 22)
    for (let y = 0; y < thickness; y++) firmness.push(y === 0 ? 0.4 : 1 - 2 * smoothstep(2, thickness - 2, y))
  }

  const bands: number[] = []
  const addBand = (block: string, thickness: number) => bands.push(...Array<number>(thickness).fill(state(block)))
  while (bands.length < WORLD_HEIGHT) {
    addBand('terracotta', random.int(1, 3))
    for (let n = random.int(1, 2); n > 0; n--) addBand(`${random.pick(BAND_COLOURS)}_terracotta`, random.int(1, 2))
  }

  return {
    tiltAt: fractalNoise(seed, 'tilt', 70),
    /** From -1 for a layer that is worn back into a cliff, to 1 for one that juts out of it. */
    firmness: (y: number, tilt: number) => firmness[(y + Math.round(tilt * LEDGE_TILT)) & 255],
    terracotta: (y: number, tilt: number) => bands[(y + Math.round(tilt * BAND_TILT)) & 255],
  }
}
