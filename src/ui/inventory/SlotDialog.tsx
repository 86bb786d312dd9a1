import {
  useRef,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type PointerEvent,
  type ReactNode,
  type SyntheticEvent,
} from 'react'
import { useGame } from '../../app/hooks'
import { isTyping } from '../../client/input/bindings'
import { Dialog } from '../widgets/Dialog'
import { Follower, moveFollower } from './Follower'
import { PreviewContext } from './Slot'
import { handleSlotKey } from './slotKeys'
import { slotOf, useSlotPointer } from './useSlotPointer'

export interface SlotDialogProps {
  label: string
  /** Its height in slots, not counting a title. */
  rows: number
  /** Hears the keys that mean nothing to a slot. `pointed` is the slot or item under the pointer or the focus. */
  onKey?(event: KeyboardEvent, pointed: HTMLElement | null): void
  children: ReactNode
}

/** A dialog in which every `Slot` answers the pointer and the keyboard. Other `.bw-slot`s get a tooltip from `data-item` or `data-tip`. */
export function SlotDialog({ label, rows, onKey, children }: SlotDialogProps) {
  const { player } = useGame()
  const follower = useRef<HTMLDivElement>(null)
  const [pointed, setPointed] = useState<HTMLElement | null>(null)
  const { preview, handlers } = useSlotPointer()
  const pointAt = ({ target }: SyntheticEvent) => setPointed((target as Element).closest<HTMLElement>('.bw-slot'))

  function follow(event: PointerEvent) {
    pointAt(event)
    moveFollower(follower.current!, event.clientX, event.clientY)
  }

  return (
    <div
      className="bw-slot-dialog"
      style={{ '--bw-rows': rows } as CSSProperties}
      {...handlers}
      onPointerOverCapture={follow}
      onPointerMove={follow}
      onFocus={(event) => {
        if (!event.target.matches('.bw-slot:focus-visible')) return
        const { right, bottom, width } = event.target.getBoundingClientRect()
        pointAt(event)
        moveFollower(follower.current!, right - width / 6, bottom - width / 6)
      }}
      onKeyDown={(event) => {
        if (isTyping(event.nativeEvent) || event.defaultPrevented || event.ctrlKey || event.metaKey) return
        if (handleSlotKey(player, event, slotOf(pointed))) event.preventDefault()
        else onKey?.(event, pointed)
      }}
    >
      <PreviewContext value={preview}>
        <Dialog label={label} className="bw-inventory">
          {children}
        </Dialog>
        <Follower ref={follower} pointed={pointed} />
      </PreviewContext>
    </div>
  )
}
