import { SLOTS } from '../../world/player/inventory'
import type { Input } from '../Controls'

export type KeyAction =
  | keyof Input
  | 'inventory'
  | 'drop'
  | 'swapHands'
  | 'chat'
  | 'command'
  | 'menu'
  | 'toggleHud'
  | 'toggleDebug'
  | 'cycleMode'

/**
 * By `KeyboardEvent.code`, so keys keep their place on any layout. None uses Ctrl, since Ctrl+W closes the tab.
 * The digits 1 to 9 choose a hotbar slot.
 */
export const KEY_BINDINGS: Readonly<Record<string, KeyAction | undefined>> = {
  KeyW: 'forward',
  KeyS: 'back',
  KeyA: 'left',
  KeyD: 'right',
  Space: 'jump',
  ShiftLeft: 'sneak',
  ShiftRight: 'sneak',
  KeyR: 'sprint',
  KeyE: 'inventory',
  KeyQ: 'drop',
  KeyF: 'swapHands',
  KeyT: 'chat',
  Slash: 'command',
  Escape: 'menu',
  F1: 'toggleHud',
  F3: 'toggleDebug',
  F4: 'cycleMode',
}

/** The hotbar slot that a key chooses, if any. */
export const slotOfKey = (code: string) => (/^Digit[1-9]$/.test(code) ? Number(code.at(-1)) - 1 : undefined)

/** The slot that a key swaps with in a screen: one of the hotbar, or the off-hand. */
export const handSlotOfKey = (code: string) => (KEY_BINDINGS[code] === 'swapHands' ? SLOTS.offhand : slotOfKey(code))

/** Whether a key belongs to an input method, as does the Enter that confirms a candidate. Safari says so only by 229. */
export const isComposing = (event: KeyboardEvent) => event.isComposing || event.keyCode === 229

export const isTyping = ({ target }: Event) =>
  target instanceof HTMLElement &&
  (target.isContentEditable ||
    target.matches('textarea, select, input:not([type=range], [type=radio], [type=checkbox])'))
