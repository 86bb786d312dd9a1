import { useState, type ReactNode } from 'react'
import { useGame, useItems, useSlot } from '../../../app/hooks'
import { Slot as Part } from '../../../app/slots'
import { GRID_SLOTS, slotRange, SLOTS } from '../../../world/player/inventory'
import type { Recipe } from '../../../world/recipes'
import { chooseIngredients } from '../../../world/screens/layOutRecipe'
import { CraftingHint } from '../../guide/CraftingHint'
import { useStrings } from '../../useStrings'
import { ProgressArrow } from '../ProgressArrow'
import { Slot, SlotGrid } from '../Slot'
import { SlotScreen } from '../SlotScreen'
import { useSearch } from '../useSearch'
import { isMadeAt, layoutOf } from './bookEntries'
import { FULL_STACK, RecipeBook } from './RecipeBook'
import { IngredientPicture } from './RecipeCard'
import { useStock } from './useStock'

/** A grid and its result. Empty cells show the ingredients of `guide` faintly. */
function Grid({ size, guide }: { size: number; guide: Recipe | null }) {
  const strings = useStrings()
  const { iconOf } = useItems()
  const stock = useStock()
  const layout = guide && layoutOf(guide, stock)
  const cells = slotRange(0, size).flatMap((row) => slotRange(SLOTS.grid + 3 * row, size))
  return (
    <div className="bw-crafting" data-size={size}>
      <SlotGrid
        label={strings.craftingGrid}
        slots={cells}
        columns={size}
        placeholder={(slot) => layout?.[slot - SLOTS.grid] && <IngredientPicture {...layout[slot - SLOTS.grid]!} />}
      />
      <ProgressArrow />
      <Slot index={SLOTS.result} label={strings.result} isLarge={size > 2}>
        {guide && <img className="bw-ingredient" src={iconOf(guide.result.item)} alt="" />}
      </Slot>
    </div>
  )
}

interface WorkbenchProps {
  title: string
  /** The side of the grid. */
  size: number
  rows: number
  /** Shown before the grid. */
  children?: ReactNode
}

/** A screen with a crafting grid, and the recipe book beside it. */
export function Workbench({ title, size, rows, children }: WorkbenchProps) {
  const strings = useStrings()
  const { player } = useGame()
  const search = useSearch(strings.searchRecipes)
  const stock = useStock()
  const result = useSlot(SLOTS.result)
  const [guide, setGuide] = useState<Recipe | null>(null)
  if (guide && result?.item === guide.result.item) setGuide(null)

  function choose(recipe: Recipe, wantsAll: boolean) {
    const fits = isMadeAt(recipe, size)
    const isReady = fits && chooseIngredients(recipe, stock)
    const counts = GRID_SLOTS.flatMap((cell) => player.slot(cell)?.count ?? [])
    const timesLaidOut = result?.item === recipe.result.item ? Math.min(...counts) : 0
    if (isReady) player.layOutRecipe(recipe.id, wantsAll ? FULL_STACK : Math.min(FULL_STACK, timesLaidOut + 1))
    else if (fits) for (const cell of GRID_SLOTS) player.clickSlot(cell, { shift: true })
    setGuide(fits && !isReady ? recipe : null)
  }

  return (
    <SlotScreen
      title={title}
      rows={rows}
      note={<Part name="CraftingHint" fallback={CraftingHint} />}
      aside={<RecipeBook place={size} search={search} onChoose={choose} />}
      onKey={search.onKey}
    >
      {children}
      <Grid size={size} guide={guide} />
    </SlotScreen>
  )
}
