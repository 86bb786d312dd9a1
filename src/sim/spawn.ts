import { EMPTY, FLUID, OPAQUE } from '../world/blocks/kinds'
import type { BlockView } from '../world/BlockView'
import { columnsAround, outwards, WORLD_HEIGHT, type Vec3 } from '../world/coords'
import type { World } from './World'

const SEARCH_RADIUS = 24
/** A spawn point must let a player walk this far from it. */
const ESCAPE_DISTANCE = 8
const STEPS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
] as const

/** The height of someone who stands at x, z under open sky on dry, solid ground. Null where there is none. */
function standingHeight(world: BlockView, x: number, z: number) {
  const { kinds, shapes } = world.content
  for (let y = WORLD_HEIGHT - 1; y >= 0; y--) {
    const state = world.getState(x, y, z)
    if (kinds[state] === OPAQUE) return y + 1
    if (kinds[state] === FLUID || (kinds[state] !== EMPTY && shapes.collision(state).length > 0)) return null
  }
  return null
}

function canWalkAway(world: BlockView, start: Vec3) {
  const seen = new Set([`${start.x},${start.z}`])
  const places = [start]
  for (const place of places) {
    if (Math.max(Math.abs(place.x - start.x), Math.abs(place.z - start.z)) >= ESCAPE_DISTANCE) return true
    for (const [dx, dz] of STEPS) {
      const [x, z] = [place.x + dx, place.z + dz]
      const y = seen.has(`${x},${z}`) ? null : standingHeight(world, x, z)
      if (y === null || Math.abs(y - place.y) > 1) continue
      seen.add(`${x},${z}`)
      places.push({ x, y, z })
    }
  }
  return false
}

/** A dry, clear place near `area` that can be walked away from. */
export async function findSpawn(world: World, area: { x: number; z: number }): Promise<Vec3> {
  for (const [patchX, patchZ] of outwards(4)) {
    const patch = { x: area.x + patchX * 2 * SEARCH_RADIUS, z: area.z + patchZ * 2 * SEARCH_RADIUS }
    await world.columns.load(columnsAround(patch, SEARCH_RADIUS + ESCAPE_DISTANCE))
    for (const [dx, dz] of outwards(SEARCH_RADIUS)) {
      const [x, z] = [patch.x + dx, patch.z + dz]
      const y = standingHeight(world, x, z)
      if (y !== null && canWalkAway(world, { x, y, z })) return { x: x + 0.5, y, z: z + 0.5 }
    }
  }
  // A terrain with no open land at all. The player falls onto whatever there is.
  return { x: area.x + 0.5, y: WORLD_HEIGHT, z: area.z + 0.5 }
}
