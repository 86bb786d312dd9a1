import { HeldTurn } from '../../client/input/HeldTurn'
import { patch } from '../../client/stores'
import { ZOOMED, type Device } from '../../client/uiState'
import type { App } from '../App'
import { ACTION_NAMES, ACTIONS, isInWorld, worksNow, type GameAction } from './actionTable'
import { Bindings } from './bindings'

/** What every device speaks: the keyboard and mouse, touch, a gamepad or a host's own controls. */
export interface GameInput {
  /**
   * Does an action, or holds it until `source` is released. A source is any name for one key, button or finger.
   * An action that does not work on the open screen does nothing, and a change of screen releases everything.
   */
  press(source: string, action: GameAction): void
  release(source: string): void
  releaseAll(): void
  /** Walks as a stick does, until it is changed or released: `x` to the right and `y` forward, from -1 to 1. */
  move(x: number, y: number): void
  /** Turns the view by so many radians. To the left and up are positive. While zooming, it turns less. */
  turn(yaw: number, pitch: number): void
  /** Says which device is in use. Hints follow it, and only the keyboard's mouse is locked. */
  useDevice(device: Device): void
}

export class Actions implements GameInput {
  /** What each source that is down is holding. */
  private readonly held = new Map<string, Set<GameAction>>()
  private readonly turns = [new HeldTurn((yaw) => this.turn(yaw, 0)), new HeldTurn((pitch) => this.turn(0, pitch))]

  constructor(private readonly app: App) {
    app.stores.ui.subscribe((ui, before) => {
      if (ui.screen !== before.screen || ui.phase !== before.phase) this.releaseAll()
    })
  }

  get bindings() {
    return new Bindings(this.app.stores.settings.getState().bindings)
  }

  private get ui() {
    return this.app.stores.ui.getState()
  }

  /** The session, with its ticks brought up to now so that an input counts from this moment. */
  private get session() {
    const { world } = this.app.sessions.getState()
    world?.ticker.advance()
    return world
  }

  readonly press = (source: string, action: GameAction) => {
    if (!ACTION_NAMES.includes(action))
      throw new Error(`Unknown action "${action}". Choose from ${ACTION_NAMES.join(', ')}.`)
    if (!worksNow(action, this.ui)) return
    const { group, holds, looks, play, run, end } = ACTIONS[action]
    if ((group === 'hands' || group === 'hotbar') && isInWorld(this.ui) && this.session?.client.isAway) return
    if (isInWorld(this.ui) && this.session?.builder.takes(action)) return
    if (holds || looks || end) {
      const actions = this.held.get(source) ?? new Set()
      if (actions.has(action)) return
      this.held.set(source, actions.add(action))
      this.send(action)
    }
    const { session } = this
    if (session) play?.(session, this.app)
    run?.(this.app)
  }

  readonly release = (source: string) => {
    const actions = this.held.get(source)
    this.held.delete(source)
    for (const action of actions ?? []) {
      this.send(action)
      ACTIONS[action].end?.(this.app)
    }
  }

  readonly releaseAll = () => {
    for (const source of this.held.keys()) this.release(source)
    this.move(0, 0)
  }

  readonly move = (x: number, y: number) => {
    if (isInWorld(this.ui) || (x === 0 && y === 0)) this.session?.handle.player.setStick(x, y)
  }

  readonly turn = (yaw: number, pitch: number) => {
    if (!Number.isFinite(yaw + pitch)) throw new Error('A turn is two finite numbers of radians.')
    const client = this.app.sessions.getState().world?.client
    if (!client || client.isAway || !isInWorld(this.ui)) return
    const { controls } = client
    const share = this.ui.views.zoom ? ZOOMED : 1
    controls.setLook({ yaw: controls.look.yaw + yaw * share, pitch: controls.look.pitch + pitch * share })
  }

  readonly useDevice = (device: Device) => patch(this.app.stores.ui, { device })

  /** An action is held while any source holds it. */
  isHeld(action: GameAction) {
    return [...this.held.values()].some((actions) => actions.has(action))
  }

  private lookDirection(axis: number) {
    const speed = this.app.stores.settings.getState().keyLookSpeed
    return (
      ACTION_NAMES.reduce((sum, name) => sum + (this.isHeld(name) ? (ACTIONS[name].looks?.[axis] ?? 0) : 0), 0) * speed
    )
  }

  private send(action: GameAction) {
    const { holds, looks } = ACTIONS[action]
    if (looks) this.turns.forEach((turn, axis) => turn.setDirection(this.lookDirection(axis)))
    if (holds) this.session?.handle.player.setInput({ [holds]: this.isHeld(action) })
  }
}
