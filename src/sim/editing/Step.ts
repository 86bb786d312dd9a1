import { cellIndex, sectionKey, type SectionPosition, type Vec3 } from '../../world/coords'
import { Section, wordsForBits } from '../../world/Section'
import type { Inscription } from '../BlockEntityType'
import { KEEP, type Pattern } from './Pattern'

interface Snapshot extends SectionPosition {
  /** `KEEP` where nothing has changed. */
  states: Section
  data: Map<number, Inscription | null>
}

/**
 * What one edit has replaced, and so the pattern that takes it back. It holds only block data that has left the world
 * for it, and never a copy, so no item can come back that is also somewhere else.
 */
export class Step implements Pattern<Snapshot> {
  readonly parts: Snapshot[] = []
  private readonly byKey = new Map<number, Snapshot>()
  /** Beside its sections. Each step starts with some, which limits their number. */
  private otherBytes = 2 ** 16

  constructor(
    readonly dimension: string,
    /** What it overwrites drops nothing. */
    public isBulk = false,
    readonly isExact = false,
  ) {}

  get bytes() {
    return this.parts.reduce((sum, { states }) => sum + states.words.byteLength, this.otherBytes)
  }

  /** A block is about to change. */
  note(x: number, y: number, z: number, state: number) {
    const { states } = this.snapshotAt(x, y, z)
    const cell = cellIndex(x, y, z)
    if (states.get(cell) === KEEP) states.set(cell, state)
  }

  /** A block's data, or the lack of any, is about to give way. */
  keep({ x, y, z }: Vec3, entry: Inscription | null, offset: number) {
    const { data } = this.snapshotAt(x, y, z)
    const slot = cellIndex(x, y, z) + offset
    if (data.has(slot)) return
    data.set(slot, entry)
    this.otherBytes += JSON.stringify(entry).length
  }

  stateAt(x: number, y: number, z: number, { states }: Snapshot) {
    return states.get(cellIndex(x, y, z))
  }

  dataAt({ x, y, z }: Vec3, { data }: Snapshot, offset: number) {
    return data.get(cellIndex(x, y, z) + offset)
  }

  private snapshotAt(x: number, y: number, z: number) {
    const key = sectionKey(x >> 5, y >> 5, z >> 5)
    let snapshot = this.byKey.get(key)
    if (snapshot) return snapshot
    const states = new Section({ palette: Uint16Array.of(KEEP), bits: 1, words: new Int32Array(wordsForBits(1)) })
    this.byKey.set(key, (snapshot = { cx: x >> 5, sy: y >> 5, cz: z >> 5, states, data: new Map() }))
    this.parts.push(snapshot)
    return snapshot
  }
}
