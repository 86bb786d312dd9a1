import { SECTION_ROWS, SECTION_SIZE } from '../coords'
import { DOWN, EAST, NORTH, SOUTH, UP, WEST } from '../faces'
import { lowestBit } from '../math'
import { ALL_CELLS, NO_CELLS } from '../Occupancy'

/*
 * A hollow is a connected part of a section that can be seen through. It is described by six numbers, one for each
 * side of the section: zero if it does not reach that side, and else the rectangle that bounds its opening there.
 *
 *   vvvvvv uuuuuu vvvvvv uuuuuu      the far ends and the near ends, along the face's u and v axes, from 0 to 32
 */
export type Hollows = number[]

export const packOpening = (minU: number, minV: number, maxU: number, maxV: number) =>
  minU | (minV << 6) | (maxU << 12) | (maxV << 18)
export const openingMinU = (opening: number) => opening & 63
export const openingMinV = (opening: number) => (opening >> 6) & 63
export const openingMaxU = (opening: number) => (opening >> 12) & 63
export const openingMaxV = (opening: number) => opening >> 18

const WHOLE_SIDE = packOpening(0, 0, SECTION_SIZE, SECTION_SIZE)
export const ALL_OPEN: Hollows = new Array(6).fill(WHOLE_SIDE)

/** Any more are counted as one, which can only make more of the world seem visible. */
const MAX_HOLLOWS = 16
const LAST = SECTION_SIZE - 1
const MAX_RUNS = (SECTION_ROWS * SECTION_SIZE) / 2

// Scratch space. A run is an unbroken stretch of open cells in one row.
const runBits = new Int32Array(MAX_RUNS)
const parents = new Int32Array(MAX_RUNS)
const firstRunOfRow = new Int32Array(SECTION_ROWS + 1)
const hollowOfRoot = new Int8Array(MAX_RUNS)

function rootOf(run: number) {
  while (parents[run] !== run) run = parents[run] = parents[parents[run]]
  return run
}

function joinWithRow(run: number, row: number) {
  for (let other = firstRunOfRow[row]; other < firstRunOfRow[row + 1]; other++)
    if (runBits[other] & runBits[run]) parents[rootOf(run)] = rootOf(other)
}

/** Finds the hollows of a section that reach its sides, from its rows of opaque cells. */
export function findHollows(opaque: Int32Array): Hollows {
  if (opaque === NO_CELLS) return ALL_OPEN
  if (opaque === ALL_CELLS) return []

  let runs = 0
  for (let row = 0; row < SECTION_ROWS; row++) {
    firstRunOfRow[row] = runs
    for (let open = ~opaque[row]; open !== 0; runs++) {
      const rest = open & (open + (open & -open))
      runBits[runs] = open ^ rest
      parents[runs] = runs
      open = rest
      if (row & LAST) joinWithRow(runs, row - 1)
      if (row >= SECTION_SIZE) joinWithRow(runs, row - SECTION_SIZE)
    }
  }
  firstRunOfRow[SECTION_ROWS] = runs

  const hollows: Hollows = []
  hollowOfRoot.fill(-1, 0, runs)
  function widen(run: number, face: number, minU: number, maxU: number, v: number) {
    const root = rootOf(run)
    if (hollowOfRoot[root] < 0) {
      if (hollows.length < MAX_HOLLOWS * 6) hollows.push(0, 0, 0, 0, 0, 0)
      hollowOfRoot[root] = hollows.length / 6 - 1
    }
    const at = hollowOfRoot[root] * 6 + face
    const old = hollows[at] || packOpening(minU, v, maxU, v + 1)
    hollows[at] = packOpening(
      Math.min(openingMinU(old), minU),
      Math.min(openingMinV(old), v),
      Math.max(openingMaxU(old), maxU),
      Math.max(openingMaxV(old), v + 1),
    )
  }

  for (let row = 0; row < SECTION_ROWS; row++) {
    const y = row >> 5
    const z = row & LAST
    for (let run = firstRunOfRow[row]; run < firstRunOfRow[row + 1]; run++) {
      const start = lowestBit(runBits[run])
      const end = SECTION_SIZE - Math.clz32(runBits[run])
      if (end === SECTION_SIZE) widen(run, EAST, z, z + 1, y)
      if (start === 0) widen(run, WEST, z, z + 1, y)
      if (y === 0 || y === LAST) widen(run, y === 0 ? DOWN : UP, start, end, z)
      if (z === 0 || z === LAST) widen(run, z === 0 ? NORTH : SOUTH, start, end, y)
    }
  }
  return hollows
}
