import * as v from 'valibot'
import type { BehaviourFeature, LivingWorld } from '../../sim/behaviour'
import type { Entity, EntityType } from '../../sim/entities/Entity'
import type { Vec3 } from '../../world/coords'
import type { Player } from '../../world/player/Player'
import { DROP_LIFETIME } from '../../world/time'
import { canCollect, hop, LITTER, LITTER_BUILD, mergeNeighbours, PICK_UP_DELAY } from '../drops/litter'
import { waistOf, whenLoaded } from '../drops/litter'
import { ORB_TEXTURES } from './textures'
import { levelOf } from '../../world/player/experience'

/** Experience is split into orbs of these values, the largest that fits first. */
const SIZES = [2477, 1237, 617, 307, 149, 73, 37, 17, 7, 3, 1]
/** Past this many of one size, one orb stands for them all. */
const MOST_OF_A_SIZE = 16
/** In blocks from a player's waist. */
const REACH = { attraction: 8, grasp: 1.3 }
const PULL = 0.1

const whole = v.pipe(v.number(), v.safeInteger(), v.minValue(1))
/** An entity stands for `orbs` orbs of `value` points each. */
const ORB = { ...LITTER, value: whole, orbs: whole }

const orb: EntityType<typeof ORB> = {
  name: 'experience_orb',
  build: LITTER_BUILD,
  components: ORB,
  motion: { gravity: 0.03, drag: 0.98, floats: true },
  look({ value }) {
    const rank = SIZES.filter((size) => size <= value).length - 1
    return { sprite: ORB_TEXTURES[Math.min(rank, ORB_TEXTURES.length - 1)], scale: 0.34 + rank * 0.02, bob: 0.1 }
  },
  describe: ({ value, orbs }) => ({ amount: value * orbs }),
}

function scatter(world: LivingWorld, position: Vec3, amount: number) {
  for (const value of SIZES) {
    const count = Math.floor(amount / value)
    const orbs = count > MOST_OF_A_SIZE ? count : 1
    amount -= count * value
    for (let made = 0; made < count; made += orbs)
      world.entities.spawn(
        orb,
        position,
        { value, orbs, readyAt: PICK_UP_DELAY, despawnAt: DROP_LIFETIME },
        hop(world.random),
      )
  }
}

/** Draws an orb to the nearest player, who takes it when it arrives. */
function follow(world: LivingWorld, entity: Entity<typeof ORB>, players: readonly Player[]) {
  const { entities } = world
  const { position } = entity
  const ways = players.map((player) => {
    const waist = waistOf(player)
    const [x, y, z] = [waist.x - position.x, waist.y - position.y, waist.z - position.z]
    return { player, x, y, z, distance: Math.hypot(x, y, z) }
  })
  const { player, x, y, z, distance } = ways.reduce((a, b) => (b.distance < a.distance ? b : a))
  if (distance < REACH.grasp) {
    const { level } = levelOf(player.experience)
    player.experience += entity.value * entity.orbs
    world.cue({ name: levelOf(player.experience).level > level ? 'levelledUp' : 'gainedExperience', position })
    entities.remove(entity, waistOf(player))
  } else if (distance < REACH.attraction) {
    const pull = ((1 - distance / REACH.attraction) ** 2 * PULL) / distance
    entities.push(entity, { x: x * pull, y: y * pull, z: z * pull })
  }
}

/** Experience lies in the world as orbs, until a player comes near. */
export const experience: BehaviourFeature = (api) => {
  api.entity(orb)
  api.on('experience', (world, { position, amount }) =>
    whenLoaded(world, position, (place) => scatter(world, place, amount)),
  )
  api.system({
    phase: 'meet',
    with: ORB,
    run(orbs, { world, players }) {
      const takers = players.filter(canCollect)
      const isTakeable = ({ age, readyAt }: Entity<typeof ORB>) => takers.length > 0 && age >= readyAt
      for (const entity of orbs.filter(isTakeable)) follow(world, entity, takers)
    },
  })
  api.system({
    phase: 'expire',
    with: ORB,
    run: (orbs, { world }) =>
      mergeNeighbours(
        world,
        orbs,
        // Those that have only just appeared are left to fly apart.
        ({ value, age }) => (age > 2 * PICK_UP_DELAY ? `${value}` : undefined),
        (a, b) => ({ orbs: a.orbs + b.orbs }),
      ),
  })
}
