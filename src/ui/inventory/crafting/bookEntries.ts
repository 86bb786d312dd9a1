import { fitsGrid, type Recipe } from '../../../world/recipes'
import { chooseIngredients } from '../../../world/screens/layOutRecipe'

export type Stock = ReadonlyMap<string, number>

/** How near a recipe is to being made, the nearest first. */
const STANDINGS = ['ready', 'elsewhere', 'begun', 'far'] as const

/** Where the book is open: beside a grid with that side, or beside a screen of that type. */
export type Place = number | string

export const isMadeAt = (recipe: Recipe, place: Place) =>
  typeof place === 'string' ? recipe.station === place : !recipe.station && fitsGrid(recipe, place)

function standingOf(recipe: Recipe, stock: Stock, place: Place): (typeof STANDINGS)[number] {
  if (chooseIngredients(recipe, stock)) return isMadeAt(recipe, place) ? 'ready' : 'elsewhere'
  return recipe.cells.some((cell) => cell?.some((item) => stock.has(item))) ? 'begun' : 'far'
}

/** One entry for each item that can be made, with the best of its recipes. The `marked` one comes first, and then what can be made now. */
export function bookEntries(recipes: readonly Recipe[], stock: Stock, place: Place, marked?: string) {
  const isMarked = ({ result }: Recipe) => result.item === marked
  const ranked = recipes
    .map((recipe) => ({ recipe, rank: STANDINGS.indexOf(standingOf(recipe, stock, place)) }))
    .sort((a, b) => Number(isMarked(b.recipe)) - Number(isMarked(a.recipe)) || a.rank - b.rank)
  const entries = new Map<
    string,
    { item: string; count: number; recipe: number; isDimmed: boolean; isMarked: boolean }
  >()
  for (const { recipe, rank } of ranked)
    if (!entries.has(recipe.result.item))
      entries.set(recipe.result.item, {
        ...recipe.result,
        recipe: recipe.id,
        isDimmed: rank > 0,
        isMarked: isMarked(recipe),
      })
  return entries
}

export interface ShownIngredient {
  item: string
  isMissing: boolean
}

/** What to show in each of the nine cells of a grid: an item from the stock while that lasts, or else the usual one. */
export function layoutOf({ cells, width }: Recipe, stock: Stock) {
  const left = new Map(stock)
  const layout = new Array<ShownIngredient | null>(9).fill(null)
  cells.forEach((cell, i) => {
    if (!cell) return
    const held = cell.find((item) => left.get(item))
    if (held) left.set(held, left.get(held)! - 1)
    const item = held ?? cell.find((choice) => stock.has(choice)) ?? cell[0]
    layout[Math.floor(i / width) * 3 + (i % width)] = { item, isMissing: !held }
  })
  return layout
}
