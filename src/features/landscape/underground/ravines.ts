import { fractalNoise } from '../../../world/generation/noise'
import { hashPlace, hashText, Random } from '../../../world/generation/random'

/** The world is divided into plots of this many blocks a side. A ravine lies wholly within one. */
const PLOT = 160
const SHARE_OF_PLOTS = 0.4
const LEDGE_HEIGHT = 5

interface Ravine {
  x: number
  z: number
  /** The direction in which it runs, of length 1. */
  alongX: number
  alongZ: number
  halfLength: number
  halfWidth: number
  floor: number
  depth: number
}

/** Long, narrow gorges with stepped walls. Some are open to the sky. */
export function createRavines(worldSeed: number) {
  const seed = hashText('ravines', worldSeed)
  const winding = fractalNoise(seed, 'winding', 70)
  const jagged = fractalNoise(seed, 'jagged', 9)
  let last = { plotX: NaN, plotZ: NaN, ravine: null as Ravine | null }

  function plan(plotX: number, plotZ: number): Ravine | null {
    const random = new Random(hashPlace(seed, plotX, plotZ))
    if (!random.chance(SHARE_OF_PLOTS)) return null
    const [towardX, towardZ] = [random.next() * 2 - 1, random.next() + 0.01]
    const length = Math.sqrt(towardX * towardX + towardZ * towardZ)
    return {
      x: (plotX + 0.5) * PLOT + random.int(-10, 10),
      z: (plotZ + 0.5) * PLOT + random.int(-10, 10),
      alongX: towardX / length,
      alongZ: towardZ / length,
      halfLength: random.int(40, 62),
      halfWidth: random.int(4, 7),
      floor: random.int(9, 34),
      depth: random.chance(0.65) ? 150 : random.int(26, 36),
    }
  }

  /** The lowest and highest block that a ravine takes at x, z. Null where there is none. */
  return function spanAt(x: number, z: number): [bottom: number, top: number] | null {
    const [plotX, plotZ] = [Math.floor(x / PLOT), Math.floor(z / PLOT)]
    if (plotX !== last.plotX || plotZ !== last.plotZ) last = { plotX, plotZ, ravine: plan(plotX, plotZ) }
    const { ravine } = last
    if (!ravine) return null
    const along = ((x - ravine.x) * ravine.alongX + (z - ravine.z) * ravine.alongZ) / ravine.halfLength
    const across = (x - ravine.x) * ravine.alongZ - (z - ravine.z) * ravine.alongX
    if (Math.abs(along) >= 1 || Math.abs(across) > 20) return null

    const taper = 1 - along * along
    const offCentre = Math.abs(across + winding(x, z) * 7 + jagged(x, z) * 0.9) / (ravine.halfWidth * taper)
    if (offCentre >= 1) return null
    // The floor climbs towards the ends, and in ledges towards the walls.
    const wall = Math.floor((Math.max(0, offCentre - 0.4) * 60) / LEDGE_HEIGHT) * LEDGE_HEIGHT
    const bottom = ravine.floor + Math.floor(14 * (1 - taper)) + wall
    return [bottom, ravine.floor + ravine.depth - Math.floor(wall / 4)]
  }
}
