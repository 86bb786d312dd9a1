import { useSlot } from '../../app/hooks'
import { SLOTS } from '../../world/player/inventory'
import { useDisplayName, useStrings } from '../useStrings'
import { useGoal } from './goals'
import { useNextRecipe } from './useNextRecipe'

/** Takes a new player through crafting, a click at a time. */
export function CraftingHint() {
  const { guide } = useStrings()
  const displayName = useDisplayName()
  const [goal, next] = [useGoal(), useNextRecipe()]
  const [held, result] = [useSlot(SLOTS.cursor), useSlot(SLOTS.result)]
  if (!goal) return null
  if (held) return guide.putDown
  return result ? guide.takeResult : next && guide.chooseRecipe(displayName(next))
}
