import type { Amount } from '../../world/blocks/definition'
import { rollAmount } from '../../world/blocks/drops'
import type { Content } from '../../world/content'
import type { Random } from '../../world/generation/random'
import type { Inventory, ItemStack } from '../../world/player/inventory'
import { enchantedWith } from '../enchantments/treasure'

/** Each roll picks one item by its weight, which is a whole number. It comes once, or from `least` to `most` times. */
interface LootPool {
  rolls: Amount
  items: Readonly<Record<string, number | readonly [weight: number, least: number, most: number]>>
  /** Its books and gear come enchanted, as by a table's offer of this level. */
  power?: Amount
}

export type LootTable = readonly LootPool[]

export const lootTablesOf = ({ structures }: Content) =>
  new Map([...structures.values()].flatMap(({ loot = {} }) => Object.entries(loot)))

export function rollLoot(content: Content, table: LootTable, random: Random): ItemStack[] {
  return table.flatMap(({ rolls, items, power }) => {
    const lines = Object.entries(items).map(([item, odds]) => {
      const [weight, least, most] = typeof odds === 'number' ? [odds, 1, 1] : odds
      return { item, weight, least, most }
    })
    return Array.from({ length: rollAmount(rolls, random) }, () => {
      const { item, least, most } = random.weighted(lines, ({ weight }) => weight)
      const stack = { item, count: random.int(least, most) }
      return power ? enchantedWith(content, random, stack, power) : stack
    })
  })
}

/** Spreads stacks over slots at random, and parts some while there is room. What does not fit is left out. */
export function scatter(stacks: readonly ItemStack[], size: number, random: Random): Inventory {
  const slots = new Array<ItemStack | null>(size).fill(null)
  const free = [...slots.keys()]
  const left = [...stacks]
  while (left.length > 0 && free.length > 0) {
    const stack = left.shift()!
    const apart = free.length > left.length + 1 && random.chance(0.5) ? random.int(0, stack.count >> 1) : 0
    if (apart > 0) left.push({ ...stack, count: apart })
    slots[free.splice(random.int(0, free.length - 1), 1)[0]] = { ...stack, count: stack.count - apart }
  }
  return slots
}
