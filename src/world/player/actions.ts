import type { Content } from '../content'
import type { Vec3 } from '../coords'
import type { BlockHit } from '../physics/raycast'
import { digFor, startDigging } from './digging'
import { HOTBAR_SLOTS, swapSlots, type ItemStack } from './inventory'
import { ABILITIES } from './modes'
import { movePlayer } from './movement'
import type { MoveKeys } from './steering'
import type { PlayerWorld } from './placing'
import { setFlying, type Look, type Player } from './Player'
import { rightClick } from './using'

/** Something that a player means to do. A `move` is one tick of their time, and the rest take none. */
export type Action =
  | ({ type: 'move'; keys: MoveKeys } & Look)
  | ({ type: 'use'; hit: BlockHit | null } & Look)
  | { type: 'dig'; block: Vec3 | null }
  | { type: 'fly'; flying: boolean }
  | { type: 'select'; slot: number }
  | { type: 'pick'; item: string }
  | { type: 'setSlot'; slot: number; stack: ItemStack | null }
  | { type: 'swapSlots'; a: number; b: number }

/** Carries an action out as far as the rules allow: for good in the simulation, and ahead of it in the client. */
export function applyAction(world: PlayerWorld, player: Player, action: Action) {
  if ('yaw' in action) {
    player.yaw = action.yaw
    player.pitch = action.pitch
  }
  switch (action.type) {
    case 'move':
      movePlayer(world, player, action.keys)
      return digFor(world, player, 1)
    case 'use':
      return rightClick(world, player, action.hit)
    case 'dig':
      return startDigging(world, player, action.block)
    case 'fly':
      return setFlying(player, action.flying)
    case 'select':
      player.selectedSlot = action.slot
      return
    case 'pick':
      return pick(world.content, player, action.item)
    case 'setSlot':
      return conjure(world.content, player, action.slot, action.stack)
    case 'swapSlots':
      player.inventory = swapSlots(player.inventory, action.a, action.b)
      return
  }
}

/** Brings an item to hand: from the hotbar, from the rest of the inventory or, in creative, from nowhere. */
function pick(content: Content, player: Player, item: string) {
  const { inventory, selectedSlot } = player
  const found = inventory.findIndex((stack) => stack?.item === item)
  if (found >= 0 && found < HOTBAR_SLOTS) {
    player.selectedSlot = found
    return
  }
  if (found < 0 && !(ABILITIES[player.mode].isUnlimited && content.items.has(item))) return
  const empty = inventory.indexOf(null)
  if (inventory[selectedSlot] && empty >= 0 && empty < HOTBAR_SLOTS) player.selectedSlot = empty
  if (found >= 0) player.inventory = swapSlots(inventory, found, player.selectedSlot)
  else conjure(content, player, player.selectedSlot, { item, count: 1 })
}

function conjure(content: Content, player: Player, slot: number, stack: ItemStack | null) {
  const isReal = !stack || stack.count <= (content.items.get(stack.item)?.maxStack ?? 0)
  if (ABILITIES[player.mode].isUnlimited && isReal) player.inventory = player.inventory.with(slot, stack)
}
