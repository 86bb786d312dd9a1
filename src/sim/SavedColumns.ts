import {
  columnRecordKey,
  decodeExtras,
  decodeSection,
  encodeExtras,
  encodeSection,
  EXTRAS,
  regionPrefix,
  type Extras,
  type StateNames,
} from '../storage/records'
import { NO_RECORD, type WorldStore } from '../storage/WorldStore'
import { COLUMN_SECTIONS, type ColumnPosition, type SectionPosition } from '../world/coords'
import type { Section } from '../world/Section'

const PARTS = [EXTRAS, ...Array.from({ length: COLUMN_SECTIONS }, (_, sy) => sy)] as const
/** A client may ask for columns anywhere, so not every region can be remembered. */
const MAX_REGIONS = 4096

/** A record's bytes, or the way to them. */
export type Draft = Uint8Array | (() => Uint8Array)
export const bytesOf = (draft: Draft) => (typeof draft === 'function' ? draft() : draft)

/** Reads and encodes what has changed in the columns of one dimension. */
export class SavedColumns {
  /** The keys stored in each region met lately, so that untouched columns cost no read. */
  private readonly regions = new Map<string, Promise<Set<string>>>()
  /** Likewise for the regions that have been written to. They stay, since the store may not have all of it yet. */
  private readonly written = new Map<string, Promise<Set<string>>>()

  constructor(
    private readonly store: WorldStore,
    private readonly dimension: string,
    private readonly names: StateNames,
  ) {}

  /** `changed` runs from the bottom up, with null for each section that was never changed. */
  async read(column: ColumnPosition) {
    const stored = await this.keysNear(column)
    const keys = PARTS.map((part) => columnRecordKey(this.dimension, column, part))
    const [extras, ...sections] = keys.some((key) => stored.has(key))
      ? await this.store.read(keys)
      : keys.map(() => undefined)
    return {
      changed: sections.map((bytes) => (bytes ? decodeSection(bytes, this.names) : null)),
      extras: extras ? decodeExtras(extras) : {},
    }
  }

  /** The section as it is now. A copy costs far less than its bytes, which are made when they are first asked for. */
  sectionRecord(position: SectionPosition, section: Section) {
    const copy = section.clone()
    let bytes: Uint8Array | undefined
    return this.record(position, position.sy, () => (bytes ??= encodeSection(copy, this.names)))
  }

  extrasRecord(column: ColumnPosition, extras: Extras) {
    return this.record(column, EXTRAS, encodeExtras(extras))
  }

  private record(column: ColumnPosition, part: (typeof PARTS)[number], bytes: Draft): [string, Draft] {
    const key = columnRecordKey(this.dimension, column, part)
    const keys = this.keysNear(column)
    this.written.set(regionPrefix(this.dimension, column), keys)
    void keys.then((stored) => (bytes === NO_RECORD ? stored.delete(key) : stored.add(key)))
    return [key, bytes]
  }

  private keysNear(column: ColumnPosition) {
    const prefix = regionPrefix(this.dimension, column)
    let keys = this.written.get(prefix) ?? this.regions.get(prefix)
    if (!keys) this.regions.set(prefix, (keys = this.store.keys(prefix).then((list) => new Set(list))))
    if (this.regions.size > MAX_REGIONS) this.regions.delete(this.regions.keys().next().value!)
    return keys
  }
}
