import { useGame, useGameState } from '../../app/hooks'
import { HOTBAR_SLOTS, INVENTORY_SLOTS } from '../../world/player/inventory'
import { strings } from '../strings'
import { Dialog } from '../widgets/Dialog'
import { HotbarSlots } from '../widgets/HotbarSlots'
import { ItemSlot } from '../widgets/ItemSlot'

/** What the player carries. A click swaps a slot with the one in hand. */
export function InventoryScreen() {
  const { player } = useGame()
  const slots = useGameState((state) => state.inventory.slots)
  return (
    <Dialog label={strings.inventory} className="bw-panel bw-inventory">
      <h2>{strings.inventory}</h2>
      <div className="bw-slots" role="group" aria-label={strings.inventory}>
        {slots.slice(HOTBAR_SLOTS, INVENTORY_SLOTS).map((stack, i) => (
          <ItemSlot key={i} stack={stack} onClick={() => player.swapSlots(HOTBAR_SLOTS + i, player.selectedSlot)} />
        ))}
      </div>
      <HotbarSlots />
    </Dialog>
  )
}
