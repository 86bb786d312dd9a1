import { useMemo, useRef, useState, type MouseEvent, type PointerEvent } from 'react'
import { useGame } from '../../app/hooks'
import { SLOTS } from '../../world/player/inventory'
import type { Button } from '../../world/screens/Handling'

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
  /** The slot that the last press took from, if it did. */
  const takenFrom = useRef<number>(undefined)

  function press(slot: number, button: Button, { shiftKey }: PointerEvent) {
    if (shiftKey || button === 'middle') return player.clickSlot(slot, { button, shift: button !== 'middle' })
    if (player.slot(SLOTS.cursor) && slot !== SLOTS.result) return setDrag({ button, slots: [slot] })
    player.clickSlot(slot, { button })
    takenFrom.current = slot
  }

  function onMouseDown(event: MouseEvent) {
    // The middle button would start scrolling, and a click outside would take the focus from the dialog.
    if (buttonOf(event) === 'middle' || isOutside(event)) event.preventDefault()
    // Only mouse events count clicks. This one follows the press that has just begun a drag.
    if (event.detail !== 2 || dragging.current?.button !== 'left' || dragging.current.slots[0] !== takenFrom.current)
      return
    setDrag(null)
    player.gather()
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

  function onPointerOver({ target, buttons }: PointerEvent) {
    const [now, slot] = [dragging.current, slotOf(target)]
    // The button went up outside the game.
    if (now && buttons === 0) setDrag(null)
    else if (now && slot !== undefined && !now.slots.includes(slot)) setDrag({ ...now, slots: [...now.slots, slot] })
  }

  function onPointerUp({ target, pointerType }: PointerEvent) {
    const [ended, slot, from] = [dragging.current, slotOf(target), takenFrom.current]
    setDrag(null)
    if (ended || pointerType === 'touch') takenFrom.current = undefined
    if (ended?.slots.length === 1) player.clickSlot(ended.slots[0], { button: ended.button })
    else if (ended) player.spread(ended.slots, ended.button)
    // A finger carries a stack to where it lifts.
    else if (
      pointerType === 'touch' &&
      from !== undefined &&
      slot !== undefined &&
      slot !== from &&
      player.slot(SLOTS.cursor)
    )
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
  const onPointerCancel = () => setDrag(null)
  return { preview, handlers: { onPointerDown, onMouseDown, onPointerOver, onPointerUp, onPointerCancel, onClick } }
}
