import { PATTERNS, shaped } from '../crafting/patterns'

export const FITTING_RECIPES = [
  shaped('iron_bars', 16, PATTERNS.twoRows, 'iron_ingot'),
  shaped('iron_door', 3, PATTERNS.door, 'iron_ingot'),
  shaped('iron_trapdoor', 1, PATTERNS.square, 'iron_ingot'),
  shaped('chain', 1, ['A', 'B', 'A'], 'iron_nugget', 'iron_ingot'),
  shaped('ladder', 3, ['A A', 'AAA', 'A A'], 'stick'),
  shaped('bookshelf', 1, ['AAA', 'BBB', 'AAA'], '#planks', 'book'),
]
