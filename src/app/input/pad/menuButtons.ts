import type { PlayerHandle } from '../../../client/GameHandle'
import type { PadButton } from '../../../client/input/gamepad'
import { modulo } from '../../../world/math'
import { SLOTS } from '../../../world/player/inventory'
import { focusedIn, focusOn, groupStartsIn, isAdjustable, isTextField, scopeOf, tabsIn } from './focus'

type PadPrompt =
  | 'choose'
  | 'type'
  | 'adjust'
  | 'take'
  | 'put'
  | 'split'
  | 'putOne'
  | 'quickMove'
  | 'takeStack'
  | 'layOut'
  | 'layOutAll'
  | 'drop'
  | 'dropStack'
  | 'tabs'
  | 'section'
  | 'back'

export interface MenuButton {
  /** Two buttons go back and forth. */
  buttons: readonly PadButton[]
  prompt: PadPrompt
  /** `step` is -1 for the first of two buttons, and otherwise 1. */
  run?(step: number): void
}

const offer = (prompt: PadPrompt, buttons: PadButton | PadButton[], run?: MenuButton['run']): MenuButton => ({
  prompt,
  buttons: [buttons].flat(),
  run,
})

function onSlot(player: PlayerHandle, slot: number) {
  const [isHolding, isFilled] = [player.slot(SLOTS.cursor), player.slot(slot)]
  const puts = isHolding && slot !== SLOTS.result
  return [
    (isHolding || isFilled) && offer(puts ? 'put' : 'take', 'PadA', () => player.clickSlot(slot)),
    (isHolding || isFilled) &&
      slot !== SLOTS.result &&
      offer(puts ? 'putOne' : 'split', 'PadX', () => player.clickSlot(slot, { button: 'right' })),
    isFilled && offer('quickMove', 'PadY', () => player.clickSlot(slot, { shift: true })),
    ...(isFilled && !isHolding ? dropping(player, slot) : []),
  ]
}

const dropping = (player: PlayerHandle, slot: number) => [
  offer('drop', 'PadRT', () => player.drop({ slot })),
  offer('dropStack', 'PadRS', () => player.drop({ slot, all: true })),
]

function onControl(control: HTMLElement) {
  const click = (type: string, init: MouseEventInit) => () =>
    control.dispatchEvent(new MouseEvent(type, { bubbles: true, ...init }))
  const [plain, shifted] = [() => control.click(), click('click', { shiftKey: true })]
  if (isAdjustable(control)) return [offer('adjust', ['PadLeft', 'PadRight'])]
  if (isTextField(control)) return [offer('type', 'PadA')]
  if (control.dataset.recipe) return [offer('layOut', 'PadA', plain), offer('layOutAll', 'PadY', shifted)]
  if (!control.dataset.item) return [offer('choose', 'PadA', plain)]
  return [
    offer('take', 'PadA', plain),
    offer('takeStack', 'PadX', click('auxclick', { button: 1 })),
    offer('quickMove', 'PadY', shifted),
  ]
}

function acrossScreen(scope: Element, focused: HTMLElement | undefined) {
  const tabs = tabsIn(scope)
  function turnTab(step: number) {
    const chosen = tabs.findIndex((tab) => tab.matches(':checked, [aria-selected=true]'))
    const tab = tabs[modulo(chosen + step, tabs.length)]
    tab.click()
    if (tabs.includes(focused!)) focusOn(tab)
  }
  function jump(step: number) {
    const groups = groupStartsIn(scope)
    const own = groups.findIndex(({ group }) => group.contains(focused ?? null))
    focusOn(groups[modulo(own + step, groups.length)]?.start)
  }
  return [
    tabs.length > 0 && offer('tabs', ['PadLB', 'PadRB'], turnTab),
    scope.querySelector('.bw-slots') && offer('section', tabs.length > 0 ? 'PadLT' : ['PadLB', 'PadRB'], jump),
  ]
}

/** What the buttons do where the focus is. The prompts list the same, so they cannot disagree. */
export function menuButtons(root: Element, player: PlayerHandle | undefined) {
  const scope = scopeOf(root)
  const focused = focusedIn(scope)
  const slot = focused?.dataset.slot
  return [
    ...(player && slot ? onSlot(player, Number(slot)) : focused ? onControl(focused) : []),
    ...(player?.slot(SLOTS.cursor) ? dropping(player, SLOTS.cursor) : []),
    ...acrossScreen(scope, focused),
  ].filter(Boolean) as MenuButton[]
}
