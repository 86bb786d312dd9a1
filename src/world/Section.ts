import { SECTION_CELLS } from './coords'

/** A section as it crosses to another thread. */
export interface SectionData {
  /** The block states that the cells refer to. */
  palette: Uint16Array
  /** Bits a cell: 0 (every cell is `palette[0]`), 1, 2, 4, 8 or 16, so no cell straddles two words. */
  bits: number
  /** Palette indices in `cellIndex` order, lowest bits first. */
  words: Int32Array
}

export const bitsForPalette = (length: number) => [0, 1, 2, 4, 8].find((bits) => length <= 1 << bits) ?? 16
export const wordsForBits = (bits: number) => Math.max(1, (SECTION_CELLS * bits) / 32)

const scratchStates = new Uint16Array(SECTION_CELLS)
const scratchIndices = new Uint16Array(SECTION_CELLS)
/** For each state, its palette index plus one. All zero between calls. */
const paletteSlots = new Uint16Array(2 ** 16)

/** 32³ block states, packed against a palette. */
export class Section implements SectionData {
  palette: Uint16Array
  bits: number
  words: Int32Array

  /** Takes over the arrays of `data` without copying them. */
  constructor({ palette, bits, words }: SectionData) {
    this.palette = palette
    this.bits = bits
    this.words = words
  }

  static uniform(state: number) {
    return new Section({ palette: Uint16Array.of(state), bits: 0, words: new Int32Array(1) })
  }

  /** Packs one state a cell, with the palette in order of first use. */
  static fromStates(states: Uint16Array) {
    const palette: number[] = []
    const indices = scratchIndices
    let previous = -1
    let index = 0
    for (let cell = 0; cell < SECTION_CELLS; cell++) {
      const state = states[cell]
      if (state !== previous) {
        index = (paletteSlots[state] ||= palette.push(state)) - 1
        previous = state
      }
      indices[cell] = index
    }
    for (const state of palette) paletteSlots[state] = 0
    const bits = bitsForPalette(palette.length)
    return new Section({ palette: Uint16Array.from(palette), bits, words: pack(indices, bits) })
  }

  get(cell: number) {
    return this.palette[this.paletteIndexAt(cell)]
  }

  paletteIndexAt(cell: number) {
    const bit = cell * this.bits
    return (this.words[bit >> 5] >>> bit) & ((1 << this.bits) - 1)
  }

  set(cell: number, state: number) {
    let index = this.palette.indexOf(state)
    if (index < 0) {
      if (this.palette.length === Math.min(1 << this.bits, SECTION_CELLS)) return this.repackWith(cell, state)
      index = this.palette.length
      this.palette = Uint16Array.of(...this.palette, state)
    }
    const bit = cell * this.bits
    const mask = (1 << this.bits) - 1
    this.words[bit >> 5] = (this.words[bit >> 5] & ~(mask << bit)) | (index << bit)
  }

  toStates(states = new Uint16Array(SECTION_CELLS)) {
    for (let cell = 0; cell < SECTION_CELLS; cell++) states[cell] = this.get(cell)
    return states
  }

  clone() {
    return new Section({ palette: this.palette.slice(), bits: this.bits, words: this.words.slice() })
  }

  /** The same blocks, without the palette entries that edits have left unused. */
  compacted() {
    return Section.fromStates(this.toStates(scratchStates))
  }

  /** The cells in which `other` holds another state. */
  differences(other: Section) {
    const cells: number[] = []
    for (let cell = 0; cell < SECTION_CELLS; cell++) if (this.get(cell) !== other.get(cell)) cells.push(cell)
    return cells
  }

  private repackWith(cell: number, state: number) {
    this.toStates(scratchStates)[cell] = state
    Object.assign(this, Section.fromStates(scratchStates))
  }
}

function pack(indices: Uint16Array, bits: number) {
  const words = new Int32Array(wordsForBits(bits))
  if (bits === 0) return words
  for (let at = 0, cell = 0; at < words.length; at++) {
    let word = 0
    for (let shift = 0; shift < 32; shift += bits) word |= indices[cell++] << shift
    words[at] = word
  }
  return words
}

/** The buffers to transfer along with sections. */
export const buffersOf = (sections: readonly SectionData[]) => sections.map(({ words }) => words.buffer as ArrayBuffer)
