import * as v from 'valibot'
import type { BehaviourApi, LivingWorld } from '../../../sim/behaviour'
import type { NamedPlayer } from '../../../sim/commands/Command'
import { eyesOf } from '../../../sim/entities/targets'
import { isWithinBorder } from '../../../world/border'
import { isInSight } from '../../../world/physics/sight'
import { ABILITIES } from '../../../world/player/modes'
import { PLAYER_RANGE } from '../../../world/player/Player'
import { DYES } from '../../colours/dyes'
import { footingAt } from '../../spawning/safePlace'
import { fullHealthOf, isA, isDying, type Creature, type CreatureType, type Habit } from '../kind'
import type { Mind } from '../Mind'
import { distanceTo, isPresent, nearestPlayer } from '../senses'
import { when } from '../tree'
import { BREEDING, breedsOn } from './breeding'
import { eatFrom, showLove, showRefusal } from './feeding'
import { holdsOneOf, onHandled, type Hand } from './handling'

/** Spread these into the components of a kind that can be a pet. */
export const TAMING = {
  ...BREEDING,
  /** A player's name. */
  owner: v.optional(v.string()),
  collar: v.optional(v.picklist(DYES)),
  isSitting: v.optional(v.boolean()),
}
export type Taming = typeof TAMING
type Pet = Creature<Taming>

const TAMING_CHANCE = 1 / 3
/** In blocks from its owner. It starts to follow, stops again, teleports, and leaves even a fight. */
const LEASH = { follows: 6, stops: 2.5, teleports: 14, longest: 24 }
/** It lands this near to its owner, on one of so many places that it tries. */
const LANDING = { reach: 2, tries: 8 }
const WATCHING_RANGE = 8

const ownerOf = ({ self: { owner }, world }: Pick<Mind<Taming>, 'self' | 'world'>) =>
  owner === undefined ? undefined : world.players.find(({ name }) => name === owner)

/** For a kind's `describe`. */
export const describePet = ({ owner, collar, isSitting = false }: Pet) => ({ owner, collar, isSitting })

/** For `court`. */
export const inheritOwner = ({ owner, collar }: Pet) => ({ owner, collar })

function adopt(mind: Mind<Taming>, { name }: NamedPlayer) {
  mind.set({ owner: name, collar: 'red', isSitting: true })
  mind.set({ health: fullHealthOf(mind.self) })
  mind.target = mind.grudge = undefined
  showLove(mind)
}

function heal(mind: Mind<Taming>, hand: Hand) {
  const { self, world } = mind
  const gain = 2 * (world.content.item(hand.item).food?.hunger ?? 1)
  mind.set({ health: Math.min(fullHealthOf(self), self.health + gain) })
  eatFrom(mind, hand)
  showLove(mind, 1)
}

/** Lets players tame a type with `treats`, heal and breed it with `foods`, dye its collar, and have it sit and stand. */
export function tamesOn<C extends Taming>(
  api: BehaviourApi,
  kind: CreatureType<C>,
  { treats, foods }: Record<'treats' | 'foods', readonly string[]>,
) {
  const type = kind as unknown as CreatureType<Taming>
  onHandled(api, type, (mind, hand) => {
    const { self, world } = mind
    const dye = DYES.find((dye) => hand.item === `${dye}_dye`)
    if (self.owner === undefined) {
      if (!treats.includes(hand.item) || mind.target === hand.player) return false
      eatFrom(mind, hand)
      if (world.random.chance(TAMING_CHANCE)) adopt(mind, hand.player)
      else showRefusal(mind)
    } else if (foods.includes(hand.item) && self.health < fullHealthOf(self)) heal(mind, hand)
    else if (dye && dye !== self.collar && hand.player.name === self.owner) {
      hand.spend()
      mind.set({ collar: dye })
      world.cue({ name: 'dyed', position: eyesOf(self), item: `${dye}_wool` })
    } else return false
    return true
  })
  breedsOn(api, type, foods, ({ owner }) => owner !== undefined)
  onHandled(api, type, (mind, { player }) => {
    if (player.name !== mind.self.owner) return false
    mind.set({ isSitting: !mind.self.isSitting || undefined })
    mind.target = mind.grudge = undefined
    return true
  })
  api.on('struck', (world, { entity, hasLanded }) => {
    if (hasLanded && isA(type, entity) && entity.isSitting && !isDying(entity))
      world.entities.update(entity, { isSitting: undefined })
  })
  api.on('bred', (world, { young }) => {
    if (young.type.name === type.name) world.entities.update(young, { health: fullHealthOf(young) })
  })
}

/** Sits while it is told to, and watches whoever is near. Its stance is `pleading` if they hold one of these. */
export const sit = (foods: readonly string[]): Habit<Taming> =>
  when(
    ({ self }) => self.isSitting,
    function* (mind) {
      for (; ; yield) {
        const player = (mind.gaze = nearestPlayer(mind, WATCHING_RANGE))
        mind.stance = player && holdsOneOf(player, foods) ? 'pleading' : 'sitting'
      }
    },
  )

/** Dry, harmless ground near a player and in their sight, or else their own place if that is such. */
function landingBy(world: LivingWorld, owner: NamedPlayer) {
  const { x, y, z } = owner.position
  const near = (value: number) => Math.floor(value) + world.random.int(-LANDING.reach, LANDING.reach) + 0.5
  if (!world.entities.isLoadedAt(owner.position, 3)) return null
  for (let tries = 0; tries < LANDING.tries; tries++) {
    const place = footingAt(world, { x: near(x), y: Math.ceil(y) + world.random.int(-1, 1), z: near(z) })
    const isInside = place && isWithinBorder(world.level.settings.border, place)
    if (isInside && isInSight(world, eyesOf(owner), { ...place, y: place.y + 0.5 })) return place
  }
  return footingAt(world, owner.position)
}

/** It thinks only while its column and those around it are loaded, which they would soon not be with nobody near. */
function stayAwake({ self, world }: Mind<Taming>) {
  const { x, y, z } = self.position
  for (const dx of [-PLAYER_RANGE, PLAYER_RANGE])
    for (const dz of [-PLAYER_RANGE, PLAYER_RANGE]) void world.load({ x: x + dx, y, z: z + dz })
}

/** Teleports to an owner who has left it behind. If they are far and on no safe ground, it waits where it is. */
export const keepUp: Habit<Taming> = (mind) => {
  const { self, world } = mind
  const owner = self.isSitting ? undefined : ownerOf(mind)
  if (!owner || ABILITIES[owner.mode].isGhost) return false
  const isFar = distanceTo(mind, owner) > LEASH.longest
  if (!isFar && (mind.target || distanceTo(mind, owner) < LEASH.teleports)) return false
  const place = isPresent(world, owner) && landingBy(world, owner)
  if (place) world.entities.teleport(self, place)
  else if (isFar) stayAwake(mind)
  else return false
  mind.target = undefined
  return true
}

/** Walks after its owner, and runs if they are far ahead. */
export const followOwner: Habit<Taming> = (mind) => {
  const owner = ownerOf(mind)
  function* follow(owner: NamedPlayer) {
    for (; isPresent(mind.world, owner); yield) {
      const pace = distanceTo(mind, owner) > LEASH.follows ? 1.5 : 1
      if (mind.walkTo(owner.position, { pace, within: LEASH.stops }) === 'arrived') return true
    }
    return false
  }
  return owner !== undefined && distanceTo(mind, owner) > LEASH.follows && follow(owner)
}
