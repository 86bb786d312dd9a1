import * as v from 'valibot'
import type { BlockDataChanges } from '../protocol/messages'
import { AIR } from '../world/blocks/BlockRegistry'
import { hasTag, type BlockDefinition } from '../world/blocks/definition'
import { blockAt, isUnknownAt, stateAt } from '../world/BlockView'
import {
  columnKey,
  placeInColumn,
  samePosition,
  sectionOf,
  slotInColumn,
  type ColumnPosition,
  type Vec3,
} from '../world/coords'
import { isBlank, MARKS, MARKS_SLOT, offsetOf, type Marks } from '../world/marks'
import { memoised } from '../world/memoised'
import { check } from '../world/schemas'
import type { LivingWorld } from './behaviour'
import type { BlockEntityAccess, BlockEntityType, Inscription } from './BlockEntityType'
import type { ColumnKeeper } from './Columns'
import type { World } from './World'

const isInscribed = (type: BlockEntityType) => type.describe && !type.onRemoved && !type.tick

const slotOf = (position: Vec3, type: string) => slotInColumn(position) + offsetOf(type)

interface Entry {
  position: Vec3
  type: string
  data: unknown
}

interface ColumnEntries extends ColumnPosition {
  /** By `slotOf`. */
  entries: Map<number, Entry>
  awake: Set<Entry>
}

/** `slot, type, data` for each. */
const saved = v.array(v.tuple([v.pipe(v.number(), v.safeInteger()), v.string(), v.unknown()]))

/** The block entities of the open columns. Those of unknown types are saved again as they came. */
export class BlockEntities implements BlockEntityAccess, ColumnKeeper {
  readonly name = 'blockEntities'
  /** The described ones that have changed since clients last heard, by column and slot. */
  readonly news = new Map<number, ColumnPosition & { slots: Set<number> }>()
  private readonly columns = new Map<number, ColumnEntries>()
  /** For each state, whether it may have data. */
  readonly keepsData: boolean[]
  /** Until the first marks come, only the blocks that have a type of their own are watched. */
  hasMarks = false
  private removed: Entry[] = []

  constructor(
    private readonly world: World,
    private readonly types: ReadonlyMap<string, BlockEntityType>,
  ) {
    const { states, firstUnknown } = world.content.blocks
    const tags = [...types.values()].map(({ tag }) => tag)
    const hasData = memoised((block: BlockDefinition) => tags.some((tag) => hasTag(block, tag)))
    this.keepsData = states.map(({ id, block }) => id >= firstUnknown || hasData(block))
    world.columns.keepers.push(this)
    this.watch()
  }

  get lamps() {
    return this.world.lamps
  }

  has(position: Vec3) {
    return this.keepsData[stateAt(this.world, position)]
  }

  get<Data>(type: BlockEntityType<Data>, position: Vec3) {
    const state = blockAt(this.world, position)
    if (type.name === MARKS ? state.id === AIR : !hasTag(state, type.tag)) return undefined
    const entry = this.columnAt(position)?.entries.get(slotOf(position, type.name))
    return entry?.type === type.name ? (entry.data as Data) : type.initial
  }

  lastOf<Data>({ name }: BlockEntityType<Data>, position: Vec3) {
    const entry = this.removed.findLast((entry) => entry.type === name && samePosition(entry.position, position))
    return entry?.data as Data | undefined
  }

  set<Data>(type: BlockEntityType<Data>, position: Vec3, data: Data, { canWait = false } = {}) {
    if (this.get(type, position) === undefined)
      throw new Error(`There is no ${type.name} at ${Object.values(position).join(' ')}.`)
    if (this.types.get(type.name)?.isChecked) data = check(`The data of ${type.name}`, type.schema, data)
    const state = stateAt(this.world, position)
    if (isInscribed(type) && JSON.stringify(data) !== JSON.stringify(this.get(type, position)))
      this.world.blame.journal?.note(position.x, position.y, position.z, state, state)
    const column = this.put({ ...position }, type.name, data)
    this.world.markUnsaved(column, canWait)
    if (!canWait) this.world.circuit?.touch(position)
    if (type.describe) this.noteNews(column, slotOf(position, type.name))
    if (type.name === MARKS && isBlank(data as Marks)) this.remove(position, MARKS_SLOT)
  }

  inscriptionAt(position: Vec3): Inscription | undefined {
    for (const type of this.types.values()) {
      const data = type.name !== MARKS && isInscribed(type) && this.get(type, position)
      if (data) return [type.name, data]
    }
  }

  /** Puts an inscription back, if it still fits the block there. */
  inscribe(position: Vec3, [name, data]: Inscription) {
    const type = this.types.get(name)
    const read = type && this.get(type, position) !== undefined && v.safeParse(type.schema, data)
    if (read && read.success) this.set(type, position, read.output)
  }

  /** The type and the data that are kept for a block, whatever they are. The offset `MARKS_SLOT` gives its marks. */
  entryAt(position: Vec3, offset = 0): Inscription | null {
    const entry = this.columnAt(position)?.entries.get(slotInColumn(position) + offset)
    return entry ? [entry.type, entry.data] : null
  }

