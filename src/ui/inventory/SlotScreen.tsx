import type { ReactNode } from 'react'
import { CARRIED_SLOTS, HOTBAR_SLOTS } from '../../world/player/inventory'
import { useStrings } from '../useStrings'
import { SlotGrid } from './Slot'
import { SlotDialog, type SlotDialogProps } from './SlotDialog'

const HOTBAR = CARRIED_SLOTS.slice(0, HOTBAR_SLOTS)
const BACKPACK = CARRIED_SLOTS.slice(HOTBAR_SLOTS)

export const HotbarGrid = () => {
  const strings = useStrings()
  return <SlotGrid label={strings.hotbar} slots={HOTBAR} />
}
export const BackpackGrid = () => {
  const strings = useStrings()
  return <SlotGrid label={strings.inventory} slots={BACKPACK} />
}

interface SlotScreenProps extends Pick<SlotDialogProps, 'onKey'> {
  title: string
  /** The height of `children` in slots, so that the whole screen can shrink to fit. */
  rows?: number
  /** A few words beside the title, on what to do next. */
  note?: ReactNode
  /** A second panel, beside the first or over it. */
  aside?: ReactNode
  /** Laid out in a centred row, over the player's own slots. */
  children: ReactNode
}

/** The frame of a screen with slots. It adds those that the player carries, and all the handling. */
export function SlotScreen({ title, rows = 3, note, aside, onKey, children }: SlotScreenProps) {
  return (
    <SlotDialog label={title} rows={rows + 4} onKey={onKey}>
      {aside}
      <div className="bw-panel">
        <header>
          <h2>{title}</h2>
          <p className="bw-guidance" aria-live="polite">
            {note}
          </p>
        </header>
        <div className="bw-workspace">{children}</div>
        <BackpackGrid />
        <HotbarGrid />
      </div>
    </SlotDialog>
  )
}
