import { SEA_LEVEL } from '../../world/coords'
import { fractalNoise, type Field } from '../../world/generation/noise'
import { hashPlace, hashText, Random, randomAt } from '../../world/generation/random'
import { clamp, lerp, smoothstep } from '../../world/math'
import { placeCache } from './placeCache'

// Rivers run between junctions on a jittered grid of triangles. Each junction drains to a neighbour that is one step
// nearer to the sea, so every river gets there, joining others on its way.

const SPACING = 170
const NEIGHBOURS = [
  [1, 0],
  [0, 1],
  [-1, 1],
  [-1, 0],
  [0, -1],
  [1, -1],
] as const
const LONGEST_RIVER = 8
const SPRING_CHANCE = 0.24
/** How far out a junction must lie to count as the open sea. */
const OPEN_SEA = -0.12
/** A river shapes the land no further than this from its banks. */
const VALLEY_REACH = 110
const TILE = 64
const TILE_REACH = VALLEY_REACH + TILE * 0.75
/** No bank of a course lies further than this from its middle. */
const HALF_COURSE = 1.2 * SPACING
const BEND_PIECES = 5
/** Noise shifts a course by up to this much. */
const BEND = 16

const tileOf = (coordinate: number) => Math.floor(coordinate / TILE)

/** A point in midstream. */
interface Station {
  x: number
  z: number
  radius: number
}

/** A straight piece of river. */
interface Reach {
  from: Station
  to: Station
}

function distanceToBank({ from, to }: Reach, x: number, z: number) {
  const dx = to.x - from.x
  const dz = to.z - from.z
  const along = clamp(((x - from.x) * dx + (z - from.z) * dz) / (dx * dx + dz * dz), 0, 1)
  const toMiddle = Math.sqrt((from.x + dx * along - x) ** 2 + (from.z + dz * along - z) ** 2)
  return toMiddle - lerp(from.radius, to.radius, along)
}

/** A course that swings to either side of the straight line in turn. */
function meander(start: Station, end: Station, random: Random): Reach[] {
  const bends = random.pick([2, 2, 4])
  const stations = [start]
  for (let bend = 0; bend < bends; bend++) {
    const swing = ((bend % 2 === 0 ? 1 : -1) * lerp(0.12, 0.42, random.next())) / bends
    for (let piece = 1; piece <= BEND_PIECES; piece++) {
      const share = piece / BEND_PIECES
      const along = (bend + share) / bends
      const aside = swing * 4 * share * (1 - share)
      stations.push({
        x: lerp(start.x, end.x, along) + aside * (end.z - start.z),
        z: lerp(start.z, end.z, along) - aside * (end.x - start.x),
        radius: lerp(start.radius, end.radius, along),
      })
    }
  }
  return stations.slice(1).map((to, i) => ({ from: stations[i], to }))
}

const radiusFor = (flow: number) => Math.min(12, 2.5 + 3 * Math.sqrt(flow))

