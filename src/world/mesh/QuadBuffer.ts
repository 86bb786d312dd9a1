import { SPREAD_LEVELS } from '../light/levels'
import { OPENNESS_SHIFT, QUAD_WORDS } from './quadFormat'
import { CORNER_OPENNESS_SHIFT } from './shade'

const OPENNESS = 3 << CORNER_OPENNESS_SHIFT

/** The light word for two corner shades. */
export const lightWord = (lowU: number, highU: number) => (lowU & SPREAD_LEVELS) | ((highU & SPREAD_LEVELS) << 4)

/** The bits that four corner shades add to the look word. */
export const opennessBits = (a: number, b: number, c: number, d: number) =>
  ((a & OPENNESS) | ((b & OPENNESS) << 2) | ((c & OPENNESS) << 4) | ((d & OPENNESS) << 6)) <<
  (OPENNESS_SHIFT - CORNER_OPENNESS_SHIFT)

/** Collects quads, and keeps its memory from one section to the next. */
export class QuadBuffer {
  words = new Int32Array(1 << 14)
  /** In words. */
  length = 0

  get count() {
    return this.length / QUAD_WORDS
  }

  /** Makes room for that many more quads. This may replace `words`. */
  reserve(quads: number) {
    const needed = this.length + quads * QUAD_WORDS
    if (needed <= this.words.length) return
    const grown = new Int32Array(needed * 2)
    grown.set(this.words)
    this.words = grown
  }

  push(place: number, look: number, lowLight: number, highLight: number) {
    this.reserve(1)
    const { words, length } = this
    words[length] = place
    words[length + 1] = look
    words[length + 2] = lowLight
    words[length + 3] = highLight
    this.length += QUAD_WORDS
  }
}
