import { hasTag } from '../../../world/blocks/definition'
import type { Item } from '../../../world/items'

/** What keeps a player alive, which would otherwise be lost among hundreds of building blocks. Food follows these. */
// prettier-ignore
const ESSENTIALS = [
  'crafting_table', 'stick', 'torch', '#pickaxes', '#swords', 'furnace', '#axes', '#shovels', 'chest', 'white_bed',
  '#planks', '#wooden_doors', 'iron_ingot', 'charcoal', 'shield', 'bucket', '#armour',
]

/** `wanted` is an item's name, or `#` and a tag. */
export const isItem = (item: Item, wanted: string) =>
  wanted[0] === '#' ? hasTag(item, wanted.slice(1)) : item.name === wanted

/** Where an item stands in the recipe book, among those that are as near to being made. */
export function placeInBook(item: Item) {
  const place = ESSENTIALS.findIndex((wanted) => isItem(item, wanted))
  return place >= 0 ? place : ESSENTIALS.length + (item.food?.hunger ? 0 : 1)
}
