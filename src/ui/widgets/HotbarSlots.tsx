import { useGame, useGameState } from '../../app/hooks'
import { HOTBAR_SLOTS } from '../../world/player/inventory'
import { strings } from '../strings'
import { ItemSlot } from './ItemSlot'

export function HotbarSlots({ tabIndex }: { tabIndex?: number }) {
  const { player } = useGame()
  const { slots, selectedSlot } = useGameState((state) => state.inventory)
  return (
    <div className="bw-slots" role="toolbar" aria-label={strings.hotbar}>
      {slots.slice(0, HOTBAR_SLOTS).map((stack, slot) => (
        <ItemSlot
          key={slot}
          stack={stack}
          aria-pressed={slot === selectedSlot}
          tabIndex={tabIndex}
          onClick={() => player.selectSlot(slot)}
        />
      ))}
    </div>
  )
}
