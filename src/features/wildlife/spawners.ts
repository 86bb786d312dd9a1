import * as v from 'valibot'
import type { BehaviourFeature, LivingWorld } from '../../sim/behaviour'
import type { BlockEntityType } from '../../sim/BlockEntityType'
import type { Entity, EntityType } from '../../sim/entities/Entity'
import { boxAround } from '../../sim/entities/targets'
import { cellAt, distanceBetween, middleOf, type Vec3 } from '../../world/coords'
import { isTangible } from '../../world/player/Player'
import { natural } from '../../world/schemas'
import { TICKS_PER_SECOND } from '../../world/time'
import { ALL_CREATURES, spawnCreature, type CreatureType } from '../creatures/kind'
import { floorUnder, hasRoom } from './places'

/** In blocks. */
const [WAKING_RANGE, SPREAD] = [16, 4]
const [TRIES, MOST_AROUND] = [4, 6]
const PAUSE = [10 * TICKS_PER_SECOND, 40 * TICKS_PER_SECOND] as const
/** A lamp that gives this much keeps monsters from coming out. */
const QUELLING_LIGHT = 12

/** The name of the creature that a spawner makes. */
export const SPAWNER: BlockEntityType<string> = { name: 'spawner', tag: 'spawners', schema: v.string(), initial: '' }

const LIKENESS = { likenessOf: v.string(), spawnsAt: natural }

/** The small figure that turns in a spawner while a player is near. It also keeps the time. */
const likeness: EntityType<typeof LIKENESS> = {
  name: 'spawner_likeness',
  build: { width: 0.1, height: 0.1, stepHeight: 0 },
  components: LIKENESS,
  isTransient: true,
  look: ({ likenessOf }) => ({ figure: likenessOf, scale: 0.33 }),
}

export function creatureTypeNamed({ entities }: LivingWorld, name: string) {
  const type = entities.types.get(name) as Partial<CreatureType> | undefined
  return type?.kind && (type as CreatureType)
}

const isWatched = ({ players }: LivingWorld, position: Vec3) =>
  players.some((player) => isTangible(player) && distanceBetween(player.position, position) <= WAKING_RANGE)

/** Says whether it need not try again soon. */
function brood(world: LivingWorld, type: CreatureType, block: Vec3) {
  const isMonster = type.kind.group === 'monster'
  if (isMonster && world.level.settings.difficulty === 'peaceful') return true
  const around = world.entities.within(boxAround(middleOf(block), 2 * SPREAD), ALL_CREATURES)
  const room = MOST_AROUND - around.filter((one) => one.type === type).length
  const aside = () => world.random.int(-SPREAD, SPREAD)
  let made = 0
  for (let i = 0; i < TRIES && made < room; i++) {
    const place = floorUnder(world, { x: block.x + aside(), y: block.y + 1, z: block.z + aside() }, 3)
    if (!place || !hasRoom(world, type, place)) continue
    if (isMonster && world.isBright(cellAt(place), QUELLING_LIGHT, 'block')) continue
    spawnCreature(world, type, place)
    world.cue({ name: 'conjured', position: place })
    made++
  }
  return made > 0 || room <= 0
}

function work(world: LivingWorld, one: Entity<typeof LIKENESS>) {
  const { entities } = world
  const block = cellAt(one.position)
  const type = creatureTypeNamed(world, one.likenessOf)!
  if (world.blockEntities.get(SPAWNER, block) !== type.name || !isWatched(world, one.position))
    return entities.remove(one)
  entities.turn(one, { yaw: (one.age * 0.2) % (2 * Math.PI), pitch: 0 })
  if (one.age < one.spawnsAt) return
  const pause = brood(world, type, block) ? world.random.int(...PAUSE) : TICKS_PER_SECOND
  entities.update(one, { spawnsAt: one.age + pause })
}

export const spawners: BehaviourFeature = (api) => {
  api.blockEntity(SPAWNER)
  api.entity(likeness)
  api.system({ phase: 'decide', with: LIKENESS, run: (all, { world }) => all.forEach((one) => work(world, one)) })
  api.everyTick((world) =>
    world.players.forEach(({ position }, i) => {
      if ((world.ticks + i) % TICKS_PER_SECOND !== 0) return
      for (const block of world.blocksNear(position, WAKING_RANGE, SPAWNER.tag)) {
        const name = world.blockEntities.get(SPAWNER, block)!
        const place = { ...middleOf(block), y: block.y + 0.15 }
        const isAsleep = world.entities.within(boxAround(place, 0.3), LIKENESS).length === 0
        if (isAsleep && creatureTypeNamed(world, name) && isWatched(world, place))
          world.entities.spawn(likeness, place, { likenessOf: name, spawnsAt: TICKS_PER_SECOND })
      }
    }),
  )
}
