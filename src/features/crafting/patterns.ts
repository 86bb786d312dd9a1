import type { Ingredient, RecipeDefinition } from '../../world/recipes'

/** The shapes that many recipes share. `A` is the first ingredient and `B` the second. */
export const PATTERNS = {
  pair: ['A', 'A'],
  row: ['AAA'],
  square: ['AA', 'AA'],
  full: ['AAA', 'AAA', 'AAA'],
  twoRows: ['AAA', 'AAA'],
  door: ['AA', 'AA', 'AA'],
  stairs: ['A  ', 'AA ', 'AAA'],
  vessel: ['A A', ' A '],
  onTop: ['A', 'B'],
  chequer: ['AB', 'BA'],
  ring: ['AAA', 'A A', 'AAA'],
  around: ['AAA', 'ABA', 'AAA'],
} as const

/** A recipe whose pattern calls its ingredients `A`, `B`, `C` and so on. */
export const shaped = (
  result: string,
  count: number,
  pattern: readonly string[],
  ...ingredients: Ingredient[]
): RecipeDefinition => ({
  result,
  count,
  pattern,
  key: Object.fromEntries(ingredients.map((ingredient, i) => ['ABCDEFGHI'[i], ingredient])),
})

export const shapeless = (result: string, count: number, ...ingredients: Ingredient[]): RecipeDefinition => ({
  result,
  count,
  ingredients,
})

/** Nine of an item make one `whole`, which gives them back. */
export const packed = (whole: string, item: string) => [
  shaped(whole, 1, PATTERNS.full, item),
  shapeless(item, 9, whole),
]
