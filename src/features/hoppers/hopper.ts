import type { LivingWorld } from '../../sim/behaviour'
import { hasRoomFor, insert, movableSlot, type Container } from '../../sim/containers/Container'
import { hasTag } from '../../world/blocks/definition'
import { blockAt } from '../../world/BlockView'
import { distanceBetween, middleOf, type Vec3 } from '../../world/coords'
import { beside, DOWN, faceNamed, opposite, UP } from '../../world/faces'
import { ITEM, takeFrom } from '../drops/items'
import { ranked, type Move, type Round } from './Round'

const COOLDOWN = 8
/** The height of the bowl's floor. */
const BOWL = 11 / 16

/** A hopper, and what it could do now. */
export interface Hopper {
  position: Vec3
  own: Container
  pull?: Move
  push?: Move
  hasPickedUp?: boolean
}

export const isHopperAt = (world: LivingWorld, position: Vec3) => hasTag(blockAt(world, position), 'hoppers')

/** The way from a machine into the container that it faces, if there is one. */
export function moveAhead(world: LivingWorld, position: Vec3, from: Container): Move | undefined {
  const outOf = faceNamed(blockAt(world, position).properties.facing)
  const to = world.containers.at(beside(position, outOf))
  return to && { from, outOf, to, into: opposite(outOf) }
}

export function hopperAt(world: LivingWorld, position: Vec3): Hopper {
  const own = world.containers.inBlock(position)!
  const above = world.containers.at(beside(position, UP))
  return {
    position,
    own,
    pull: above && { from: above, outOf: DOWN, to: own, into: UP },
    push: own.read().some(Boolean) ? moveAhead(world, position, own) : undefined,
  }
}

/** The dropped items that it could take: those in its bowl or the cell above, unless a container is there. */
function litterOver({ entities }: LivingWorld, { position: { x, y, z }, own, pull }: Hopper) {
  if (pull || entities.count(ITEM) === 0) return []
  return entities.within([x, y + BOWL, z, x + 1, y + 2, z + 1], ITEM).filter(({ stack }) => hasRoomFor(own, stack, UP))
}

/** Has an idle hopper work in the next tick, if it has anything to do. */
export function rouse(world: LivingWorld, position: Vec3) {
  if (world.signals.isWaiting(position) || blockAt(world, position).properties.enabled !== 'true') return
  const hopper = hopperAt(world, position)
  const canMove = [hopper.pull, hopper.push].some((move) => move && movableSlot(move) >= 0)
  if (canMove || litterOver(world, hopper).length > 0) world.signals.beat(position, 1)
}

/** Each takes one heap: the oldest, which goes to the nearest hopper. */
function pickUp(world: LivingWorld, hoppers: readonly Hopper[]) {
  const claims = hoppers.flatMap((hopper) => litterOver(world, hopper).map((item) => ({ hopper, item })))
  const rankOf = ({ hopper, item }: (typeof claims)[number]) => [
    -item.age,
    distanceBetween(item.position, middleOf(hopper.position)),
  ]
  for (const { hopper, item } of ranked(claims, world.random, rankOf)) {
    if (hopper.hasPickedUp || !world.entities.get(item.id)) continue
    const position = middleOf(hopper.position)
    takeFrom(world, item, insert(hopper.own, item.stack, UP), position)
    hopper.hasPickedUp = true
    world.cue({ name: 'funnelled', position })
  }
}

/**
 * One tick of the hoppers that are due, among which `drops` are the moves of droppers. All pull before any pushes, which
 * sorters rely on. One that was too full to pull tries again after that.
 */
export function workHoppers(world: LivingWorld, round: Round, hoppers: readonly Hopper[], drops: readonly Move[]) {
  const { signals } = world
  const pulls = hoppers.flatMap(({ pull }) => pull ?? [])
  const pushes = hoppers.flatMap(({ push }) => push ?? [])
  const fedEmpty = hoppers.flatMap(({ position, push }) => {
    const next = push && beside(position, push.outOf)
    return next && isHopperAt(world, next) && !push.to.read().some(Boolean) ? { next, push } : []
  })

  round.make(pulls, 'from')
  round.make([...pushes, ...drops], 'to')
  round.make(
    pulls.filter(({ isDone }) => !isDone),
    'from',
  )
  pickUp(world, hoppers)

  for (const { position, pull, push, hasPickedUp } of hoppers)
    if (pull?.isDone || push?.isDone || hasPickedUp) signals.beat(position, COOLDOWN)
  // An item rests in each hopper of a line for the whole time, during which the one below may take it.
  for (const { next, push } of fedEmpty) {
    if (!push.isDone) continue
    signals.cancel(next)
    signals.beat(next, COOLDOWN)
  }
}
