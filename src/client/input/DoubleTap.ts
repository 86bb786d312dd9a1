const WINDOW_MS = 300

export class DoubleTap {
  private lastTap = -Infinity

  /** Records a tap, and says whether it was the second of a pair. */
  tap(now: number) {
    const isDouble = now - this.lastTap <= WINDOW_MS
    this.lastTap = isDouble ? -Infinity : now
    return isDouble
  }
}
