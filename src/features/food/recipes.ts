import type { RecipeDefinition } from '../../world/recipes'

const gilded = (result: string, food: string, gold: string): RecipeDefinition => ({
  result,
  pattern: ['ggg', 'gfg', 'ggg'],
  key: { g: gold, f: food },
})

export const RECIPES: readonly RecipeDefinition[] = [
  { result: 'bread', pattern: ['www'], key: { w: 'wheat' } },
  { result: 'cookie', count: 8, pattern: ['wcw'], key: { w: 'wheat', c: 'cocoa_beans' } },
  { result: 'pumpkin_pie', ingredients: ['pumpkin', 'sugar', 'egg'] },
  { result: 'mushroom_stew', ingredients: ['brown_mushroom', 'red_mushroom', 'bowl'] },
  { result: 'beetroot_soup', ingredients: ['bowl', ...new Array<string>(6).fill('beetroot')] },
  ...['brown_mushroom', 'red_mushroom'].map((mushroom) => ({
    result: 'rabbit_stew',
    ingredients: ['baked_potato', 'cooked_rabbit', 'bowl', 'carrot', mushroom],
  })),
  gilded('golden_apple', 'apple', 'gold_ingot'),
  gilded('golden_carrot', 'carrot', 'gold_nugget'),
]
