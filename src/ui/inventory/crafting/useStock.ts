import { useMemo } from 'react'
import { useGameState } from '../../../app/hooks'
import { stockOf } from '../../../world/screens/layOutRecipe'

/** How many of each item the player could craft with. */
export function useStock() {
  const slots = useGameState(({ inventory }) => inventory.slots)
  return useMemo(() => stockOf(slots), [slots])
}
