import type { Input } from '../client/Controls'
import { isComposing, isTyping, KEY_BINDINGS, slotOfKey } from '../client/input/bindings'
import { DoubleTap } from '../client/input/DoubleTap'
import { lockPointer } from '../client/input/pointerLock'
import { SpikeFilter } from '../client/input/SpikeFilter'
import { WheelSteps } from '../client/input/WheelSteps'
import type { UiState } from '../client/stores'
import { modulo } from '../world/math'
import { HOTBAR_SLOTS, SLOTS } from '../world/player/inventory'
import type { App } from './App'

const RADIANS_PER_PIXEL = 0.0025
const [LEFT_BUTTON, MIDDLE_BUTTON] = [0, 1]

const isInWorld = ({ phase, screen }: UiState) => phase === 'playing' && screen === null

/** The keyboard and mouse of one game. It listens on the game's root, so it hears keys only while that has focus. */
export class DomInput {
  private readonly stopped = new AbortController()
  private readonly spikes = new SpikeFilter()
  private readonly wheel = new WheelSteps()
  private readonly forwardTaps = new DoubleTap()
  /** What each key or button that is down is holding. */
  private readonly held = new Map<string, (keyof Input)[]>()
  private isEscapeDown = false

  constructor(
    private readonly root: HTMLElement,
    private readonly app: App,
  ) {
    const options = { signal: this.stopped.signal, passive: false }
    root.addEventListener('keydown', (event) => this.keyDown(event), options)
    root.addEventListener('keyup', (event) => this.keyUp(event), options)
    root.addEventListener('mousedown', (event) => this.mouseDown(event), options)
    root.addEventListener('mouseup', ({ button }) => this.release(`Mouse${button}`), options)
    root.addEventListener('mousemove', (event) => this.mouseMove(event), options)
    root.addEventListener('wheel', (event) => this.scroll(event), options)
    root.addEventListener('contextmenu', (event) => isTyping(event) || event.preventDefault(), options)
    root.addEventListener('focusout', () => this.releaseAll(), options)
    window.addEventListener('blur', () => this.releaseAll(), options)
    document.addEventListener('visibilitychange', () => this.releaseAll(), options)
    document.addEventListener('pointerlockchange', () => this.lockChanged(), options)
    const unsubscribe = app.stores.ui.subscribe((ui, before) => this.uiChanged(ui, before))
    this.stopped.signal.addEventListener('abort', unsubscribe)
  }

  dispose() {
    this.stopped.abort()
    if (this.isLocked) document.exitPointerLock()
  }

  private get ui() {
    return this.app.stores.ui.getState()
  }

  private get isLocked() {
    return this.root.ownerDocument.pointerLockElement === this.root
  }

  /** The session, with its ticks brought up to now so that an input counts from this moment. */
  private get session() {
    const { world } = this.app.sessions.getState()
    world?.ticker.advance()
    return world
  }

  private uiChanged(ui: UiState, before: UiState) {
    if (ui.screen === before.screen && ui.phase === before.phase) return
    // The focused control is about to go, and focus would leave the game with it.
    const hasFocus = this.root.contains(document.activeElement)
    if (hasFocus) this.root.focus({ preventScroll: true })
    this.releaseAll()
    if (!isInWorld(ui)) {
      if (this.isLocked) document.exitPointerLock()
    } else if (hasFocus && !this.isEscapeDown && (before.phase === 'playing' || this.app.opensByChoice)) {
      void lockPointer(this.root)
    }
  }

  private lockChanged() {
    const { isLocked } = this
    if (isLocked === this.ui.isPointerLocked) return
    this.app.stores.ui.setState({ isPointerLocked: isLocked })
    this.releaseAll()
    if (isLocked && !isInWorld(this.ui)) document.exitPointerLock()
    if (!isLocked && isInWorld(this.ui)) this.app.show('pause')
  }

