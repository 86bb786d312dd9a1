import type { Vec3 } from '../coords'
import { PLOT_SIZE, PLOTS } from './ground'

/*
 * The world is looked at along +x, -x, +z and -z. In each of those views, a line of sight has a bearing and a slope:
 * how far it goes sideways and up for each block of depth. Bearings are cut into wedges, and depth into rows of plots.
 */
const WEDGES = 160
/** A little over 45°, so that a box on the border between two views fits into one. */
const WIDEST_BEARING = 1.25
const WEDGES_PER_BEARING = WEDGES / 2 / WIDEST_BEARING
/** Ground beyond these hides too little to be worth the time. */
const ROWS = 56
const NO_GROUND = new Uint16Array(PLOTS * PLOTS * 2)

/** The bottom and the top of each plot in a row. */
const slabs = new Uint16Array(Math.ceil((ROWS + 2) * WIDEST_BEARING + 2) * 4)

/** Knows what the ground hides from an eye: hills hide the valleys behind them, and a cave's roof the land above. */
export class Skyline {
  private readonly eye = { x: NaN, y: 0, z: 0 }
  /** For each view, row and wedge, the lowest and highest slope of a stretch that is hidden from that row on. */
  private readonly views: Float32Array[] = []
  /** The depth of each view's first row, or 0 until a box is looked for in it. */
  private readonly firstDepths = new Float64Array(4)

  constructor(private readonly groundAt: (cx: number, cz: number) => Uint16Array | undefined) {}

  lookFrom({ x, y, z }: Vec3) {
    const { eye } = this
    if (x !== eye.x || y !== eye.y || z !== eye.z) this.forget()
    Object.assign(eye, { x, y, z })
  }

  /** Call it when the ground changes. */
  forget() {
    this.firstDepths.fill(0)
  }

  /** Whether every line from the eye to a box passes through the ground. Its corners are given from the eye. */
  hides(box: Float64Array) {
    const x = box[0] + box[3]
    const z = box[2] + box[5]
    const axis = Math.abs(x) > Math.abs(z) ? 0 : 2
    const isBackwards = (axis === 0 ? x : z) < 0
    const view = axis + +isBackwards
    const near = isBackwards ? -box[axis + 3] : box[axis]
    const row = Math.min(Math.floor((near - (this.firstDepths[view] || this.survey(view))) / PLOT_SIZE), ROWS - 1)
    if (row < 0) return false

    const perNear = 1 / near
    const perFar = 1 / (isBackwards ? -box[axis] : box[axis + 3])
    const left = box[2 - axis]
    const right = box[5 - axis]
    const first = Math.floor(left * (left < 0 ? perNear : perFar) * WEDGES_PER_BEARING + WEDGES / 2)
    const last = Math.floor(right * (right > 0 ? perNear : perFar) * WEDGES_PER_BEARING + WEDGES / 2)
    if (first < 0 || last >= WEDGES) return false
    const low = box[1] * (box[1] < 0 ? perNear : perFar)
    const high = box[4] * (box[4] > 0 ? perNear : perFar)
    const hidden = this.views[view]
    for (let at = (row * WEDGES + first) * 2, end = (row * WEDGES + last) * 2; at <= end; at += 2)
      if (high >= hidden[at + 1] || low <= hidden[at]) return false
    return true
  }

  /** Works a view out row by row, at the middle of each, starting beyond the eye's own. Gives the first one's depth. */
  private survey(view: number) {
    const hidden = (this.views[view] ??= new Float32Array(ROWS * WEDGES * 2))
    const isAlongX = view < 2
    const step = view & 1 ? -1 : 1
    const { x, y, z } = this.eye
    const ahead = (isAlongX ? x : z) / PLOT_SIZE
    const across = (isAlongX ? z : x) / PLOT_SIZE
    const firstRow = Math.floor(ahead) + step
    const firstDepth = (firstRow + 0.5 - ahead) * step

    hidden.fill(-Infinity, 0, WEDGES * 2)
    for (let row = 0; row < ROWS; row++) {
      const depth = firstDepth + row
      const leftmost = Math.floor(across - depth * WIDEST_BEARING)
      this.readRow(isAlongX, firstRow + row * step, leftmost, Math.floor(across + depth * WIDEST_BEARING))
      const perDepth = 1 / (depth * PLOT_SIZE)
      const start = across - depth * WIDEST_BEARING - leftmost
      const width = depth / WEDGES_PER_BEARING
      const behind = row > 0 ? WEDGES * 2 : 0

      for (let wedge = 0, at = row * WEDGES * 2, plot = 0; wedge < WEDGES; wedge++, at += 2) {
        let bottom = slabs[plot * 2]
        let top = slabs[plot * 2 + 1]
        for (const last = (start + (wedge + 1) * width) | 0; plot < last;) {
          plot++
          bottom = Math.max(bottom, slabs[plot * 2])
          top = Math.min(top, slabs[plot * 2 + 1])
        }
        let low = hidden[at - behind]
        let high = hidden[at + 1 - behind]
        const ownLow = (bottom - y) * perDepth
        const ownHigh = (top - y) * perDepth
        // Of two stretches that do not touch, the upper is kept: the land goes on above it.
        if (top > bottom && ownHigh >= low) {
          if (ownLow < low || ownLow > high) low = ownLow
          if (ownHigh > high) high = ownHigh
        }
        hidden[at] = low
        hidden[at + 1] = high
      }
    }
    return (this.firstDepths[view] = firstDepth * PLOT_SIZE)
  }

  private readRow(isAlongX: boolean, row: number, first: number, last: number) {
    const [rowStep, plotStep] = isAlongX ? [2, PLOTS * 2] : [PLOTS * 2, 2]
    let ground: Uint16Array = NO_GROUND
    for (let plot = first, at = 0; plot <= last; plot++, at += 2) {
      if (plot === first || (plot & 7) === 0)
        ground = (isAlongX ? this.groundAt(row >> 3, plot >> 3) : this.groundAt(plot >> 3, row >> 3)) ?? NO_GROUND
      const from = (row & 7) * rowStep + (plot & 7) * plotStep
      slabs[at] = ground[from]
      slabs[at + 1] = ground[from + 1]
    }
  }
}
