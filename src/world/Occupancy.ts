import { EMPTY } from './blocks/kinds'
import { SECTION_ROWS } from './coords'
import type { Section } from './Section'

/** Shared by every section with no cell, or nothing but cells, of a kind. Never written. */
export const NO_CELLS = new Int32Array(SECTION_ROWS)
export const ALL_CELLS = new Int32Array(SECTION_ROWS).fill(-1)

/** For each kind of block, one bit a cell of a section: row `y * 32 + z`, bit `x`. */
export type Occupancy = Int32Array[]

const scratch = new Int32Array((EMPTY + 1) * SECTION_ROWS)

export function measureOccupancy(section: Section, kinds: Uint8Array): Occupancy {
  const { words, bits } = section
  const paletteKinds = Uint8Array.from(section.palette, (state) => kinds[state])
  const present = new Set(paletteKinds)
  const byKind = (rows: (kind: number) => Int32Array) =>
    Array.from({ length: EMPTY }, (_, kind) => (present.has(kind) ? rows(kind) : NO_CELLS))
  if (present.size === 1) return byKind(() => ALL_CELLS)

  const mask = (1 << bits) - 1
  const cellsPerWord = 32 / bits
  const wordOfOnes = (0xffffffff / mask) | 0
  const wordCells = -1 >>> (32 - cellsPerWord)
  const rows = scratch.fill(0)
  for (let at = 0, cell = 0; at < words.length; at++, cell += cellsPerWord) {
    let word = words[at]
    const row = cell >> 5
    // Most words hold a single block, and are settled in one step.
    if (word === Math.imul(word & mask, wordOfOnes)) {
      rows[paletteKinds[word & mask] * SECTION_ROWS + row] |= wordCells << cell
      continue
    }
    for (let i = 0; i < cellsPerWord; i++, word >>>= bits)
      rows[paletteKinds[word & mask] * SECTION_ROWS + row] |= 1 << (cell + i)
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
