import type { BehaviourFeature, Listener, LivingWorld } from '../../sim/behaviour'
import type { Entity, EntityType } from '../../sim/entities/Entity'
import type { Vec3 } from '../../world/coords'
import { stackSchema } from '../../world/schemas'
import { boxAt } from '../../world/physics/body'
import { addItems, canStack, CARRIED_SLOTS, SLOTS, type ItemStack } from '../../world/player/inventory'
import { PLAYER_BUILD, type Player } from '../../world/player/Player'
import { DROP_LIFETIME } from '../../world/time'
import { canCollect, hop, LITTER, LITTER_BUILD, mergeNeighbours, PICK_UP_DELAY } from './litter'
import { waistOf, whenLoaded } from './litter'

export const ITEM = { ...LITTER, stack: stackSchema }
/** A player picks up what is within a block of their sides, or half a block of their head and feet. */
const GRASP = { ...PLAYER_BUILD, width: PLAYER_BUILD.width + 2, height: PLAYER_BUILD.height + 1 }
/** Each of these counts that a stack exceeds shows as one more copy. */
const COPIES_ABOVE = [0, 1, 16, 32]

export const ITEM_MOTION = { gravity: 0.04, drag: 0.98, floats: true }

const droppedItem: EntityType<typeof ITEM> = {
  name: 'item',
  build: LITTER_BUILD,
  components: ITEM,
  motion: ITEM_MOTION,
  look: ({ stack: { item, count, enchantments } }) => ({
    item,
    ...(enchantments && { glints: true }),
    scale: 0.44,
    spin: 1,
    bob: 0.16,
    copies: COPIES_ABOVE.filter((least) => count > least).length,
  }),
  describe: ({ stack }) => ({ ...stack }),
  isKnown: ({ stack }, { items }) => items.has(stack.item),
}

const spill: Listener<'spill'> = (world, { position, stack, velocity, pickUpDelay = PICK_UP_DELAY }) =>
  whenLoaded(world, position, (place) => {
    const most = world.content.items.get(stack.item)?.maxStack ?? stack.count
    for (let left = stack.count; left > 0; left -= most) {
      const data = { stack: { ...stack, count: Math.min(left, most) }, readyAt: pickUpDelay, despawnAt: DROP_LIFETIME }
      world.entities.spawn(droppedItem, place, data, velocity ?? hop(world.random))
    }
  })

export const graspOf = ({ position }: Player) => boxAt({ ...position, y: position.y - 0.5 }, GRASP)

/** Gives a player as much as fits of a stack that lies at a place, and says how many are left. */
export function pocket(world: LivingWorld, player: Player, stack: ItemStack, position: Vec3) {
  const into = canStack(player.inventory[SLOTS.offhand], stack) ? [SLOTS.offhand, ...CARRIED_SLOTS] : CARRIED_SLOTS
  const { inventory, left } = addItems(player.inventory, stack, world.content.maxStackOf(stack.item), into)
  player.inventory = inventory
  if (left < stack.count) world.cue({ name: 'pickedUp', position, item: stack.item })
  return left
}

/** Takes so many from a heap. The last of them are seen to fly `towards` a place. */
export function takeFrom({ entities }: LivingWorld, item: Entity<typeof ITEM>, count: number, towards: Vec3) {
  const { stack } = item
  if (count === stack.count) entities.remove(item, towards)
  else if (count > 0) entities.update(item, { stack: { ...stack, count: stack.count - count } })
}

const pickUp = (world: LivingWorld, player: Player, item: Entity<typeof ITEM>) =>
  takeFrom(world, item, item.stack.count - pocket(world, player, item.stack, item.position), waistOf(player))

/** Stacks that lie in the world. */
export const droppedItems: BehaviourFeature = (api) => {
  api.entity(droppedItem)
  api.on('spill', spill)
  api.system({
    phase: 'meet',
    with: ITEM,
    run(items, { world, players }) {
      const { content, entities } = world
      mergeNeighbours(
        world,
        items,
        ({ stack }) => (stack.count < content.maxStackOf(stack.item) ? stack.item : undefined),
        ({ stack }, { stack: other }) => {
          const count = stack.count + other.count
          const fits = canStack(stack, other) && count <= content.maxStackOf(stack.item)
          return fits ? { stack: { ...stack, count } } : undefined
        },
      )
      for (const player of players.filter(canCollect))
        for (const item of entities.within(graspOf(player), ITEM))
          if (item.age >= item.readyAt) pickUp(world, player, item)
    },
  })
}
