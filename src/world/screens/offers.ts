import { canStack, slotRange, SLOTS, type Inventory, type ItemStack } from '../player/inventory'
import type { OpenScreen } from './definition'

/** A trade that a screen offers. */
export interface Offer {
  /** One stack, or two of different items. */
  price: readonly ItemStack[]
  result: ItemStack
  /** How often it can still be taken. */
  left: number
}

/** They are cells of the player's own grid, so that a payment is saved with them, and always comes back. */
export const PAYMENT_SLOTS = slotRange(SLOTS.grid, 2)

/** How many like a stack lie in some slots. Worn ones are not like new ones. */
const countIn = (inventory: Inventory, slots: readonly number[], like: ItemStack) =>
  slots.reduce((sum, slot) => sum + (canStack(inventory[slot], like) ? inventory[slot]!.count : 0), 0)

export const covers = (inventory: Inventory, slots: readonly number[], { price }: Offer) =>
  price.every((part) => countIn(inventory, slots, part) >= part.count)

/** The offer that is paid for. A payment that was laid out for the chosen one never buys another. */
export function paidOffer({ offers = [], chosen = -1 }: OpenScreen, inventory: Inventory) {
  const isMeant = offers[chosen]?.price.some((part) => countIn(inventory, PAYMENT_SLOTS, part) > 0)
  return (isMeant ? [offers[chosen]] : offers).find(
    (offer) => offer.left > 0 && covers(inventory, PAYMENT_SLOTS, offer),
  )
}
