import type { KeyboardEvent } from 'react'
import type { PlayerHandle } from '../../client/GameHandle'
import { handSlotOfKey, KEY_BINDINGS } from '../../client/input/bindings'
import { slotOf } from './useSlotPointer'

const ARROWS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
}

/** How much further a slot counts for lying to the side of an arrow's direction. */
const SIDEWAYS_COST = 3

function centreOf(element: Element) {
  const { x, y, width, height } = element.getBoundingClientRect()
  return { x: x + width / 2, y: y + height / 2 }
}

/** Focuses the nearest slot in a direction. Within a list that scrolls, it keeps to that list while it can. */
function moveFocus(dialog: Element, from: Element, [dx, dy]: [number, number]) {
  const start = centreOf(from)
  function nearestIn(parent: Element | null) {
    const ahead = [...(parent?.querySelectorAll<HTMLElement>('.bw-slot') ?? [])].flatMap((slot) => {
      const { x, y } = centreOf(slot)
      const [along, across] = [(x - start.x) * dx + (y - start.y) * dy, (x - start.x) * dy + (y - start.y) * dx]
      return along > 1 ? [{ slot, cost: along + SIDEWAYS_COST * Math.abs(across) }] : []
    })
    return ahead.sort((a, b) => a.cost - b.cost).at(0)?.slot
  }
  const next = from.matches('.bw-slot')
    ? (nearestIn(from.closest('.bw-catalogue')) ?? nearestIn(dialog))
    : dialog.querySelector<HTMLElement>('[data-slot]')
  next?.focus()
}

/** Carries out what a key means among slots, and says whether it meant anything. */
export function handleSlotKey(player: PlayerHandle, event: KeyboardEvent, pointed: number | undefined) {
  const { code, shiftKey, repeat, target, currentTarget } = event
  const [arrow, hand, focused] = [ARROWS[code], handSlotOfKey(code), slotOf(target)]
  if (arrow) moveFocus(currentTarget, target as Element, arrow)
  else if (code === 'Space' && focused !== undefined) player.clickSlot(focused, { button: 'right' })
  else if (pointed === undefined) return false
  else if (KEY_BINDINGS[code] === 'drop') player.drop({ slot: pointed, all: shiftKey })
  else if (hand === undefined) return false
  else if (!repeat) player.swapSlots(pointed, hand)
  return true
}
