import { PATTERNS, shaped } from '../crafting/patterns'

export const SOIL_RECIPES = [
  shaped('coarse_dirt', 4, PATTERNS.chequer, 'dirt', 'gravel'),
  shaped('clay', 1, PATTERNS.square, 'clay_ball'),
  shaped('snow_block', 1, PATTERNS.square, 'snowball'),
  shaped('snow', 6, PATTERNS.row, 'snow_block'),
  shaped('packed_ice', 1, PATTERNS.full, 'ice'),
  shaped('blue_ice', 1, PATTERNS.full, 'packed_ice'),
]
