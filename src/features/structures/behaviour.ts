import * as v from 'valibot'
import type { BehaviourFeature, LivingWorld } from '../../sim/behaviour'
import { spillAll, type BlockEntityType } from '../../sim/BlockEntityType'
import { middleOf, type Vec3 } from '../../world/coords'
import type { Fixture } from '../../world/generation/ColumnCanvas'
import { hashPlace, hashText, Random } from '../../world/generation/random'
import { SLOTS_PER_BLOCK, STORE } from '../chests/behaviour'
import { spawnCreature } from '../creatures/kind'
import { creatureTypeNamed, SPAWNER } from '../wildlife/spawners'
import { lootTablesOf, rollLoot, scatter } from './loot'

export function lootAt({ content, level, dimension }: LivingWorld, { x, y, z }: Vec3, table: string, size: number) {
  const random = new Random(hashPlace(hashText(dimension.name, hashText(level.seed)), x, y, z))
  return scatter(rollLoot(content, lootTablesOf(content).get(table) ?? [], random), size, random)
}

/** The name of a table, which a chest or a barrel keeps in place of its slots until something first gets at them. */
const UNROLLED: BlockEntityType<string> = {
  name: 'loot',
  tag: STORE.tag,
  schema: v.string(),
  initial: '',
  onRemoved: (world, position, table) => spillAll(world, position, lootAt(world, position, table, SLOTS_PER_BLOCK)),
}

/** A later piece may have drawn over a fixture's block, which then comes to nothing. */
const MAKERS: Record<string, (world: LivingWorld, position: Vec3, data: Fixture['data']) => void> = {
  loot(world, position, { table }) {
    if (world.blockEntities.get(UNROLLED, position) !== undefined)
      return world.blockEntities.set(UNROLLED, position, String(table))
    const container = world.containers.at(position)
    container?.write(lootAt(world, position, String(table), container.read().length))
  },
  spawner(world, position, { name }) {
    if (world.blockEntities.get(SPAWNER, position) !== undefined)
      world.blockEntities.set(SPAWNER, position, String(name))
  },
  creature(world, position, { name, data }) {
    const feet = { ...middleOf(position), y: position.y }
    const living = creatureTypeNamed(world, String(name))
    if (living) return void spawnCreature(world, living, feet, { isKept: true, ...(data as object) })
    const type = world.entities.types.get(String(name))!
    world.entities.spawn(type, feet, { ...type.create!(world, feet), ...(data as object) })
  },
}

export const furnishing: BehaviourFeature = (api) => {
  api.blockEntity(UNROLLED)
  api.on('generated', (world, { type, position, data }) => MAKERS[type]?.(world, position, data))
  api.on('containerReached', (world, { position }) => {
    const table = world.blockEntities.get(UNROLLED, position)
    if (table) world.blockEntities.set(STORE, position, lootAt(world, position, table, SLOTS_PER_BLOCK))
  })
}
