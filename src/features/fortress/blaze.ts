import type { BehaviourFeature, LivingWorld } from '../../sim/behaviour'
import { harm, pointOn } from '../../sim/entities/targets'
import { blockAt } from '../../world/BlockView'
import { cellAt, type Vec3 } from '../../world/coords'
import { beside, DOWN } from '../../world/faces'
import { TICKS_PER_SECOND } from '../../world/time'
import { creature, isA, type Habit } from '../creatures/kind'
import { THOUGHT_TICKS, type Mind } from '../creatures/Mind'
import { drift } from '../creatures/parts/drifting'
import { FURTHEST_SIGHT, hunt, isWithinArmsLength, playersWithin, strike } from '../creatures/parts/fighting'
import { during, lookAround } from '../creatures/parts/roaming'
import { canSee, distanceTo } from '../creatures/senses'
import { voice } from '../creatures/thinking'
import { also, selector, when } from '../creatures/tree'
import { alone } from '../monsters/solitude'
import { NETHER_BIOMES } from '../nether/biomes'
import { SMALL_FIREBALL } from '../projectiles/fireballs'
import { shootAt } from '../projectiles/launch'
import { SNOWBALL } from '../projectiles/thrown'
import { shareGround } from '../structures/bounds'

/** In blocks. It closes in from beyond `far`, shoots within `range`, and hangs `above` its target's feet. */
const DISTANCES = { far: 9, range: 20, above: 1.5 }
const SECONDS = { charging: 2, betweenShots: 0.4, resting: 4 }
const VOLLEY = 3
const TOUCH = { amount: 6, ignites: 4 * TICKS_PER_SECOND }
const SNOWBALL_DAMAGE = 3

function smoulder(mind: Mind) {
  const { self, world, target } = mind
  if (mind.every(self.stance ? 0.2 : 0.5)) world.cue({ name: 'blazing', position: pointOn(self, world.random.next()) })
  if (self.age % TICKS_PER_SECOND >= THOUGHT_TICKS) return
  const isInWater = blockAt(world, cellAt(self.position)).block.name === 'water'
  if (isInWater || world.precipitationAt(self.position) === 'rain') harm(world, self, { amount: 2, cause: 'drowning' })
  if (target && isWithinArmsLength(mind, target)) strike(mind, target, TOUCH)
}

/** Keeps near its target and a little above it, and says whether it has a shot. */
function hover(mind: Mind, stance?: string) {
  const target = mind.target!
  const distance = distanceTo(mind, target)
  const hasShot = distance <= DISTANCES.range && canSee(mind, target)
  const { x, z } = hasShot && distance <= DISTANCES.far ? mind.self.position : target.position
  mind.walkTo({ x, y: target.position.y + (hasShot ? DISTANCES.above : 0.2), z }, { within: 0.6 })
  mind.gaze = target
  mind.stance = stance
  return hasShot
}

const bombard: Habit = function* (mind) {
  const { self, world } = mind
  while (!hover(mind)) yield
  voice(mind, 'stoked')
  yield* during(mind, SECONDS.charging, () => hover(mind, 'charging'))
  for (let shot = 0; shot < VOLLEY; shot++) {
    if (canSee(mind, mind.target!)) shootAt(world, SMALL_FIREBALL, self, mind.target!, { inaccuracy: 5 })
    yield* during(mind, SECONDS.betweenShots, () => hover(mind, 'charging'))
  }
  return yield* during(mind, SECONDS.resting, () => hover(mind))
}

const isAlone = alone('blaze', 24, 0.2)

function isInFortress(world: LivingWorld, place: Vec3) {
  if (blockAt(world, beside(cellAt(place), DOWN)).block.name !== 'nether_bricks') return false
  const pieces = world.terrain.structures?.nearest('fortress', place, 0)?.pieces ?? []
  return pieces.some(({ bounds }) => shareGround(bounds, { min: place, max: place }))
}

const BLAZE = creature({
  name: 'blaze',
  group: 'monster',
  tags: ['hurt_by_water', 'fireproof'],
  size: [0.6, 1.8],
  health: 20,
  speed: 2.6,
  gait: { flies: true },
  components: {},
  create: () => ({}),
  brain: selector(
    hunt(playersWithin(FURTHEST_SIGHT)),
    also(smoulder),
    when(({ target }) => target, bombard),
    drift({ range: 4, altitude: 1, pause: 4, pace: 0.4 }),
    lookAround,
  ),
  drops: [{ item: 'blaze_rod', count: [0, 1] }],
  experience: 10,
  habitats: [
    {
      biomes: NETHER_BIOMES,
      weight: 20,
      pack: 1,
      suits: (world, place) => isInFortress(world, place) && isAlone(world, place),
    },
  ],
})

export const blazes: BehaviourFeature = (api) => {
  api.entity(BLAZE)
  api.on('struck', (world, { entity, missile, attacker }) => {
    if (missile === SNOWBALL.name && isA(BLAZE, entity))
      harm(world, entity, { amount: SNOWBALL_DAMAGE, cause: 'thrown', attacker })
  })
}
