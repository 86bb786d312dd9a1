import type { BehaviourFeature, LivingWorld } from '../../sim/behaviour'
import { spillAll, type BlockEntityType } from '../../sim/BlockEntityType'
import type { NamedPlayer } from '../../sim/commands/Command'
import type { ScreenSource } from '../../sim/Screens'
import { blockAt } from '../../world/BlockView'
import { middleOf, type Vec3 } from '../../world/coords'
import { DOWN, UP } from '../../world/faces'
import type { ItemStack } from '../../world/player/inventory'
import { onDispensing } from '../hoppers/dispensing'
import { change } from '../shapes/opening'
import { afterTick, BREWING_TICKS, BREWS_PER_FUEL, EMPTY_STAND, standSchema, withSlots, type Stand } from './brew'
import { WATER } from './potions'
import { BOTTLES, INGREDIENT } from './slots'
import { splashing } from './splash'
import { byBottle, fitsSlot } from './stand'

declare module '../../sim/events' {
  interface WorldEvents {
    /** A player has taken a potion out of the stand in which it was brewed. */
    brewed: { player: NamedPlayer; stack: ItemStack }
  }
}

/** In ticks. */
const BUBBLING_INTERVAL = 25

function showBottles(world: LivingWorld, position: Vec3, { slots }: Stand) {
  const state = blockAt(world, position)
  const shown = byBottle((slot) => String(slots[slot] !== null))
  if (Object.keys(shown).some((key) => shown[key] !== state.properties[key])) change(world, position, state, shown)
}

const BREWING_STAND: BlockEntityType<Stand> = {
  name: 'brewing_stand',
  tag: 'brewing_stands',
  schema: standSchema,
  initial: EMPTY_STAND,
  container: {
    slots: ({ slots }) => slots,
    withSlots,
    singles: BOTTLES,
    accepts: (slot, stack, side, content) => (side === UP) === (slot === INGREDIENT) && fitsSlot(slot, stack, content),
    releases: (slot, _, side) => side === DOWN && BOTTLES.includes(slot),
  },
  tick(world, position, before) {
    showBottles(world, position, before)
    const after = afterTick(world.content, before)
    if (after === before) return false
    world.blockEntities.set(BREWING_STAND, position, after, { canWait: after.slots === before.slots })
    if (after.progress % BUBBLING_INTERVAL === 1) world.cue({ name: 'simmered', position: middleOf(position) })
    if (after.fresh === before.fresh) return true
    world.cue({ name: 'brewed', position: middleOf(position), item: after.slots[after.fresh.at(-1)!]!.item })
    const leftover = world.content.item(before.slots[INGREDIENT]!.item).leftover
    if (leftover) spillAll(world, position, [{ item: leftover, count: 1 }])
    return true
  },
  onRemoved: (world, position, { slots }) => spillAll(world, position, slots),
}

function screenOf(world: LivingWorld, position: Vec3, player: NamedPlayer): ScreenSource {
  const container = world.containers.inBlock(position)!
  const current = () => world.blockEntities.get(BREWING_STAND, position)
  return {
    type: BREWING_STAND.name,
    position,
    read() {
      const stand = current()
      const data = stand && { fuel: stand.fuel / BREWS_PER_FUEL, progress: stand.progress / BREWING_TICKS }
      return data ? { slots: stand.slots, data } : null
    },
    write(slots) {
      const before = current()!
      container.write(slots)
      for (const slot of before.fresh)
        if (!current()!.fresh.includes(slot)) world.emit('brewed', { player, stack: before.slots[slot]! })
    },
  }
}

export const brewing: BehaviourFeature = (api) => {
  splashing(api)
  api.blockEntity(BREWING_STAND)
  api.blocks(`#${BREWING_STAND.tag}`, {
    onUse: (world, position, player) => world.screens.show(player, screenOf(world, position, player)),
  })
  onDispensing(api, (world, { item, cell }) => {
    if (item.name === 'glass_bottle' && blockAt(world, cell).block.name === 'water') return { leftover: WATER }
  })
}
