import { AIR } from '../../world/blocks/BlockRegistry'
import { FLUID } from '../../world/blocks/kinds'
import type { BlockView } from '../../world/BlockView'
import { outwards, WORLD_HEIGHT, type Vec3 } from '../../world/coords'
import { clamp } from '../../world/math'
import { clearance, eachCellIn, isObstructed, obstaclesIn, swept } from '../../world/physics/collision'
import { playerBox, PLAYER_RANGE } from '../../world/player/Player'
import { isWithinBorder, type Border } from '../../world/border'

const SEARCH_RADIUS = PLAYER_RANGE - 2

function isHarmless(world: BlockView, position: Vec3) {
  const { kinds, blocks } = world.content
  let isHarmless = true
  eachCellIn(swept(playerBox({ position }), 0, -0.1, 0), (x, y, z) => {
    const state = world.getState(x, y, z)
    if (kinds[state] === FLUID || blocks.states[state].block.harm) isHarmless = false
  })
  return isHarmless
}

/** Where a player who is let down by up to a block from `position` comes to stand, if they fit and it is dry and safe. */
export function footingAt(world: BlockView, position: Vec3): Vec3 | null {
  const box = playerBox({ position })
  const drop = clearance(obstaclesIn(world, swept(box, 0, -1, 0)), box, 1, -1)
  const place = { ...position, y: position.y + Math.min(drop, 0) }
  return drop > -1 && !isObstructed(world, box) && isHarmless(world, place) ? place : null
}

/** The nearest place to stand within the border, at any height. The terrain in `PLAYER_RANGE` must be loaded. */
export function safePlaceNear(world: BlockView, border: Border, position: Vec3) {
  const own = footingAt(world, position)
  if (own) return own
  const level = clamp(Math.floor(position.y), 1, WORLD_HEIGHT)
  let best: Vec3 | null = null
  let bestDistance = Infinity
  for (const [dx, dz] of outwards(SEARCH_RADIUS)) {
    const [x, z] = [Math.floor(position.x) + dx + 0.5, Math.floor(position.z) + dz + 0.5]
    if (!isWithinBorder(border, { x, z })) continue
    for (
      let rise = 0;
      rise < WORLD_HEIGHT && Math.hypot(dx, rise, dz) < bestDistance;
      rise = rise > 0 ? -rise : 1 - rise
    ) {
      const y = level + rise
      const place = y > 0 && y <= WORLD_HEIGHT && footingAt(world, { x, y, z })
      if (place) [best, bestDistance] = [place, Math.hypot(dx, rise, dz)]
    }
  }
  return best
}

/** On top of whatever is highest at a place, be it water. */
export function surfaceAt(world: BlockView, { x, z }: Vec3): Vec3 {
  let y = WORLD_HEIGHT
  while (y > 0 && world.getState(Math.floor(x), y - 1, Math.floor(z)) === AIR) y--
  return { x, y, z }
}
