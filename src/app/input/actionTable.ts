import type { Input } from '../../client/Controls'
import { nextPerspective, type UiState, type Views } from '../../client/uiState'
import { modulo } from '../../world/math'
import { HOTBAR_SLOTS, SLOTS } from '../../world/player/inventory'
import type { App } from '../App'
import { saveScreenshot } from '../screenshots'
import type { Session } from '../Session'

export const ACTION_GROUPS = ['movement', 'looking', 'hands', 'hotbar', 'building', 'game'] as const

export const isInWorld = ({ phase, screen }: UiState) => phase === 'playing' && screen === null

export interface ActionRow {
  group: (typeof ACTION_GROUPS)[number]
  /**
   * The default keys, by `KeyboardEvent.code` so that they keep their place on any layout, and mouse buttons.
   * None is Ctrl, since Ctrl+W closes the tab.
   */
  keys: readonly string[]
  /** The player's input that is down while this is. */
  holds?: keyof Input
  /** Where the view turns while this is down: to the left and up are positive. */
  looks?: readonly [yaw: number, pitch: number]
  /** What a press does in an open world. */
  play?(world: Session, app: App): unknown
  /** What a press does, with or without a world. */
  run?(app: App): unknown
  /** What its release does. */
  end?(app: App): unknown
  /** Where it works besides in play. */
  worksIn?(ui: UiState): boolean
  /** Where this is false it works nowhere, and its key is left to the browser. */
  isOffered?(ui: UiState): boolean
  /** A key that stays down does it again and again. */
  repeats?: boolean
}

const row = (group: ActionRow['group'], keys: string, effect: Omit<ActionRow, 'group' | 'keys'>): ActionRow => ({
  group,
  keys: keys.match(/\w+/g) ?? [],
  ...effect,
})

const anywhere = () => true
const hand = (holds: 'dig' | 'use', keys: string) =>
  row('hands', keys, { holds, play: ({ client }) => client.controls.useHands() })
const slot = (number: number) =>
  row('hotbar', `Digit${number}`, { play: ({ handle }) => handle.player.selectSlot(number - 1) })
const slotStep = (step: number, keys: string) =>
  row('hotbar', keys, {
    play: ({ handle: { player } }) => player.selectSlot(modulo(player.selectedSlot + step, HOTBAR_SLOTS)),
  })
const toggle = (name: 'showsHud' | 'showsDebug', keys: string) =>
  row('game', keys, { run: ({ stores }) => stores.ui.setState((ui) => ({ [name]: !ui[name] })) })

const blockStep = (step: number, keys: string) =>
  row('hotbar', keys, { play: ({ handle }) => handle.player.cycleBlock(step), repeats: true })
const view = (name: keyof Views, keys: string, isOffered?: ActionRow['isOffered']) =>
  row('looking', keys, { run: (app) => app.setViews({ [name]: !app.stores.ui.getState().views[name] }), isOffered })
const whileDebugging = (ui: UiState) => ui.showsDebug
const followZoom = (app: App): void => app.setViews({ zoom: app.actions.isHeld('zoom') })

/** The builder takes it while there is a ghost. */
const ghostMove = (keys: string) => row('building', keys, { repeats: true })
const retrace = (way: 'undo' | 'redo', keys: string) =>
  row('building', keys, { play: ({ handle, builder }) => handle.player.mode === 'creative' && builder.retrace(way) })

