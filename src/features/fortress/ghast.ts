import type { BehaviourFeature } from '../../sim/behaviour'
import { harm, isPlayer, pointOn, type Target } from '../../sim/entities/targets'
import { distanceBetween, SECTION_SIZE } from '../../world/coords'
import { isInSight } from '../../world/physics/sight'
import { creature, isA, type Habit } from '../creatures/kind'
import type { Mind } from '../creatures/Mind'
import { drift } from '../creatures/parts/drifting'
import { isGlancing } from '../creatures/parts/fighting'
import { during } from '../creatures/parts/roaming'
import { isPrey, nearestPlayer, notices } from '../creatures/senses'
import { selector } from '../creatures/tree'
import { alone } from '../monsters/solitude'
import { FIREBALL } from '../projectiles/fireballs'
import { launch } from '../projectiles/launch'

const SIGHT = 64
const SECONDS = { wailing: 1.2, resting: 3 }

/** In blocks a second: a fireball's way to a player, over the time that it takes there and back. */
const VOLLEY_SPEED = 9

const mouthOf = ({ self }: Mind) => pointOn(self, 0.4)

/** It sees further than terrain is sure to be loaded. */
function isLoadedBetween({ self: { position }, world }: Mind, { position: other }: Target) {
  const along = (a: number, b: number) =>
    [0, 1, 2].map((i) => Math.min(Math.min(a, b) + i * SECTION_SIZE, Math.max(a, b)))
  return along(position.x, other.x).every((x) =>
    along(position.z, other.z).every((z) => world.entities.isLoadedAt({ x, y: position.y, z })),
  )
}

const sighted = (mind: Mind) =>
  nearestPlayer(
    mind,
    SIGHT,
    (player) =>
      isPrey(mind.world, player) &&
      notices(mind, player, SIGHT) &&
      isLoadedBetween(mind, player) &&
      isInSight(mind.world, mouthOf(mind), pointOn(player, 0.55)),
  )

const wander = drift({ range: 14, altitude: 12, pause: 0.5, pace: 1 })

/** It hangs still from its cry until a fireball that is batted back could reach it, and only then moves on. */
const lament: Habit = function* (mind) {
  const { self, world } = mind
  const player = isGlancing(mind) && sighted(mind)
  if (!player) return false
  world.cue({ name: 'keened', position: mouthOf(mind), range: SIGHT + 16 })
  yield* during(mind, SECONDS.wailing, () => Object.assign(mind, { gaze: player, stance: 'wailing' }))
  const victim = sighted(mind)
  if (!victim) return true
  const [position, to] = [mouthOf(mind), pointOn(victim, 0.55)]
  const direction = { x: to.x - position.x, y: to.y - position.y, z: to.z - position.z }
  launch(world, FIREBALL, { shooter: self, position, direction })
  const thereAndBack = distanceBetween(position, to) / VOLLEY_SPEED
  yield* during(mind, Math.max(SECONDS.resting, thereAndBack), () => (mind.gaze = victim))
  const run = wander(mind)
  return typeof run === 'boolean' || (yield* run)
}

const GHAST = creature({
  name: 'ghast',
  group: 'monster',
  tags: ['fireproof'],
  size: [4, 4],
  health: 10,
  speed: 2,
  gait: { flies: true },
  components: {},
  create: () => ({}),
  brain: selector(lament, wander),
  drops: [
    { item: 'ghast_tear', count: [0, 1] },
    { item: 'gunpowder', count: [0, 2] },
  ],
  experience: 5,
  habitats: [
    {
      biomes: ['nether_wastes', 'soul_sand_valley'],
      weight: 20,
      pack: 1,
      altitude: [6, 20],
      suits: alone('ghast', SIGHT, 0.04),
    },
  ],
})

export const ghasts: BehaviourFeature = (api) => {
  api.entity(GHAST)
  api.on('struck', (world, { entity, missile, attacker }) => {
    if (missile === FIREBALL.name && attacker && isPlayer(attacker) && isA(GHAST, entity))
      harm(world, entity, { amount: 100, cause: 'explosion', attacker })
  })
}
