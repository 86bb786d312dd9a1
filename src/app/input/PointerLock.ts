import { lockPointer } from '../../client/input/pointerLock'
import { patch } from '../../client/stores'
import type { UiState } from '../../client/uiState'
import type { App } from '../App'
import { isInWorld } from './actionTable'

/** Browsers log each refusal, so after this many only closing a screen asks again. */
const MAX_REFUSED_CLICKS = 5

/** Holds the mouse while the player is in the world, and pauses when the browser takes it back. */
export class PointerLock {
  /** A lock taken while Esc is still down would be ended by that same key. */
  isEscapeDown = false
  /** Something on this page has had the lock, so a refusal is only the wait after Esc. */
  private isPossible = false
  private refusedClicks = 0

  constructor(
    private readonly root: HTMLElement,
    private readonly app: App,
    signal: AbortSignal,
  ) {
    document.addEventListener('pointerlockchange', () => this.lockChanged(), { signal })
    root.addEventListener('focusout', (event) => this.focusLeft(event), { signal })
    const unsubscribe = app.stores.ui.subscribe((ui, before) => this.uiChanged(ui, before))
    signal.addEventListener('abort', () => {
      unsubscribe()
      this.unlock()
    })
  }

  get isLocked() {
    return document.pointerLockElement === this.root
  }

  private get ui() {
    return this.app.stores.ui.getState()
  }

  private get isWanted() {
    return isInWorld(this.ui) && this.ui.device === 'keyboard'
  }

  async lock() {
    if (this.isWanted && !this.isEscapeDown) await lockPointer(this.root)
  }

  /** For a click on the scene. Where there is no lock to be had, as in a sandboxed iframe, dragging takes its place. */
  async lockOrDrag() {
    const isHopeless = !this.isPossible && this.refusedClicks >= MAX_REFUSED_CLICKS
    if (!this.isWanted || isHopeless || (await lockPointer(this.root)) || this.isPossible) return
    this.refusedClicks++
    patch(this.app.stores.ui, { playsUnlocked: 'drag' })
  }

  /** The keys are gone, so the prompt to click comes back. */
  private focusLeft({ relatedTarget }: FocusEvent) {
    if (this.root.contains(relatedTarget as Node | null)) return
    this.isEscapeDown = false
    if (this.ui.playsUnlocked === 'keys') patch(this.app.stores.ui, { playsUnlocked: null })
  }

  private unlock() {
    if (this.isLocked) document.exitPointerLock()
  }

  private uiChanged(ui: UiState, before: UiState) {
    if (ui.device === 'touch') this.unlock()
    if (ui.screen === before.screen && ui.phase === before.phase) return
    // The focused control is about to go, and focus would leave the game with it.
    const hasFocus = this.root.contains(document.activeElement)
    if (hasFocus) this.root.focus({ preventScroll: true })
    if (!isInWorld(ui)) this.unlock()
    else if (hasFocus && (before.phase === 'playing' || this.app.opensByChoice)) void this.lock()
  }

  private lockChanged() {
    const { isLocked } = this
    if (document.pointerLockElement) this.isPossible = true
    if (this.isPossible && this.ui.playsUnlocked === 'drag') patch(this.app.stores.ui, { playsUnlocked: null })
    if (isLocked === this.ui.isPointerLocked) return
    this.app.stores.ui.setState({ isPointerLocked: isLocked, playsUnlocked: null })
    if (this.ui.device === 'touch') return
    this.app.actions.releaseAll()
    if (!isInWorld(this.ui)) this.unlock()
    else if (!isLocked) this.app.show('pause')
  }
}
