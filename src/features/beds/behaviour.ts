import type { BehaviourFeature, LivingWorld } from '../../sim/behaviour'
import type { NamedPlayer } from '../../sim/commands/Command'
import { samePosition, type Vec3 } from '../../world/coords'
import { HOME } from '../../world/dimensions'
import { freePlaceNear } from '../../world/player/freePlace'
import { ABILITIES } from '../../world/player/modes'
import { lookBetween } from '../../world/player/Player'
import { GET_UP, SLEEP_TICKS } from '../../world/player/sleep'
import { DAY_TICKS, isNight } from '../../world/time'
import { teleport } from '../../world/player/teleport'
import { ALL_CREATURES, isDying, kindOf } from '../creatures/kind'
import { backfire } from './backfire'
import { bedAt, isCovered, onTopOf, placeBeside, setOccupied, type Bed } from './Bed'

declare module '../../sim/events' {
  interface WorldEvents {
    /** Everyone has slept, and is about to get up. */
    slept: object
  }
}

const isBedtime = (world: LivingWorld) => isNight(world.level.time) || world.level.weather.kind === 'thunder'

/** In blocks from a bed. */
const UNEASE = { aside: 8, above: 5 }

function hasMonstersNear({ entities }: LivingWorld, { x, y, z }: Vec3) {
  const { aside, above } = UNEASE
  return entities
    .within([x - aside, y - above, z - aside, x + 1 + aside, y + 1 + above, z + 1 + aside], ALL_CREATURES)
    .some((creature) => kindOf(creature).group === 'monster' && !isDying(creature))
}

/** Those who must sleep for the night to pass. */
const mortalsOf = ({ players }: LivingWorld) => players.filter(({ mode }) => !ABILITIES[mode].isGhost)

export const sleeping: BehaviourFeature = (api) => {
  /** With their health a tick ago, since losing any wakes them. */
  const sleepers = new Map<NamedPlayer, { bed: Bed; health: number }>()

  function useBed(world: LivingWorld, position: Vec3, player: NamedPlayer) {
    const bed = bedAt(world, position)
    if (!bed) return
    if (!world.dimension.hasSky) return backfire(world, player, [bed.head, bed.foot], 'You cannot sleep without a sky.')
    if (isCovered(world, bed)) return world.tell(player, 'This bed is obstructed.')
    if ([...sleepers.values()].some((sleeper) => samePosition(sleeper.bed.head, bed.head)))
      return world.tell(player, 'This bed is occupied.')
    const [{ spawnPoint }, dimension] = [player, world.dimension.name]
    if (!(spawnPoint?.isBed && spawnPoint.dimension === dimension && samePosition(spawnPoint, bed.head))) {
      player.spawnPoint = { ...bed.head, dimension, isBed: true }
      world.tell(player, 'Your spawn point is set.')
    }
    if (!isBedtime(world)) return world.tell(player, 'You can sleep only at night or in a thunderstorm.')
    if (ABILITIES[player.mode].isMortal && hasMonstersNear(world, bed.head))
      return world.tell(player, 'You cannot rest with monsters near.')
    lieDown(world, player, bed)
  }

  function lieDown(world: LivingWorld, player: NamedPlayer, bed: Bed) {
    teleport(player, onTopOf(bed.head))
    player.sleep = { ticks: 0, yaw: lookBetween(bed.head, bed.foot).yaw }
    player.flying = player.sneaking = player.sprinting = false
    player.digging = player.using = null
    sleepers.set(player, { bed, health: player.health })
    setOccupied(world, bed, true)
    const mortals = mortalsOf(world)
    if (mortals.length > 1)
      for (const other of mortals)
        world.tell(other, `${player.name} is in bed (${sleepers.size} of ${mortals.length}).`)
  }

  function getUp(world: LivingWorld, player: NamedPlayer) {
    const { bed } = sleepers.get(player)!
    sleepers.delete(player)
    player.sleep = null
    const remains = bedAt(world, bed.head)
    if (remains) setOccupied(world, remains, false)
    // Someone who has been teleported is out of it already.
    if (samePosition(player.position, onTopOf(bed.head)))
      teleport(player, placeBeside(world, bed) ?? freePlaceNear(world, player.position))
  }

  function passNight(world: LivingWorld) {
    const { level } = world
    if (level.settings.rules.doDaylightCycle) level.time += DAY_TICKS - (level.time % DAY_TICKS)
    world.emit('slept', {})
    for (const player of sleepers.keys()) getUp(world, player)
  }

  api.blocks('#beds', { onUse: useBed })

  api.on('intent', (world, { player, name }) => {
    if (name === GET_UP && player.sleep && sleepers.has(player)) getUp(world, player)
  })

  api.on('returningToBed', (world, event) => {
    const bed = bedAt(world, event.position)
    if (bed) event.place = placeBeside(world, bed)
  })

  api.everyTick((world) => {
    if (sleepers.size === 0 || world.dimension !== HOME) return
    const mortals = mortalsOf(world)
    for (const [player, sleeper] of sleepers) {
      const { head } = sleeper.bed
      const isInBed = mortals.includes(player) && samePosition(player.position, onTopOf(head)) && bedAt(world, head)
      if (!player.sleep || !isInBed || !isBedtime(world) || player.health < sleeper.health) getUp(world, player)
      else player.sleep = { ...player.sleep, ticks: Math.min(SLEEP_TICKS, player.sleep.ticks + 1) }
      sleeper.health = player.health
    }
    if (mortals.every(({ sleep }) => sleep?.ticks === SLEEP_TICKS) && sleepers.size > 0) passNight(world)
  })
}
