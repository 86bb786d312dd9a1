import type { LivingWorld } from '../../sim/behaviour'
import type { NamedPlayer } from '../../sim/commands/Command'
import { isWithinBorder, keptWithin } from '../../world/border'
import type { Vec3 } from '../../world/coords'
import { OVERWORLD } from '../../world/dimensions'
import { freePlaceNear } from '../../world/player/freePlace'
import type { Player, SpawnPoint } from '../../world/player/Player'
import { safePlaceNear, surfaceAt } from './safePlace'

declare module '../../sim/events' {
  interface WorldEvents {
    /**
     * A player is coming back to the bed or anchor at `position`. A listener says where they can stand, if anywhere, and
     * may change what they are told if there is no such place.
     */
    returningToBed: { position: Vec3; isRespawn: boolean; place: Vec3 | null; refusal: string }
  }
}

function placeAtOwnPoint(world: LivingWorld, player: NamedPlayer, { x, y, z, isBed }: SpawnPoint) {
  const position = { x, y, z }
  const isRespawn = player.homeward === 'respawn'
  const { place, refusal } = isBed
    ? world.emit('returningToBed', { position, isRespawn, place: null, refusal: 'Your bed is gone or blocked.' })
    : {
        place: safePlaceNear(world, world.level.settings.border, position),
        refusal: 'There is nowhere to stand at your spawn point.',
      }
  if (place) return place
  world.tell(player, refusal)
  player.spawnPoint = null
  return null
}

function usablePointOf(world: LivingWorld, player: NamedPlayer) {
  const { spawnPoint } = player
  if (!spawnPoint || !world.content.dimensions.has(spawnPoint.dimension)) return null
  if (isWithinBorder(world.level.settings.border, spawnPoint)) return spawnPoint
  world.tell(player, 'Your spawn point is beyond the world border.')
  return null
}

async function goHome(world: LivingWorld, player: NamedPlayer): Promise<void> {
  const { spawn, settings } = world.level
  const own = usablePointOf(world, player)
  const { x, y, z } = own ?? keptWithin(settings.border, spawn, 0.5)
  const [near, there] = [{ x, y, z }, world.in(own?.dimension ?? OVERWORLD)]
  const wasPresent = world.everyone.includes(player)
  // They wait at the place while it loads, so that they are never left where they were.
  world.travel(player, there.dimension.name, near)
  await there.load(near)
  if (wasPresent && !world.everyone.includes(player)) return

  const place = own
    ? placeAtOwnPoint(there, player, own)
    : (safePlaceNear(there, settings.border, near) ?? freePlaceNear(there, surfaceAt(there, near)))
  if (!place) return goHome(world, player)
  world.travel(player, there.dimension.name, place)
  delete player.homeward
}

/**
 * Puts a player at their own spawn point or else the world's, from any dimension. They cannot act until they stand
 * there. If they leave or the game stops before that, they go on when they next join.
 */
export function sendHome(world: LivingWorld, player: NamedPlayer, reason: Player['homeward'] = 'return') {
  player.homeward = reason
  const arrival = goHome(world, player)
  world.keepWaiting(player, arrival)
  return arrival
}
