import {
  decodeSection,
  encodeSection,
  regionPrefix,
  sectionRecordKey,
  sectionRecordKeys,
  type StateNames,
} from '../storage/records'
import type { WorldStore } from '../storage/WorldStore'
import type { ColumnPosition, SectionPosition } from '../world/coords'
import type { Section } from '../world/Section'

/** Reads and encodes the changed sections of one dimension. */
export class SavedSections {
  /** The keys stored in each region met so far, so that untouched columns cost no read. */
  private readonly regions = new Map<string, Promise<Set<string>>>()

  constructor(
    private readonly store: WorldStore,
    private readonly dimension: string,
    private readonly names: StateNames,
  ) {}

  /** From the bottom up, with null for each section that was never changed. */
  async read(column: ColumnPosition): Promise<(Section | null)[]> {
    const stored = await this.keysNear(column)
    const keys = sectionRecordKeys(this.dimension, column)
    if (!keys.some((key) => stored.has(key))) return keys.map(() => null)
    return (await this.store.read(keys)).map((bytes) => (bytes ? decodeSection(bytes, this.names) : null))
  }

  toRecord(position: SectionPosition, section: Section): [string, Uint8Array] {
    const key = sectionRecordKey(this.dimension, position)
    void this.keysNear(position).then((stored) => stored.add(key))
    return [key, encodeSection(section, this.names)]
  }

  private keysNear(column: ColumnPosition) {
    const prefix = regionPrefix(this.dimension, column)
    let keys = this.regions.get(prefix)
    if (!keys) this.regions.set(prefix, (keys = this.store.keys(prefix).then((list) => new Set(list))))
    return keys
  }
}
