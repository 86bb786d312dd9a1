import * as v from 'valibot'
import type { BehaviourApi, LivingWorld } from '../../../sim/behaviour'
import type { NamedPlayer } from '../../../sim/commands/Command'
import type { DataOf } from '../../../sim/entities/Entity'
import { pointOn } from '../../../sim/entities/targets'
import { natural } from '../../../world/schemas'
import { TICKS_PER_SECOND } from '../../../world/time'
import { isYoung, spawnCreature, type Creature, type CreatureType, type Habit } from '../kind'
import type { Mind } from '../Mind'
import { canSee, creaturesNear, distanceTo, isPresent, nearestCreature } from '../senses'
import type { Run } from '../tree'
import { eatFrom, showLove, showRefusal } from './feeding'
import { onHandled } from './handling'

declare module '../../../sim/events' {
  interface WorldEvents {
    /** `player` has fed a parent, and is left out if they have gone. */
    bred: { young: Creature; parents: readonly Creature[]; player?: NamedPlayer }
  }
}

/** Spread these into the components of a kind that breeds. */
export const BREEDING = {
  /** Until which of its ages it is in love, and whose feed has done that. */
  love: v.optional(v.object({ until: natural, player: v.string() })),
  breedsAgainAt: v.optional(natural),
}
type Breeding = typeof BREEDING

const MINUTE = 60 * TICKS_PER_SECOND
const LOVE_TICKS = MINUTE / 2
const REST_TICKS = 5 * MINUTE
export const YOUTH_TICKS = 20 * MINUTE
/** The share of what is left of its youth that a feed takes away. */
const GROWTH_PER_FEED = 0.1
/** In blocks. It finds a mate or a parent so far away, and does not breed with `CROWD` of its kind so near. */
const RANGE = 8
const CROWD = 32
/** Two must be side by side for so many thoughts. */
const COURTING_THOUGHTS = 12

export const isInLove = ({ love, age }: Creature<Breeding>) => love !== undefined && age < love.until

const isCrowded = (mind: Pick<Mind, 'self' | 'world'>) =>
  creaturesNear(mind, RANGE).filter(({ type }) => type === mind.self.type).length + 1 >= CROWD

/**
 * Lets players feed a type: the young grow sooner, and the grown fall in love if they are willing. Food that would do
 * nothing is not taken, and the click is then left to later listeners.
 */
export const breedsOn = <C extends Breeding>(
  api: BehaviourApi,
  type: CreatureType<C>,
  foods: readonly string[],
  isWilling: (self: Creature<C>) => unknown = () => true,
) =>
  onHandled(api, type as unknown as CreatureType<Breeding>, (mind, hand) => {
    const { self, world } = mind
    const { age, grownAt, breedsAgainAt = 0 } = self
    if (!foods.includes(hand.item)) return false
    if (grownAt !== undefined) {
      mind.set({ grownAt: grownAt - Math.ceil((grownAt - age) * GROWTH_PER_FEED) })
      world.cue({ name: 'grew', position: pointOn(self, 1) })
    } else if (isInLove(self) || age < breedsAgainAt || !isWilling(self as Creature<C>)) return false
    else if (isCrowded(mind)) {
      showRefusal(mind)
      return true
    } else {
      mind.set({ love: { until: age + LOVE_TICKS, player: hand.player.name } })
      showLove(mind)
    }
    eatFrom(mind, hand)
    return true
  })

/** Gives the components in which a young one differs from a new creature. */
export type Inherit<C extends Breeding> = (a: Creature<C>, b: Creature<C>, world: LivingWorld) => Partial<DataOf<C>>

function bear(mind: Mind<Breeding>, mate: Creature<Breeding>, inherit: Inherit<Breeding>) {
  const { self, world } = mind
  const parents = [self, mate]
  const player = world.players.find(({ name }) => name === self.love!.player)
  const hasRoom = !isCrowded(mind)
  for (const parent of parents)
    world.entities.update(parent, { love: undefined, breedsAgainAt: hasRoom ? parent.age + REST_TICKS : undefined })
  if (!hasRoom) return showRefusal(mind)
  const type = self.type as unknown as CreatureType<Breeding>
  const young = spawnCreature(world, type, self.position, {
    ...inherit(self, mate, world),
    isKept: true,
    grownAt: YOUTH_TICKS,
  })
  // It tumbles out to one side of the pair, where it can be seen.
  world.entities.push(young, { x: Math.cos(self.yaw) * 0.25, y: 0.25, z: -Math.sin(self.yaw) * 0.25 })
  showLove(mind, 9)
  world.emit('experience', { position: pointOn(self, 0.5), amount: world.random.int(1, 7) })
  world.emit('bred', { young, parents, player })
}

function* woo(mind: Mind<Breeding>, mate: Creature<Breeding>, inherit: Inherit<Breeding>): Run {
  const { self, world } = mind
  // Nose to nose: heads reach beyond bodies.
  const within = self.build.width * 2 + 0.2
  for (let thoughts = 0; isInLove(self) && isInLove(mate) && isPresent(world, mate); yield) {
    mind.gaze = mate
    if (mind.every(1)) showLove(mind, 1)
    const isStuck = mind.walkTo(mate.position, { pace: 0.8, within }) === 'stuck'
    if (distanceTo(mind, mate) > within + 1 || !canSee(mind, mate)) {
      if (isStuck) return false
    } else if (++thoughts >= COURTING_THOUGHTS) bear(mind, mate, inherit)
  }
  return true
}

/** While it is in love, goes to another of its type that is, and has a young one. */
export const court =
  <C extends Breeding>(inherit: Inherit<C> = () => ({})): Habit<C> =>
  (wooer) => {
    const mind = wooer as unknown as Mind<Breeding>
    const { self } = mind
    if (!self.love) return false
    if (!isInLove(self)) return (mind.set({ love: undefined }), false)
    const mate = nearestCreature(mind, RANGE, (other) => other.type === self.type && isInLove(other))
    if (!mate && mind.every(1)) showLove(mind, 1)
    return mate !== undefined && woo(mind, mate, inherit as unknown as Inherit<Breeding>)
  }

function* catchUp(mind: Mind, parent: Creature): Run {
  while (isPresent(mind.world, parent) && mind.walkTo(parent.position, { pace: 1, within: 2 }) === 'walking') yield
  return true
}

/** A young one keeps near the nearest grown one of its type. */
export const followParent: Habit = (mind) => {
  const { self } = mind
  if (!isYoung(self) || !mind.every(1.5)) return false
  const parent = nearestCreature(mind, 2 * RANGE, (other) => other.type === self.type && !isYoung(other))
  return parent !== undefined && distanceTo(mind, parent) > 3 && catchUp(mind, parent)
}
