import { useDeferredValue, useMemo, useState, type ReactNode } from 'react'
import { useItems, useRecipeBook } from '../../../app/hooks'
import type { Recipe } from '../../../world/recipes'
import { useNextRecipe } from '../../guide/useNextRecipe'
import { useDisplayName, useStrings } from '../../useStrings'
import { Button } from '../../widgets/Button'
import { Catalogue } from '../Catalogue'
import { searchItems } from '../searchItems'
import { bookEntries, type Place } from './bookEntries'
import { placeInBook } from './essentials'
import { useStock } from './useStock'

export const FULL_STACK = 64
const NONE_YET: readonly Recipe[] = []

interface RecipeBookProps {
  /** A grid's book has every recipe, and that of a station only its own. */
  place: Place
  search: { text: string; field: ReactNode }
  onChoose(recipe: Recipe, wantsAll: boolean): void
}

export function RecipeBook({ place, search, onChoose }: RecipeBookProps) {
  const strings = useStrings()
  const displayName = useDisplayName()
  // The screen opens first, and the book is sorted in a later task.
  const recipes = useDeferredValue(useRecipeBook(), NONE_YET)
  const isAtGrid = typeof place === 'number'
  const words = isAtGrid ? strings : strings.station
  // A click on a slot shows at once, and the book catches up.
  const stock = useDeferredValue(useStock())
  const [onlyReady, setOnlyReady] = useState(false)
  const { factsOf } = useItems()
  const next = useNextRecipe()
  const ordered = useMemo(
    () =>
      recipes
        .filter(({ station }) => isAtGrid || station === place)
        .map((recipe) => ({ recipe, order: placeInBook(factsOf(recipe.result.item)) }))
        .sort((a, b) => a.order - b.order)
        .map(({ recipe }) => recipe),
    [recipes, place, isAtGrid, factsOf],
  )
  const byItem = useMemo(() => bookEntries(ordered, stock, place, next), [ordered, stock, place, next])
  const entries = useMemo(
    () =>
      searchItems([...byItem.keys()], search.text, displayName)
        .map((item) => byItem.get(item)!)
        .filter(({ isDimmed }) => !(onlyReady && isDimmed)),
    [byItem, search.text, onlyReady, displayName],
  )

  return (
    <section className="bw-panel bw-book" aria-label={strings.recipeBook}>
      <header>
        <h2>{strings.recipes}</h2>
        <Button tone="small" aria-pressed={onlyReady} onClick={() => setOnlyReady(!onlyReady)}>
          {words.onlyReady}
        </Button>
      </header>
      {search.field}
      <Catalogue
        key={`${onlyReady} ${search.text}`}
        label={strings.recipes}
        entries={entries}
        emptyText={recipes === NONE_YET ? '' : onlyReady && !search.text ? words.nothingReady : strings.noMatch}
        onPick={(entry, { shift }) => entry && onChoose(recipes[entry.recipe], shift)}
      />
    </section>
  )
}
