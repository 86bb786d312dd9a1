import { isInView, nextInDirection, type Direction } from '../../../client/input/spatial'

const CONTROLS = ':is(button, input, select, textarea):not(:disabled), a[href], summary, [tabindex="0"]:not(.blockwild)'
/** Where the focus starts, by preference: as the screen says, in the creative picker, or on the hotbar. */
const STARTS = ['[data-autofocus]', '.bw-picker [data-item]', '[data-slot="0"]']

const controlsIn = (scope: Element) =>
  [...scope.querySelectorAll<HTMLElement>(CONTROLS)].filter(
    (control) => control.checkVisibility({ visibilityProperty: true }) && !control.closest('[inert]'),
  )

/** The control in a part of the page that has the focus. */
export function focusedIn(scope: Element) {
  const focused = document.activeElement as HTMLElement
  return scope.contains(focused) && focused.matches(CONTROLS) ? focused : undefined
}

/** What the gamepad moves about in: the topmost dialog, or for a screen that has none, its layer. */
export const scopeOf = (root: Element) =>
  [...root.querySelectorAll('[role=dialog], [role=alertdialog], dialog[open]')].at(-1) ??
  focusedIn(root)?.closest('.bw-layer') ??
  [...root.querySelectorAll('.bw-layer')].findLast((layer) => layer.querySelector(CONTROLS)) ??
  root

export function focusOn(control: HTMLElement | undefined) {
  control?.focus({ preventScroll: true, focusVisible: true })
  // A slider's name comes into view with it.
  ;(control?.closest('label') ?? control)?.scrollIntoView({ block: 'nearest' })
}

export function focusFirst(scope: Element) {
  const controls = controlsIn(scope)
  const starts = [...STARTS, ':not([type=radio]), :checked']
  focusOn(starts.flatMap((start) => controls.find((control) => control.matches(start)) ?? [])[0])
}

export const isTextField = (target: EventTarget | null): target is HTMLInputElement | HTMLTextAreaElement =>
  target instanceof Element && target.matches(':is(input, textarea):read-write')

export const isAdjustable = (control: Element) => control.matches('[type=range], select')

/** The control that a direction leads to. */
export function neighbourOf(from: HTMLElement, direction: Direction, root: Element) {
  const controls = controlsIn(scopeOf(root))
  // Left and right are taken on a slider, so up and down go in reading order, or a second column could not be reached.
  return isAdjustable(from)
    ? controls[controls.indexOf(from) + direction[1]]
    : nextInDirection(from, direction, controls, root)
}

/** Moves a slider or a list of options by one step, as its arrow keys do. */
export function adjust(control: HTMLElement, step: number) {
  if (control instanceof HTMLSelectElement) {
    if (control.options[control.selectedIndex + step]) control.selectedIndex += step
  } else (control as HTMLInputElement).stepUp(step)
  for (const type of ['input', 'change']) control.dispatchEvent(new Event(type, { bubbles: true }))
}

/** A screen's tabs, or the choices that it starts with, which serve as tabs. */
export function tabsIn(scope: Element) {
  const list = scope.querySelector('[role=tablist]') ?? scope.querySelector(CONTROLS)?.closest('[role=radiogroup]')
  return list ? controlsIn(list) : []
}

/** The first control in view of each grid of slots. */
export const groupStartsIn = (scope: Element) =>
  [...scope.querySelectorAll('.bw-slots, .bw-slot[data-slot]:not(.bw-slots *)')].flatMap((group) => {
    const start = [group, ...group.children].find((cell) => cell.matches(CONTROLS) && isInView(cell, scope))
    return start?.checkVisibility() ? [{ group, start: start as HTMLElement }] : []
  })
