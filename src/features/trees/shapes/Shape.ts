import type { Vec3 } from '../../../world/coords'

/** No part of a shape lies further than this from its origin, along x or z. */
export const SHAPE_REACH = 7

export interface Cell extends Vec3 {
  block: string
  /** Steps to the nearest log, which is 0 for a log. */
  distance: number
  /** The index of the neighbour that is one step nearer to a log, or -1 for a log. */
  parent: number
}

/** A pod, or a strand of vine that hangs `length` blocks down from its place. */
export interface Hanging extends Vec3 {
  block: string
  length: number
  /** The index of the cell that holds it. */
  parent: number
}

/** A tree. Its origin is the lowest log of its trunk, or the north-western one of four. */
export interface Shape {
  cells: readonly Cell[]
  hangings: readonly Hanging[]
}

/**
 * Gives a test of whether a cell, by its index, is part of the tree where something may be in its way.
 * A leaf is left out with any leaf between it and its log, so every leaf that stands has its true distance.
 */
export function standingCells({ cells }: Shape, isFree: (cell: Cell) => boolean) {
  const known = new Int8Array(cells.length)
  return function stands(index: number): boolean {
    const cell = cells[index]
    return (known[index] ||= cell.parent < 0 || (isFree(cell) && stands(cell.parent)) ? 1 : -1) > 0
  }
}