/** The distance to the nearest river's bank, negative in the water. Rivers avoid high `obstacle` where they can. */
export function createRivers(worldSeed: number, inlandAt: Field, obstacle: Field): Field {
  const seed = hashText('rivers', worldSeed)
  const bendX = fractalNoise(seed, 'bends x', 130, 2)
  const bendZ = fractalNoise(seed, 'bends z', 130, 2)

  const junction = placeCache(6, (i, j) => {
    const x = (i + j / 2 + 0.5 * (randomAt(seed, i, 0, j) - 0.5)) * SPACING
    const z = (j + 0.5 * (randomAt(seed, i, 1, j) - 0.5)) * SPACING
    return { x, z, isSea: inlandAt(x, z) < OPEN_SEA }
  })

  const stepsToSea = placeCache(6, (i, j) => {
    if (junction(i, j).isSea) return 0
    for (let ring = 1; ring <= LONGEST_RIVER; ring++)
      for (let side = 0; side < 6; side++) {
        const [corner, along] = [NEIGHBOURS[side], NEIGHBOURS[(side + 2) % 6]]
        for (let n = 0; n < ring; n++)
          if (junction(i + corner[0] * ring + along[0] * n, j + corner[1] * ring + along[1] * n).isSea) return ring
      }
    return Infinity
  })

  /** Which neighbour a junction drains to, or -1. */
  const outlet = placeCache(6, (i, j) => {
    const steps = stepsToSea(i, j)
    if (steps === 0 || steps === Infinity) return -1
    const costs = NEIGHBOURS.map(([di, dj]) => {
      const { x, z } = junction(i + di, j + dj)
      return stepsToSea(i + di, j + dj) < steps ? obstacle(x, z) + 0.3 * randomAt(seed, i + di, 2, j + dj) : Infinity
    })
    return costs.indexOf(Math.min(...costs))
  })

  /** How many springs feed a junction. */
  const flow = placeCache(6, (i, j): number => {
    const { x, z } = junction(i, j)
    const isSpring = stepsToSea(i, j) > 1 && randomAt(seed, i, 3, j) < SPRING_CHANCE && obstacle(x, z) < 0.35
    return NEIGHBOURS.reduce(
      (sum, [di, dj], way) => sum + (outlet(i - di, j - dj) === way ? flow(i - di, j - dj) : 0),
      +isSpring,
    )
  })

  /** The river from a junction to the next, if there is one. */
  const courseFrom = placeCache(5, (i, j) => {
    if (outlet(i, j) < 0 || flow(i, j) === 0) return []
    const [di, dj] = NEIGHBOURS[outlet(i, j)]
    const [from, to] = [junction(i, j), junction(i + di, j + dj)]
    const start = { x: from.x, z: from.z, radius: radiusFor(flow(i, j)) }
    const end = { x: to.x, z: to.z, radius: radiusFor(flow(i + di, j + dj) + (to.isSea ? 2 : 0)) }
    return meander(start, end, new Random(hashPlace(seed, i, 4, j)))
  })

  const reachesNear = placeCache(5, (tileX, tileZ) => {
    const [x, z] = [(tileX + 0.5) * TILE, (tileZ + 0.5) * TILE]
    const reaches: Reach[] = []
    for (let j = Math.round(z / SPACING) - 3; j <= Math.round(z / SPACING) + 3; j++)
      for (let di = -3; di <= 3; di++) {
        const course = courseFrom(Math.round(x / SPACING - j / 2) + di, j)
        if (course.length === 0 || distanceToBank(course[course.length >> 1], x, z) > TILE_REACH + HALF_COURSE) continue
        for (const reach of course) if (distanceToBank(reach, x, z) < TILE_REACH) reaches.push(reach)
      }
    return reaches
  })

  function isFarFromRivers(x: number, z: number) {
    for (let tileZ = tileOf(z - BEND); tileZ <= tileOf(z + BEND); tileZ++)
      for (let tileX = tileOf(x - BEND); tileX <= tileOf(x + BEND); tileX++)
        if (reachesNear(tileX, tileZ).length > 0) return false
    return true
  }

  return (x, z) => {
    if (isFarFromRivers(x, z)) return VALLEY_REACH
    const bentX = x + BEND * bendX(x, z)
    const bentZ = z + BEND * bendZ(x, z)
    let nearest = VALLEY_REACH
    for (const reach of reachesNear(tileOf(bentX), tileOf(bentZ)))
      nearest = Math.min(nearest, distanceToBank(reach, bentX, bentZ))
    return nearest
  }
}

/** Lowers land of some height into the bed or the valley of a river whose bank is `distance` away. */
export function cutValley(height: number, distance: number) {
  const floor = SEA_LEVEL - 1 + (distance < 0 ? Math.max(-6, distance * 0.7) : Math.min(2, distance * 0.3))
  if (height <= floor) return height
  const width = Math.min(VALLEY_REACH, 16 + 0.9 * (height - floor))
  return lerp(floor, height, smoothstep(0, width, distance))
}
