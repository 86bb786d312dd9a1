/** In pixels. A mouse reports at least this for one notch. */
const NOTCH = 40

/** Turns wheel events into steps: one for a notch, however large, while a trackpad's small deltas add up. */
export class WheelSteps {
  private gathered = 0

  step({ deltaX, deltaY, deltaMode }: Pick<WheelEvent, 'deltaX' | 'deltaY' | 'deltaMode'>) {
    // With Shift held, browsers report the wheel as sideways.
    const delta = deltaY || deltaX
    if (Math.sign(delta) === -Math.sign(this.gathered)) this.gathered = 0
    this.gathered += deltaMode === 0 ? delta : delta * NOTCH
    if (Math.abs(this.gathered) < NOTCH) return 0
    this.gathered = 0
    return Math.sign(delta)
  }
}
