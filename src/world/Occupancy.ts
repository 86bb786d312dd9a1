import { CLEAR, EMPTY, FLUID, MODEL, OPAQUE } from './blocks/kinds'
import { SECTION_ROWS, SECTION_SIZE } from './coords'
import { repeated, type Section } from './Section'

/** Shared by every section with no cell, or nothing but cells, of a kind. Never written. */
export const NO_CELLS = new Int32Array(SECTION_ROWS)
export const ALL_CELLS = new Int32Array(SECTION_ROWS).fill(-1)

/** For each kind of block, one bit a cell of a section: row `y * 32 + z`, bit `x`. */
export type Occupancy = Int32Array[]

const scratch = new Int32Array(EMPTY * SECTION_ROWS)

export function measureOccupancy(section: Section, kinds: Uint8Array): Occupancy {
  const { words, bits } = section
  const paletteKinds = section.palette.map((state) => kinds[state])
  const present = paletteKinds.reduce((set, kind) => set | (1 << kind), 0)
  const byKind = (rows: (kind: number) => Int32Array) =>
    [OPAQUE, CLEAR, FLUID, MODEL].map((kind) => (present & (1 << kind) ? rows(kind) : NO_CELLS))
  if ((present & (present - 1)) === 0) return byKind(() => ALL_CELLS)

  const mask = (1 << bits) - 1
  const cellsPerWord = (32 / bits) | 0
  const wordCells = (-1 >>> (32 - cellsPerWord)) | 0
  const wordOfOnes = repeated(1, bits)
  // A row is gathered in registers, as the three bits of each cell's kind.
  const rows = scratch
  for (let row = 0, at = 0; row < SECTION_ROWS; row++) {
    let ones = 0
    let twos = 0
    let empty = 0
    for (let x = 0; x < SECTION_SIZE; at++) {
      let word = words[at]
      // Most words hold a single block, and are settled in one step.
      const isSingle = word === Math.imul(word & mask, wordOfOnes)
      const cells = isSingle ? wordCells : 1
      const step = isSingle ? cellsPerWord : 1
      for (const end = x + cellsPerWord; x < end; x += step, word >>= bits) {
        const kind = paletteKinds[word & mask]
        if (kind === OPAQUE) continue
        ones |= (cells & -(kind & 1)) << x
        twos |= (cells & -((kind >> 1) & 1)) << x
        empty |= (cells & -(kind >> 2)) << x
      }
    }
    rows[OPAQUE * SECTION_ROWS + row] = ~(ones | twos | empty)
    rows[CLEAR * SECTION_ROWS + row] = ones & ~twos
    rows[FLUID * SECTION_ROWS + row] = twos & ~ones
    rows[MODEL * SECTION_ROWS + row] = ones & twos
  }
  return byKind((kind) => rows.slice(kind * SECTION_ROWS, (kind + 1) * SECTION_ROWS))
}

/** Records that a cell has changed from one kind to another. */
export function updateOccupancy(occupancy: Occupancy, cell: number, from: number, to: number) {
  if (from === to) return
  for (const kind of [from, to]) {
    if (kind === EMPTY) continue
    if (occupancy[kind] === NO_CELLS || occupancy[kind] === ALL_CELLS) occupancy[kind] = occupancy[kind].slice()
    occupancy[kind][cell >> 5] ^= 1 << cell
  }
}

export const hasCell = (rows: Int32Array, cell: number) => ((rows[cell >> 5] >>> cell) & 1) === 1

export const isVacant = (occupancy: Occupancy) => occupancy.every((rows) => rows === NO_CELLS)
