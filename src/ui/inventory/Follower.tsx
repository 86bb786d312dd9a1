import type { Ref } from 'react'
import { useSlot } from '../../app/hooks'
import { SLOTS } from '../../world/player/inventory'
import { strings } from '../strings'
import { StackPicture, stackName } from '../widgets/ItemSlot'
import { useShownSlot } from './Slot'
import { Tooltip } from './Tooltip'

/** Puts the follower at a point of the window. It moves with every pointer event, so React is left out. */
export function moveFollower(follower: HTMLElement, clientX: number, clientY: number) {
  const { left, top, width, height } = follower.parentElement!.getBoundingClientRect()
  const [x, y] = [clientX - left, clientY - top]
  follower.style.translate = `${x}px ${y}px`
  follower.dataset.side = y > height * 0.7 ? 'above' : 'below'
  follower.style.setProperty('--bw-room', `${width - x}px`)
}

interface FollowerProps {
  ref: Ref<HTMLDivElement>
  /** The slot that is pointed at, or else the item. */
  slot?: number
  item?: string
}

/** What goes with the pointer: the stack that it holds, or else a tooltip. */
export function Follower({ ref, slot = SLOTS.cursor, item }: FollowerProps) {
  const held = useShownSlot(SLOTS.cursor)
  const pointed = useSlot(slot) ?? (item ? { item, count: 1 } : null)
  return (
    <div ref={ref} className="bw-follower">
      <div
        className="bw-held"
        role="status"
        aria-label={held.stack ? strings.holding(stackName(held.stack)) : undefined}
      >
        {held.stack && <StackPicture stack={held.stack} />}
      </div>
      {!held.stack && !held.isPreview && pointed && <Tooltip stack={pointed} />}
    </div>
  )
}
