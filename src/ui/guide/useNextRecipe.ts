import { useMemo } from 'react'
import { useItems, useRecipeBook } from '../../app/hooks'
import { chooseIngredients } from '../../world/screens/layOutRecipe'
import { isItem } from '../inventory/crafting/essentials'
import { useStock } from '../inventory/crafting/useStock'
import { GOALS, useGoal } from './goals'

/** No first tool takes more. */
const ENOUGH_STICKS = 2

/** The item that a new player should make next: that of their goal, or else what they lack for it and can make. */
export function useNextRecipe() {
  const goal = useGoal()
  const book = useRecipeBook()
  const stock = useStock()
  const { factsOf } = useItems()
  return useMemo(() => {
    if (!goal) return undefined
    const choices = GOALS[goal]
      .filter((wanted) => wanted !== 'stick' || (stock.get(wanted) ?? 0) < ENOUGH_STICKS)
      .map((wanted) => book.filter(({ result }) => isItem(factsOf(result.item), wanted)))
    // Better tools come later in the book.
    const possible = choices.map((recipes) => recipes.findLast((recipe) => chooseIngredients(recipe, stock)))
    return (possible.find(Boolean) ?? choices.at(0)?.at(0))?.result.item
  }, [goal, book, stock, factsOf])
}
