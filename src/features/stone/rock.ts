import type { Amount, BlockDefinition } from '../../world/blocks/definition'

/** A block that gives nothing without a pickaxe. */
export const rock = (name: string, hardness: number, more?: Partial<BlockDefinition>): BlockDefinition => ({
  name,
  hardness,
  tool: 'pickaxe',
  harvestLevel: 0,
  ...more,
})

export const dropping = (item: string, count: Amount = 1) => ({ drops: { item, count } })
