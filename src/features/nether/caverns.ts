import { createNoise3D } from 'simplex-noise'
import { curve, fractalNoise, type Field } from '../../world/generation/noise'
import { hashPlace, hashText, Random } from '../../world/generation/random'
import { clamp, lerp, smoothstep } from '../../world/math'
import { createHeat, WASTES } from './biomes'

/** The y of the highest block of the roof, and of the lava sea. */
export const ROOF = 127
export const LAVA_LEVEL = 31

/** The caverns are sampled this many blocks apart along each axis. */
export const STEP = 4
const LEVELS = 32

/** The caverns at one x and z of the lattice. */
export interface Sounding {
  /** For each level, about how many blocks away the rock is. Below 0 it is in the rock. */
  room: number[]
  /** A bit for each level that is open. */
  open: number
  heat: number
  /** Soft patches from -1 to 1, for what covers the ground. */
  patch: number
}

const LOWEST = 16
const HIGHEST = 120
const COLUMN_SPACING = 64
const SHELF_HEIGHTS = [54, 80]

const floorOf = curve([-0.5, 19], [-0.1, 27], [0, 31.5], [0.14, 34], [0.4, 44], [0.7, 62])

/** The distance to the winding lines on which a field is zero. They never end, and so neither does what follows them. */
function distanceToZero(field: Field, x: number, z: number) {
  const here = field(x, z)
  const [east, south] = [field(x + 1, z) - here, field(x, z + 1) - here]
  return Math.abs(here) / Math.max(0.004, Math.sqrt(east * east + south * south))
}

/** Halls between walls and columns, shelves that jut from both, and ways that tunnel through rock and arch over the rest. */
export function createCaverns(seed: number) {
  const field = (purpose: string, wavelength: number, octaves = 1) =>
    fractalNoise(seed, `nether ${purpose}`, wavelength, octaves)
  const heatAt = createHeat(seed)
  const [floors, roofs, walls] = [field('floor', 190, 3), field('roof', 90, 2), field('walls', 170, 2)]
  const [ways, climbs, piers] = [field('ways', 210), field('climbs', 230), field('piers', 44)]
  const shelves = SHELF_HEIGHTS.map((y) => ({ y, rise: field(`rise ${y}`, 120), reach: field(`reach ${y}`, 80) }))
  const patches = field('patches', 26)
  const crags = createNoise3D(new Random(hashText('nether crags', seed)).next)
  const columnSeed = hashText('nether columns', seed)

  /** The distance from the waist of the nearest column. */
  function columnAt(x: number, z: number) {
    const [left, north] = [Math.round(x / COLUMN_SPACING) - 1, Math.round(z / COLUMN_SPACING) - 1]
    let nearest = COLUMN_SPACING
    for (let i = 0; i < 4; i++) {
      const [cx, cz] = [left + (i & 1), north + (i >> 1)]
      const roll = hashPlace(columnSeed, cx, cz)
      const dx = cx * COLUMN_SPACING + 16 + (roll & 31) - x
      const dz = cz * COLUMN_SPACING + 16 + ((roll >> 5) & 31) - z
      if (roll & 0xc00) nearest = Math.min(nearest, Math.sqrt(dx * dx + dz * dz) - 3.5 - ((roll >> 12) & 3))
    }
    return nearest
  }

  return (x: number, z: number): Sounding => {
    const heat = heatAt(x, z)
    const patch = patches(x, z)
    const valley = smoothstep(WASTES - 0.1, WASTES + 0.1, -heat)
    const delta = smoothstep(WASTES - 0.1, WASTES + 0.1, heat)
    const wall = (0.36 + 0.2 * valley - walls(x, z)) * 60
    const column = columnAt(x, z)
    const lie = floors(x, z) + 0.14 * smoothstep(24, 0, wall)
    const floor = floorOf(lerp(lie, 0.16 + lie * 0.6, Math.max(valley, delta))) + patch * (0.7 + valley)
    const roof = 104 + 14 * roofs(x, z) + 6 * valley - 8 * delta
    const middle = (floor + roof) / 2

    const way = distanceToZero(ways, x, z)
    const wayHeight = Math.max(LAVA_LEVEL + 3, 48 + 24 * climbs(x, z))
    const pier = Math.max(0, piers(x, z) + 0.2)
    const wayDepth = 5 + 55 * pier * pier * pier
    const support = Math.min(wall, column * 1.7 + 10)
    const ledges = shelves.map(({ y, rise, reach }) => ({
      top: y + 13 * rise(x, z),
      beyond: support - 16 - 24 * reach(x, z) + 12 * valley,
    }))

    const room = new Array<number>(LEVELS).fill(-STEP / 2)
    let open = 0
    for (let y = LOWEST; y <= HIGHEST; y += STEP) {
      const flare = ((y - middle) / 36) * ((y - middle) / 36)
      let gap = Math.min(y - floor, roof - y + 9, wall + 9)
      // Crags are costly, and matter only near a surface. Floors get few of them, so that they can be walked on.
      if (gap > -2 * STEP) {
        const crag = crags(x / 34, y / 22, z / 34) + 0.35 * crags(x / 13, y / 13, z / 13)
        gap = Math.min(y - floor, roof - y + 7 * crag, wall - 7 * flare + 7 * crag, column - 8 * flare + 2 * crag)
        for (const { top, beyond } of ledges)
          gap = Math.min(gap, Math.max(y - top, beyond + 3 * crag, top - 4 + beyond * 0.7 - y + 3 * crag))
        gap = Math.min(gap, Math.max(y - wayHeight, way - 4.5 + crag, wayHeight - wayDepth + way * 0.5 - y))
      }
      const tunnel = Math.min(y - wayHeight, 5.5 - way, wayHeight + 9 - way * 0.7 - y + patch * 2)
      gap = clamp(Math.max(gap, tunnel), -2 * STEP, 2 * STEP)
      room[y / STEP] = gap
      if (gap > 0) open |= 1 << (y / STEP)
    }
    return { room, open, heat, patch }
  }
}
