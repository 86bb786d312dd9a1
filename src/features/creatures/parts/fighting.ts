import { buildOf, harm, type Target } from '../../../sim/entities/targets'
import type { Wound } from '../../../sim/events'
import { boostAmount } from '../../../world/boosts'
import { distanceBetween, type Vec3 } from '../../../world/coords'
import { TICKS_PER_SECOND } from '../../../world/time'
import type { Habit } from '../kind'
import { THOUGHT_TICKS, type Mind } from '../Mind'
import { canSee, distanceTo, isPrey, nearestPlayer, notices } from '../senses'
import { also, when } from '../tree'
import { wasHurt } from './roaming'

/** Terrain is loaded for half of this around the hunter, and for the other half around its prey. */
export const FURTHEST_SIGHT = 32
/** It gives up on a target that is further than this. */
const PURSUIT_RANGE = 48
/** It remembers a target that it cannot see for so long while it is getting somewhere, and for so long while it is not. */
const [MEMORY_TICKS, PATIENCE_TICKS] = [240 * TICKS_PER_SECOND, 20 * TICKS_PER_SECOND]
/** In blocks: what counts as getting somewhere. */
const HEADWAY = 3
/** The share of the usual range at which a sneaking player is noticed. */
const STEALTH = 0.4
const ARMS_LENGTH = 0.85
/** The gap at which a chase ends. Any nearer, and a monster's face would fill the picture. */
const STAND_OFF = 0.6

/** True in one thought of each half second or so. Lines of sight cost too much to draw in all of them. */
export const isGlancing = ({ self }: Mind) => self.age % (3 * THOUGHT_TICKS) < THOUGHT_TICKS

/** Finds the nearest player in sight, or who can be heard through walls within `earshot`. Sneaking makes no noise. */
export const playersWithin =
  (range: number, earshot = 0) =>
  (mind: Mind) => {
    if (!isGlancing(mind)) return undefined
    return nearestPlayer(mind, range, (player) => {
      if (!isPrey(mind.world, player)) return false
      if (!notices(mind, player, player.sneaking ? range * STEALTH : range)) return false
      return (!player.sneaking && distanceTo(mind, player) <= earshot) || canSee(mind, player)
    })
  }

/** At which of its ages it has last seen its target, and has last got somewhere, and where that was. */
const trails = new WeakMap<Mind, { target: Target; seenAt: number; movedAt: number; place: Vec3 }>()

function remembers(mind: Mind, target: Target) {
  const { age, position } = mind.self
  const trail = trails.get(mind)
  const isSeen = () => isGlancing(mind) && distanceTo(mind, target) <= FURTHEST_SIGHT && canSee(mind, target)
  if (trail?.target !== target || isSeen()) {
    trails.set(mind, { target, seenAt: age, movedAt: age, place: { ...position } })
    return true
  }
  if (distanceBetween(trail.place, position) > HEADWAY) Object.assign(trail, { movedAt: age, place: { ...position } })
  return age - trail.seenAt < MEMORY_TICKS && age - trail.movedAt < PATIENCE_TICKS
}

/** Keeps `target` up to date: whoever has just hurt it, or the one that it remembers, or else what `find` gives. */
export const hunt = (find?: (mind: Mind) => Target | undefined): Habit =>
  also((mind) => {
    const isGood = (one?: Target): one is Target =>
      one !== undefined && one !== mind.self && isPrey(mind.world, one) && distanceTo(mind, one) < PURSUIT_RANGE
    const attacker = wasHurt(mind, 1) ? mind.grudge!.attacker : undefined
    if (!isGood(attacker) && isGood(mind.target) && remembers(mind, mind.target)) return
    trails.delete(mind)
    mind.target = isGood(attacker) ? attacker : find?.(mind)
  })

export function isWithinArmsLength(mind: Mind, target: Target) {
  const { position, build } = mind.self
  const reach = ARMS_LENGTH + (build.width + buildOf(target).width) / 2
  const [x, y, z] = [target.position.x - position.x, target.position.y - position.y, target.position.z - position.z]
  return Math.hypot(x, z) < reach && y < build.height && -y < buildOf(target).height && canSee(mind, target)
}

/** Strikes a blow, and says whether it has landed. */
export function strike(mind: Mind, victim: Target, wound: Partial<Wound> & { amount: number }) {
  const { self, world } = mind
  mind.set({ swings: ((self.swings ?? 0) + 1) % 4 })
  const amount = Math.max(0, wound.amount + boostAmount(world.content, self, 'attack'))
  return harm(world, victim, { cause: 'attack', attacker: self, from: self.position, knockback: 0.4, ...wound, amount })
}

/** Goes right up to its target, and looks at it once it is near. */
export function chase(mind: Mind, pace = 1) {
  const target = mind.target!
  if (distanceTo(mind, target) < 5) mind.gaze = target
  return mind.walkTo(target.position, { pace, within: (mind.self.build.width + buildOf(target).width) / 2 + STAND_OFF })
}

type Measure = number | ((mind: Mind) => number)
const measured = (measure: Measure, mind: Mind) => (typeof measure === 'number' ? measure : measure(mind))

/** Chases its target, and strikes it once a second. `damage` is in half hearts, at normal difficulty. */
export const maul = (damage: Measure, pace: Measure = 1): Habit =>
  when(
    ({ target }) => target,
    function* (mind) {
      for (let readyAt = 0; ; yield) {
        const [target, amount] = [mind.target!, measured(damage, mind)]
        mind.stance = 'attacking'
        chase(mind, measured(pace, mind))
        if (amount === 0 || mind.self.age < readyAt || !isWithinArmsLength(mind, target)) continue
        readyAt = mind.self.age + TICKS_PER_SECOND
        strike(mind, target, { amount })
      }
    },
  )
