import type { Item } from '../items'
import { spend } from './hands'
import { SLOTS } from './inventory'
import { ABILITIES } from './modes'
import type { PlayerWorld } from './placing'
import { EATING_TICKS, type Player } from './Player'
import { MAX_HUNGER } from './vitals'

/** Starts on the food in a slot, and says whether the player has room for it. */
export function startEating(player: Player, slot: number, { name, food }: Item) {
  if (!food || !(player.hunger < MAX_HUNGER || food.isAlwaysEdible || !ABILITIES[player.mode].isMortal)) return false
  player.using = { slot, item: name, ticks: 0 }
  player.digging = null
  return true
}

/** A meal ends when its food is no longer in hand. */
export function checkMeal(player: Player) {
  if (!player.using) return
  const { slot, item } = player.using
  const isInHand = slot === player.selectedSlot || slot === SLOTS.offhand
  if (!isInHand || player.inventory[slot]?.item !== item) player.using = null
}

/** One tick of eating. */
export function chew(world: PlayerWorld, player: Player) {
  if (!player.using) return
  const { slot, item, ticks } = (player.using = { ...player.using, ticks: player.using.ticks + 1 })
  const { food, leftover } = world.content.item(item)
  if (ticks < EATING_TICKS || !food) return
  player.using = null
  player.hunger = Math.min(MAX_HUNGER, player.hunger + food.hunger)
  player.saturation = Math.min(player.hunger, player.saturation + food.saturation)
  spend(world, player, slot, leftover)
}
