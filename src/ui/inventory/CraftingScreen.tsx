import { GRID_SLOTS, SLOTS } from '../../world/player/inventory'
import { strings } from '../strings'
import { ProgressArrow } from './ProgressArrow'
import { Slot, SlotGrid } from './Slot'
import { SlotScreen } from './SlotScreen'

export function CraftingScreen() {
  return (
    <SlotScreen title={strings.crafting}>
      <SlotGrid label={strings.craftingGrid} slots={GRID_SLOTS} columns={3} />
      <ProgressArrow />
      <Slot index={SLOTS.result} label={strings.result} isLarge />
    </SlotScreen>
  )
}
