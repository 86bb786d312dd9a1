import { useState, type ReactNode } from 'react'
import { useGame, useOpenScreen } from '../../../app/hooks'
import type { Recipe } from '../../../world/recipes'
import { useDisplayName, useStrings } from '../../useStrings'
import { SlotScreen } from '../SlotScreen'
import { useSearch } from '../useSearch'
import { layoutOf } from './bookEntries'
import { FULL_STACK, RecipeBook } from './RecipeBook'
import { IngredientPicture } from './RecipeCard'
import { useLoad, useStock } from './useStock'

interface StationProps {
  rows: number
  note?: string
  /** Gets a faint picture for each ingredient of the chosen recipe, while one of them is missing. */
  children(guide: readonly ReactNode[]): ReactNode
}

/** The screen of a furnace or a brewing stand, with the book of its recipes beside it. */
export function Station({ rows, note, children }: StationProps) {
  const strings = useStrings()
  const displayName = useDisplayName()
  const { player } = useGame()
  const { type = '', data } = useOpenScreen() ?? {}
  const search = useSearch(strings.searchRecipes)
  const [stock, [first]] = [useStock(), useLoad()]
  const [guide, setGuide] = useState<Recipe | null>(null)
  const layout = guide ? layoutOf(guide, stock).filter((cell) => cell !== null) : []
  if (guide && !layout.some(({ isMissing }) => isMissing)) setGuide(null)

  function choose(recipe: Recipe, wantsAll: boolean) {
    const loaded = first && recipe.cells[0]!.includes(first.item) ? first.count : 0
    player.layOutRecipe(recipe.id, wantsAll ? FULL_STACK : Math.min(FULL_STACK, loaded + 1))
    setGuide(recipe)
  }

  return (
    <SlotScreen
      title={String(data?.name ?? displayName(type))}
      rows={rows}
      note={note}
      aside={<RecipeBook place={type} search={search} onChoose={choose} />}
      onKey={search.onKey}
    >
      {children(layout.map((cell, i) => <IngredientPicture key={i} {...cell} />))}
    </SlotScreen>
  )
}
