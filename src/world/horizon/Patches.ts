import { distanceToSquare } from './Rings'
import { spacingOf } from './tracts'

/** The horizon is drawn in squares of this many samples a side. */
export const PATCH_SIZE = 8
/** A patch of boxes has a top, two walls and their joint for each sample, and a smooth one only the top. */
const PATCH_TRIANGLES = { boxes: 8 * PATCH_SIZE ** 2, smooth: 2 * PATCH_SIZE ** 2 }
export const MAX_TRIANGLES = 400_000
/** A level starts to turn into the next at this share of its radius. */
export const MORPH_FROM = 0.78

export type PatchKind = keyof typeof PATCH_TRIANGLES

/** What decides the patches. Squares are given by their lowest corner, from the eye, and their size. */
export interface Outlook {
  /** Not negative. */
  eye: { x: number; z: number }
  /** How far each level may reach. */
  radii: readonly number[]
  /** Boxes have turned into slopes at this distance. */
  boxesWithin: number
  sees(x: number, z: number, size: number): boolean
  /** How much of a square, with its borders, the near terrain covers. */
  coverOf(x: number, z: number, size: number): 'none' | 'some' | 'all'
}

class PatchList {
  /** For each patch, the x and z of its first sample, and its level. */
  readonly places: Float32Array
  length = 0

  constructor(readonly triangles: number) {
    this.places = new Float32Array(3 * Math.floor(MAX_TRIANGLES / triangles))
  }
}

/** Chooses the patches of a view, nearest first, within the budget of triangles. */
export class Patches {
  readonly lists = { boxes: new PatchList(PATCH_TRIANGLES.boxes), smooth: new PatchList(PATCH_TRIANGLES.smooth) }
  /** How far each level does reach. */
  readonly radii: number[] = []
  triangles = 0
  /** Below 1 while a view is so wide that finer levels must end sooner. */
  detail = 1

  choose(outlook: Outlook) {
    if (this.triangles < 0.9 * MAX_TRIANGLES) this.detail = Math.min(1, this.detail + 0.004)
    for (this.list(outlook); this.triangles > MAX_TRIANGLES; this.list(outlook)) this.detail *= 0.97
  }

  private list(outlook: Outlook) {
    const { radii, lists } = this
    const { eye } = outlook
    const root = outlook.radii.length - 1
    radii[root] = outlook.radii[root]
    // A level's patches must all end before the next one starts to change, or the two would not meet.
    for (let level = root - 1; level >= 0; level--) {
      const room = radii[level + 1] * MORPH_FROM - Math.SQRT2 * PATCH_SIZE * spacingOf(level + 1)
      radii[level] = Math.max(0, Math.min(outlook.radii[level] * this.detail, room))
    }

    this.triangles = lists.boxes.length = lists.smooth.length = 0
    // A square this large around the eye's own holds all, and dividing it visits the nearest first.
    const top = root + 5
    const size = PATCH_SIZE * spacingOf(top)
    const [i, j] = [Math.round(eye.x / size), Math.round(eye.z / size)]
    this.divide(outlook, top, i - 1, j - 1)
  }

  /** Visits four squares, from `i`, `j` onwards. */
  private divide(outlook: Outlook, level: number, i: number, j: number) {
    const size = PATCH_SIZE * spacingOf(level)
    const nearest = +(outlook.eye.x > (i + 1) * size) | (+(outlook.eye.z > (j + 1) * size) << 1)
    for (let n = 0; n < 4; n++) this.visit(outlook, level, i + ((n ^ nearest) & 1), j + ((n ^ nearest) >> 1))
  }

  private visit(outlook: Outlook, level: number, i: number, j: number) {
    const { radii } = this
    const size = PATCH_SIZE * spacingOf(level)
    const x = i * size - outlook.eye.x
    const z = j * size - outlook.eye.z
    const distance = distanceToSquare(x, z, size)
    if (distance >= radii[radii.length - 1] || !outlook.sees(x, z, size)) return
    if (level >= radii.length) return this.divide(outlook, level - 1, 2 * i, 2 * j)
    const cover = outlook.coverOf(x, z, size)
    if (cover === 'all') return
    if (level > 0 && distance < radii[level - 1]) return this.divide(outlook, level - 1, 2 * i, 2 * j)

    // Only boxes have the walls that close the gap to the near terrain.
    const list = cover === 'some' || distance < outlook.boxesWithin ? this.lists.boxes : this.lists.smooth
    if ((this.triangles += list.triangles) > MAX_TRIANGLES) return
    const at = 3 * list.length++
    list.places[at] = i * PATCH_SIZE
    list.places[at + 1] = j * PATCH_SIZE
    list.places[at + 2] = level
  }
}
