import type { ContentFeature } from '../../world/content'
import { PATTERNS, shaped } from './patterns'

export const CRAFTING_TABLE = 'crafting_table'

export const crafting: ContentFeature = (api) => {
  api.block({
    name: CRAFTING_TABLE,
    textures: {
      up: 'crafting_table_top',
      down: 'oak_planks',
      side: 'crafting_table_side',
      north: 'crafting_table_front',
      south: 'crafting_table_front',
    },
    hardness: 2.5,
    tool: 'axe',
    use: () => true,
  })
  api.screen({ name: CRAFTING_TABLE, grid: 3 })
  api.recipe(shaped(CRAFTING_TABLE, 1, PATTERNS.square, '#planks'))
}