/** Everything that a key, a button or a finger can do. A new action is a row here, and its name in the strings. */
export const ACTIONS = {
  forward: row('movement', 'KeyW', { holds: 'forward' }),
  back: row('movement', 'KeyS', { holds: 'back' }),
  left: row('movement', 'KeyA', { holds: 'left' }),
  right: row('movement', 'KeyD', { holds: 'right' }),
  jump: row('movement', 'Space', { holds: 'jump' }),
  sneak: row('movement', 'ShiftLeft ShiftRight', {
    holds: 'sneak',
    play: ({ client }, { company }): unknown => client.isAway && company.watch(null),
  }),
  sprint: row('movement', 'KeyR', { holds: 'sprint' }),
  alongAxes: row('movement', 'KeyX', { holds: 'alongAxes' }),

  dig: hand('dig', 'Mouse0 Enter'),
  use: hand('use', 'Mouse2 KeyG'),
  pick: row('hands', 'Mouse1 KeyB', { play: ({ client }) => client.controls.pickTarget() }),
  drop: row('hands', 'KeyQ', {
    play: ({ handle }, { actions }): void => handle.player.drop({ all: actions.isHeld('sneak') }),
    repeats: true,
  }),
  swapHands: row('hands', 'KeyF', {
    play: ({ handle: { player } }) => player.swapSlots(player.selectedSlot, SLOTS.offhand),
  }),
  inventory: row('hands', 'KeyE', {
    run: (app) => app.show(app.stores.ui.getState().screen ? null : 'inventory'),
    worksIn: ({ screen }) => screen === 'inventory' || screen === 'block',
  }),
  mark: row('hands', 'Backquote', { play: ({ handle }) => handle.player.mark() }),
  switchLight: row('hands', 'KeyJ', { play: ({ handle }) => handle.player.switchLight() }),

  lookLeft: row('looking', 'ArrowLeft', { looks: [1, 0] }),
  lookRight: row('looking', 'ArrowRight', { looks: [-1, 0] }),
  lookUp: row('looking', 'ArrowUp', { looks: [0, 1] }),
  lookDown: row('looking', 'ArrowDown', { looks: [0, -1] }),
  zoom: row('looking', 'KeyC', { run: followZoom, end: followZoom }),
  orthographic: view('orthographic', 'KeyV'),
  chunkBorders: view('chunkBorders', 'F6', whileDebugging),
  wireframe: view('wireframe', 'F7', whileDebugging),
  chunkAlone: view('chunkAlone', 'F8', whileDebugging),

  slot1: slot(1),
  slot2: slot(2),
  slot3: slot(3),
  slot4: slot(4),
  slot5: slot(5),
  slot6: slot(6),
  slot7: slot(7),
  slot8: slot(8),
  slot9: slot(9),
  nextSlot: slotStep(1, 'WheelDown'),
  previousSlot: slotStep(-1, 'WheelUp'),
  nextBlock: blockStep(1, 'BracketRight'),
  previousBlock: blockStep(-1, 'BracketLeft'),

  building: row('building', 'KeyN', {
    run: (app) => app.show(app.stores.ui.getState().screen ? null : 'building'),
    worksIn: ({ screen }) => screen === 'building',
  }),
  undo: retrace('undo', 'KeyZ'),
  redo: retrace('redo', 'KeyY'),
  ghostLeft: ghostMove('KeyH'),
  ghostRight: ghostMove('KeyK'),
  ghostAway: ghostMove('KeyU'),
  ghostNearer: ghostMove('KeyM'),
  ghostUp: ghostMove('PageUp Equal'),
  ghostDown: ghostMove('PageDown Minus'),

  menu: row('game', 'Escape', { run: (app) => app.back(), worksIn: anywhere }),
  chat: row('game', 'KeyT', { run: (app) => app.show('chat') }),
  command: row('game', 'Slash', { run: (app) => app.show('chat', '/') }),
  players: row('game', 'Tab', {
    run: ({ company }) => company.pressList(),
    end: ({ company }) => company.releaseList(),
  }),
  achievements: row('game', 'KeyL', {
    run: (app) => app.show(app.stores.ui.getState().screen ? null : 'achievements'),
    worksIn: ({ screen }) => screen === 'achievements',
  }),
  watch: row('game', 'KeyO', { run: ({ company }) => company.watchNext('main') }),
  watchInset: row('game', 'KeyP', {
    run: ({ company, actions }): void => (actions.isHeld('sneak') ? company.watch(null) : company.watchNext('inset')),
  }),
  toggleHud: toggle('showsHud', 'F1'),
  screenshot: row('game', 'F2', {
    play: ({ handle }, app) => saveScreenshot(app, handle.world.name),
    worksIn: ({ phase }) => phase === 'playing',
  }),
  toggleDebug: toggle('showsDebug', 'F3'),
  cycleMode: row('game', 'F4', { run: (app) => app.cycleMode() }),
  cyclePerspective: row('game', 'F5', {
    run: ({ stores }) => stores.ui.setState(({ perspective }) => ({ perspective: nextPerspective(perspective) })),
    // Also in menus, where the key would otherwise reload the page.
    worksIn: ({ phase }) => phase === 'playing',
  }),
  fullscreen: row('game', 'F11', {
    run: ({ fullscreen }) => fullscreen.set(!fullscreen.isOn),
    worksIn: anywhere,
    isOffered: (ui) => ui.fullscreen !== 'unavailable',
  }),
}

export type GameAction = keyof typeof ACTIONS

export const ACTION_NAMES = Object.keys(ACTIONS) as GameAction[]

export function worksNow(action: GameAction, ui: UiState) {
  const { worksIn, isOffered } = ACTIONS[action]
  return isOffered?.(ui) !== false && (isInWorld(ui) || Boolean(worksIn?.(ui)))
}
