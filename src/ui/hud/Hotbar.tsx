import { useGameState } from '../../app/hooks'
import { displayName } from '../strings'
import { HotbarSlots } from '../widgets/HotbarSlots'

export function Hotbar() {
  const item = useGameState(({ inventory }) => inventory.slots[inventory.selectedSlot]?.item)
  return (
    <div className="bw-hotbar">
      {item && (
        <p key={item} className="bw-fading">
          {displayName(item)}
        </p>
      )}
      <HotbarSlots tabIndex={-1} />
    </div>
  )
}
