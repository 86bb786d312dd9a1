import { useOpenScreen } from '../../app/hooks'
import { slotRange, SLOTS } from '../../world/player/inventory'
import { useDisplayName } from '../useStrings'
import { SlotGrid } from './Slot'
import { SlotScreen } from './SlotScreen'

/** The slots of the open container, by default in rows of nine. */
export function ContainerScreen({ columns = 9 }: { columns?: number }) {
  const displayName = useDisplayName()
  const screen = useOpenScreen()
  if (!screen) return null
  const title = String(screen.data.name ?? displayName(String(screen.data.title ?? screen.type)))
  return (
    <SlotScreen title={title} rows={Math.ceil(screen.slots.length / columns)}>
      <SlotGrid label={title} columns={columns} slots={slotRange(SLOTS.container, screen.slots.length)} />
    </SlotScreen>
  )
}
