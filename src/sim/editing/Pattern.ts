import { checkInWorld, columnsTouching, sectionOf, type SectionPosition, type Vec3 } from '../../world/coords'
import type { Inscription } from '../BlockEntityType'

/** In place of a state: the block stays as it is. */
export const KEEP = 2 ** 16 - 1
const MAX_EDIT_SECTIONS = 2048

/** What a bulk edit is to make of some sections. */
export interface Pattern<Part extends SectionPosition = SectionPosition> {
  readonly parts: readonly Part[]
  stateAt(x: number, y: number, z: number, part: Part): number
  /** Null takes a block's data away, and undefined leaves it. */
  dataAt?(position: Vec3, part: Part, offset: number): Inscription | null | undefined
  /** Some of that data is marks, which have the offset `MARKS_SLOT`. */
  readonly hasMarks?: boolean
  /** Circuits and fluids do not hear of it. */
  readonly isExact?: boolean
  /** Gives the last word on each block that has changed, once all are there. */
  finish?(position: Vec3): number
}

export interface Region {
  min: Vec3
  size: readonly [number, number, number]
  /** The sections that it touches, each column from the top down. */
  parts: SectionPosition[]
  has(x: number, y: number, z: number): boolean
}

export const cornersOf = (a: Vec3, b: Vec3) =>
  [Math.min, Math.max].map((pick) => ({ x: pick(a.x, b.x), y: pick(a.y, b.y), z: pick(a.z, b.z) }))

/** The box between two corners. It throws if no edit may cover that. */
export function regionBetween(a: Vec3, b: Vec3): Region {
  const [min, max] = cornersOf(a, b)
  checkInWorld(min)
  checkInWorld(max)
  const span = (axis: keyof Vec3) => sectionOf(max[axis]) - sectionOf(min[axis]) + 1
  const count = span('x') * span('y') * span('z')
  if (count > MAX_EDIT_SECTIONS)
    throw new Error(`That touches ${count} sections of 32×32×32 blocks. One edit may touch ${MAX_EDIT_SECTIONS}.`)
  return {
    min,
    size: [max.x - min.x + 1, max.y - min.y + 1, max.z - min.z + 1],
    parts: columnsTouching(min.x, min.z, max.x, max.z).flatMap((column) =>
      Array.from({ length: span('y') }, (_, i) => ({ ...column, sy: sectionOf(max.y) - i })),
    ),
    has: (x, y, z) => x >= min.x && x <= max.x && y >= min.y && y <= max.y && z >= min.z && z <= max.z,
  }
}

export const regionFrom = (min: Vec3, [width, height, depth]: Region['size']) =>
  regionBetween(min, { x: min.x + width - 1, y: min.y + height - 1, z: min.z + depth - 1 })