  /** Puts checked data, or none, in place of what a block has. Data that does not fit the block is left out. */
  replace(position: Vec3, entry: Inscription | null, offset = 0) {
    const present = this.entryAt(position, offset)
    if (entry === present || JSON.stringify(entry) === JSON.stringify(present)) return
    const state = stateAt(this.world, position)
    if (offset || this.inscriptionAt(position))
      this.world.blame.journal?.note(position.x, position.y, position.z, state, state)
    this.world.recording?.keep(position, present, offset)
    this.remove(position, offset)
    const type = entry && this.types.get(entry[0])
    if (!entry || (type && this.get(type, position) === undefined)) return
    const column = this.put(position, ...entry)
    this.world.markUnsaved(column)
    if (type?.describe) this.noteNews(column, slotOf(position, type.name))
  }

  /** What clients are told of some slots of a column, or else of all that have something to tell. */
  describe({ cx, cz }: ColumnPosition, slots?: Iterable<number>): BlockDataChanges {
    const entries = this.columns.get(columnKey(cx, cz))?.entries
    const changes = [...(slots ?? entries?.keys() ?? [])].map((slot): BlockDataChanges[number] => {
      const entry = entries?.get(slot)
      return [slot, (entry && this.types.get(entry.type)?.describe?.(entry.data)) ?? null]
    })
    return slots ? changes : changes.filter(([, data]) => data)
  }

  /** Ticks the block entities of the columns that are loaded with their neighbours. */
  tick(living: LivingWorld) {
    for (const column of this.columns.values()) {
      if (column.awake.size === 0 || !this.world.columns.isSurrounded(column)) continue
      for (const entry of [...column.awake]) {
        if (!column.awake.has(entry)) continue
        const { position, type, data } = entry
        if (isUnknownAt(this.world, position) || !this.types.get(type)!.tick!(living, position, data))
          column.awake.delete(entry)
      }
    }
  }

  /** The columns in which something is at work. */
  get busyColumns(): ColumnPosition[] {
    return [...this.columns.values()].filter(({ awake }) => awake.size > 0)
  }

  /** Tells the types of those whose blocks have gone. */
  announceRemovals(living: LivingWorld) {
    if (this.removed.length === 0) return
    const { removed } = this
    this.removed = []
    for (const { type, position, data } of removed) this.types.get(type)?.onRemoved?.(living, position, data)
  }

  restore(column: ColumnPosition, records: unknown) {
    for (const [slot, type, data] of v.parse(saved, records))
      this.put(placeInColumn(column, slot), type, v.parse(this.types.get(type)?.schema ?? v.unknown(), data))
  }

  collect({ cx, cz }: ColumnPosition) {
    const entries = this.columns.get(columnKey(cx, cz))?.entries
    return entries?.size ? [...entries].map(([slot, { type, data }]) => [slot, type, data]) : undefined
  }

  forget({ cx, cz }: ColumnPosition) {
    this.columns.delete(columnKey(cx, cz))
    this.lamps.delete(columnKey(cx, cz))
  }

  private watch() {
    this.world.watch(
      (state) => this.keepsData[state] || (this.hasMarks && state !== AIR),
      (position) => {
        this.remove(position)
        this.remove(position, MARKS_SLOT)
      },
    )
  }

  private noteLamp({ cx, cz }: ColumnPosition, position: Vec3, isLight: boolean) {
    const lamps = this.lamps.get(columnKey(cx, cz)) ?? new Set()
    lamps[isLight ? 'add' : 'delete'](slotInColumn(position))
    if (lamps.size > 0) this.lamps.set(columnKey(cx, cz), lamps)
    else this.lamps.delete(columnKey(cx, cz))
  }

  private columnAt({ x, z }: Vec3) {
    return this.columns.get(columnKey(sectionOf(x), sectionOf(z)))
  }

  private noteNews({ cx, cz }: ColumnPosition, slot: number) {
    const news = this.news.get(columnKey(cx, cz)) ?? { cx, cz, slots: new Set() }
    this.news.set(columnKey(cx, cz), news)
    news.slots.add(slot)
  }

  private put(position: Vec3, type: string, data: unknown) {
    const [cx, cz] = [sectionOf(position.x), sectionOf(position.z)]
    const column = this.columnAt(position) ?? { cx, cz, entries: new Map<number, Entry>(), awake: new Set<Entry>() }
    const entry = Object.assign(column.entries.get(slotOf(position, type)) ?? { position }, { type, data })
    this.columns.set(columnKey(cx, cz), column)
    column.entries.set(slotOf(position, type), entry)
    if (type === MARKS) {
      this.noteLamp(column, position, (data as Marks).isLight)
      if (this.hasMarks !== (this.hasMarks = true)) this.watch()
    }
    const known = this.types.get(type)
    if (known?.tick && !known.isIdle?.(data)) column.awake.add(entry)
    return column
  }

  private remove(position: Vec3, offset = 0) {
    const slot = slotInColumn(position) + offset
    const column = this.columnAt(position)
    const entry = column?.entries.get(slot)
    if (!column || !entry) return
    const { recording } = this.world
    // What spills must not come back as well.
    if (recording?.isBulk || !this.types.get(entry.type)?.onRemoved)
      recording?.keep(position, [entry.type, entry.data], offset)
    column.entries.delete(slot)
    if (entry.type === MARKS) this.noteLamp(column, position, false)
    column.awake.delete(entry)
    this.removed.push(entry)
    if (this.types.get(entry.type)?.describe) this.noteNews(column, slot)
    this.world.markUnsaved(column)
  }
}
