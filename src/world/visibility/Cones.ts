/** Keeps a division defined when a box holds the eye. */
const TINY = 1e-9

const nearest = (min: number, max: number) => (min > 0 ? min : max < 0 ? -max : 0)
const furthest = (min: number, max: number) => Math.max(-min, max)
/** The largest share that a coordinate of at most `value` can have, when the other two add up to within a range. */
const mostShare = (value: number, least: number, most: number) =>
  value >= 0 ? (value + TINY) / (value + least + TINY) : value / (most - value)

/**
 * Sets of directions from the eye. Each is bounded by the share that x, y and z have of `|x| + |y| + |z|`, which
 * unlike angles needs no trigonometry and never wraps around. A cone is six upper bounds: on x, -x, y, -y, z and -z.
 */
export class Cones {
  private bounds = new Float64Array(6 * 1024)
  private length = 0

  clear() {
    this.length = 0
  }

  /** Makes cones that hold every direction or none, and gives the first. Each next one is 6 further. */
  add(count: number, isFull: boolean) {
    const first = this.length
    this.length += count * 6
    if (this.length > this.bounds.length) {
      const grown = new Float64Array(this.length * 2)
      grown.set(this.bounds)
      this.bounds = grown
    }
    for (let at = first; at < this.length; at++) this.bounds[at] = isFull ? 1 : -Infinity
    return first
  }

  isEmpty(cone: number) {
    return this.bounds[cone] === -Infinity
  }

  /** Sets `target` to the part of `cone` that passes through a box around the eye. False if there is none. */
  narrow(target: number, cone: number, box: Float64Array) {
    const { bounds } = this
    const least = nearest(box[0], box[3]) + nearest(box[1], box[4]) + nearest(box[2], box[5])
    const most = furthest(box[0], box[3]) + furthest(box[1], box[4]) + furthest(box[2], box[5])
    for (let axis = 0; axis < 3; axis++) {
      const min = box[axis]
      const max = box[axis + 3]
      const othersLeast = Math.max(0, least - nearest(min, max))
      const othersMost = most - furthest(min, max)
      const high = (bounds[target + axis * 2] = Math.min(
        bounds[cone + axis * 2],
        mostShare(max, othersLeast, othersMost),
      ))
      const low = (bounds[target + axis * 2 + 1] = Math.min(
        bounds[cone + axis * 2 + 1],
        mostShare(-min, othersLeast, othersMost),
      ))
      if (high + low < 0) return false
    }
    return true
  }

  /** Widens `target` to hold `cone` too. */
  include(target: number, cone: number) {
    for (let i = 0; i < 6; i++) this.bounds[target + i] = Math.max(this.bounds[target + i], this.bounds[cone + i])
  }
}
