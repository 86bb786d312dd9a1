import type { BlockView } from '../BlockView'
import { outwards, WORLD_HEIGHT, type Vec3 } from '../coords'
import { boxAt } from '../physics/body'
import { isObstructed } from '../physics/collision'
import { PLAYER_BUILD } from './Player'

const NUDGE_RADIUS = 3

/** `position` if a body fits there, else a free place close by or above it. The columns there must be loaded. */
export function freePlaceNear(world: BlockView, position: Vec3, build = PLAYER_BUILD): Vec3 {
  const fits = (place: Vec3) => !isObstructed(world, boxAt(place, build))
  if (fits(position)) return position
  for (let y = Math.floor(position.y); ; y++)
    for (const [dx, dz] of outwards(NUDGE_RADIUS)) {
      const place = { x: Math.floor(position.x) + dx + 0.5, y, z: Math.floor(position.z) + dz + 0.5 }
      const hasFooting = y >= WORLD_HEIGHT || !fits({ ...place, y: y - 1 })
      if (hasFooting && fits(place)) return place
    }
}