  private keyDown(event: KeyboardEvent) {
    const { app, ui } = this
    if (isComposing(event) || event.ctrlKey || event.metaKey) return
    const action = KEY_BINDINGS[event.code] ?? (event.key === '/' ? 'command' : undefined)
    const slot = slotOfKey(event.code)
    const worksInScreen =
      action === 'menu' || (action === 'inventory' && (ui.screen === 'inventory' || ui.screen === 'block'))
    if (isTyping(event) && action !== 'menu') return
    if (!(isInWorld(ui) || worksInScreen) || (!action && slot === undefined)) return
    // Alt+F4 closes the window.
    if (action === 'cycleMode' && event.altKey) return
    event.preventDefault()
    if (event.repeat && action !== 'drop') return

    switch (action) {
      case undefined:
        return this.session?.handle.player.selectSlot(slot!)
      case 'menu':
        this.isEscapeDown = true
        return app.back()
      case 'inventory':
        return app.show(ui.screen ? null : 'inventory')
      case 'drop':
        return this.session?.handle.player.drop({ all: event.shiftKey })
      case 'swapHands':
        return this.session?.handle.player.swapSlots(app.stores.inventory.getState().selectedSlot, SLOTS.offhand)
      case 'chat':
        return app.show('chat')
      case 'command':
        return app.show('chat', '/')
      case 'cycleMode':
        return app.cycleMode()
      case 'toggleHud':
        return app.stores.ui.setState({ showsHud: !ui.showsHud })
      case 'toggleDebug':
        return app.stores.ui.setState({ showsDebug: !ui.showsDebug })
      default:
        return this.press(
          event.code,
          action === 'forward' && this.forwardTaps.tap(event.timeStamp) ? [action, 'sprint'] : [action],
        )
    }
  }

  private keyUp({ code }: KeyboardEvent) {
    // On a Mac, keys that go up while Cmd is down send no event.
    if (code.startsWith('Meta')) return this.releaseAll()
    if (code !== 'Escape' || !this.isEscapeDown) return this.release(code)
    // A lock taken while Esc is still down would be ended by that same key.
    this.isEscapeDown = false
    if (isInWorld(this.ui)) void lockPointer(this.root)
  }

  private mouseDown(event: MouseEvent) {
    if (!isInWorld(this.ui)) return
    const { target, button, metaKey } = event
    if (!this.isLocked) {
      // A host's own overlay keeps its clicks.
      if (target === this.root || target instanceof HTMLCanvasElement) void lockPointer(this.root)
      return
    }
    event.preventDefault()
    const controls = this.session?.client.controls
    if (button === MIDDLE_BUTTON) return controls?.pickTarget()
    if (button > 2) return
    this.press(`Mouse${button}`, [button === LEFT_BUTTON && !metaKey ? 'dig' : 'use'])
    controls?.useHands()
  }

  private mouseMove({ movementX, movementY }: MouseEvent) {
    const controls = this.app.sessions.getState().world?.client.controls
    if (!this.isLocked || !controls) return
    const [x, y] = this.spikes.filter([movementX, movementY])
    const scale = RADIANS_PER_PIXEL * this.app.stores.settings.getState().sensitivity
    controls.setLook({ yaw: controls.look.yaw - x * scale, pitch: controls.look.pitch - y * scale })
  }

  private scroll(event: WheelEvent) {
    const player = this.isLocked ? this.session?.handle.player : undefined
    if (!player) return
    event.preventDefault()
    const step = this.wheel.step(event)
    if (step !== 0) player.selectSlot(modulo(player.selectedSlot + step, HOTBAR_SLOTS))
  }

  private press(source: string, inputs: (keyof Input)[]) {
    this.held.set(source, inputs)
    this.send(inputs)
  }

  private release(source: string) {
    const inputs = this.held.get(source) ?? []
    this.held.delete(source)
    this.send(inputs)
  }

  private releaseAll() {
    for (const source of this.held.keys()) this.release(source)
  }

  /** An input is down while anything holds it. */
  private send(inputs: (keyof Input)[]) {
    const down = [...this.held.values()].flat()
    this.session?.handle.player.setInput(Object.fromEntries(inputs.map((input) => [input, down.includes(input)])))
  }
}
