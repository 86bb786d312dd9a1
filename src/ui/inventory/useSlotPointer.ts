import { useMemo, useRef, useState, type MouseEvent, type PointerEvent } from 'react'
import { useGame } from '../../app/hooks'
import { SLOTS } from '../../world/player/inventory'
import type { Button } from '../../world/screens/Handling'

const DOUBLE_CLICK_MS = 300

export const buttonOf = ({ button }: MouseEvent): Button | undefined => (['left', 'middle', 'right'] as const)[button]

/** A click that no pointer made, as from Enter. */
const isFromKeyboard = ({ detail }: MouseEvent) => detail === 0

const isOutside = ({ target }: MouseEvent) => (target as Element).matches('.bw-screen')

/** The number of the slot that an element is or lies in. */
export function slotOf(target: EventTarget | null) {
  const slot = (target as Element | null)?.closest<HTMLElement>('[data-slot]')?.dataset.slot
  return slot === undefined ? undefined : Number(slot)
}

interface Drag {
  button: Button
  slots: readonly number[]
}

/** Clicks and drags on slots. An empty pointer takes when it is pressed, and a full one puts when it is let go. */
export function useSlotPointer() {
  const { player } = useGame()
  const [drag, showDrag] = useState<Drag | null>(null)
  // Pointer events can come faster than React renders.
  const dragging = useRef<Drag | null>(null)
  const setDrag = (next: Drag | null) => showDrag((dragging.current = next))
  const lastTaken = useRef<{ slot: number; time: number } | null>(null)

  function press(slot: number, button: Button, { shiftKey, timeStamp }: PointerEvent) {
    const taken = lastTaken.current
    lastTaken.current = null
    if (shiftKey || button === 'middle') return player.clickSlot(slot, { button, shift: button !== 'middle' })
    if (!player.slot(SLOTS.cursor) || slot === SLOTS.result) {
      if (button === 'left') lastTaken.current = { slot, time: timeStamp }
      return player.clickSlot(slot, { button })
    }
    if (button === 'left' && taken?.slot === slot && timeStamp - taken.time < DOUBLE_CLICK_MS) return player.gather()
    setDrag({ button, slots: [slot] })
  }

  function onPointerDown(event: PointerEvent) {
    const [target, button] = [event.target as Element, buttonOf(event)]
    const slot = slotOf(target)
    if (!button) return
    if (slot !== undefined) {
      // A finger is captured by the slot that it lands on, and could not be dragged over others.
      if (event.pointerType === 'touch') target.releasePointerCapture(event.pointerId)
      press(slot, button, event)
    } else if (isOutside(event) && button !== 'middle') player.drop({ slot: SLOTS.cursor, all: button === 'left' })
  }

  function onPointerOver({ target }: PointerEvent) {
    const [now, slot] = [dragging.current, slotOf(target)]
    if (now && slot !== undefined && !now.slots.includes(slot)) setDrag({ ...now, slots: [...now.slots, slot] })
  }

  function onPointerUp({ target, pointerType }: PointerEvent) {
    const [ended, slot, taken] = [dragging.current, slotOf(target), lastTaken.current]
    setDrag(null)
    if (ended?.slots.length === 1) player.clickSlot(ended.slots[0], { button: ended.button })
    else if (ended) player.spread(ended.slots, ended.button)
    // A finger carries a stack to where it lifts.
    else if (pointerType === 'touch' && taken && slot !== undefined && slot !== taken.slot && player.slot(SLOTS.cursor))
      player.clickSlot(slot)
  }

  function onClick(event: MouseEvent) {
    const slot = slotOf(event.target)
    if (slot !== undefined && isFromKeyboard(event)) player.clickSlot(slot, { shift: event.shiftKey })
  }

  const preview = useMemo(
    () => (drag && drag.slots.length > 1 ? player.previewSpread(drag.slots, drag.button) : null),
    [player, drag],
  )
  const handlers = {
    onPointerDown,
    onPointerOver,
    onPointerUp,
    onClick,
    onPointerLeave: () => setDrag(null),
    // The middle button would start scrolling, and a click outside would take the focus from the dialog.
    onMouseDown: (event: MouseEvent) => (buttonOf(event) === 'middle' || isOutside(event)) && event.preventDefault(),
  }
  return { preview, handlers }
}
