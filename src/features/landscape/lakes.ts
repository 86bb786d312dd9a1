import { SEA_LEVEL } from '../../world/coords'
import { fractalNoise, type Field } from '../../world/generation/noise'
import { hashPlace, hashText, Random } from '../../world/generation/random'
import { lerp, smoothstep } from '../../world/math'
import { placeCache } from './placeCache'

/** Each square plot holds at most one lake, with all the land that it shapes. */
const PLOT = 224
/** A lake shapes the land no further than this from its shore. */
export const BASIN_REACH = 24
/** The share of its radius by which a shore wanders in and out. */
const WANDER = 0.55
const RIM = [
  [1, 0],
  [0.7, 0.7],
  [0, 1],
  [-0.7, 0.7],
  [-1, 0],
  [-0.7, -0.7],
  [0, -1],
  [0.7, -0.7],
]

/** Lakes, each at the level of the land around it. `heightAt` is that land, and `riverAt` the distance to a river. */
export function createLakes(worldSeed: number, heightAt: Field, riverAt: Field) {
  const seed = hashText('lakes', worldSeed)
  const wander = fractalNoise(seed, 'shores', 64, 2)

  const lakeOfPlot = placeCache(4, (plotX, plotZ) => {
    const random = new Random(hashPlace(seed, plotX, 0, plotZ))
    const radius = random.int(13, 40)
    const extent = Math.ceil(radius * (1 + WANDER)) + BASIN_REACH + 4
    const x = plotX * PLOT + random.int(extent, PLOT - extent)
    const z = plotZ * PLOT + random.int(extent, PLOT - extent)
    if (random.chance(0.3) || riverAt(x, z) < extent + 12) return null
    const rim = RIM.map(([dx, dz]) => heightAt(x + dx * (radius + 14), z + dz * (radius + 14))).sort((a, b) => a - b)
    const level = Math.floor(rim[1]) - 1
    // On a hillside a lake would need a dam.
    const fits = rim[0] > SEA_LEVEL + 1 && rim[1] - rim[0] < 5 && rim[4] - rim[0] < 16 && heightAt(x, z) < level + 18
    return fits ? { x, z, radius, level } : null
  })
  const lakeAt = (x: number, z: number) => lakeOfPlot(Math.floor(x / PLOT), Math.floor(z / PLOT))

  return {
    /** The y of the top water of the lake whose basin holds this place. */
    levelAt: (x: number, z: number) => lakeAt(x, z)?.level ?? -1,
    /** The distance to a lake's shore: negative in the water, and at most `BASIN_REACH`. */
    shoreAt(x: number, z: number) {
      const lake = lakeAt(x, z)
      if (!lake) return BASIN_REACH
      const distance = Math.sqrt((x - lake.x) ** 2 + (z - lake.z) ** 2)
      return Math.min(BASIN_REACH, distance - lake.radius * (1 + WANDER * wander(x, z)))
    },
  }
}

/** Shapes land of some height into the bed or the bank of a lake whose shore is `distance` away. */
export function shapeBasin(height: number, distance: number, level: number) {
  if (distance < 0) return level + Math.max(-8, distance * 0.4)
  return lerp(level + 0.5 + distance * 0.12, height, smoothstep(1, BASIN_REACH, distance))
}
