import type { SaveStatus } from '../protocol/messages'
import {
  decodeMap,
  decodePlayer,
  encodeLevel,
  encodeMap,
  encodePlayer,
  LEVEL_KEY,
  mapKey,
  playerKey,
  type Level,
} from '../storage/records'
import { isRecord, readRecords, type Records, type WorldStore } from '../storage/WorldStore'
import { columnKey, withNeighbours, type ColumnPosition } from '../world/coords'
import { messageOf } from '../world/errors'
import type { Chart } from '../world/maps'
import type { NamedPlayer } from './commands/Command'
import type { Land } from './openLevel'
import { bytesOf, type Draft } from './SavedColumns'
import type { SpareTime } from './SpareTime'
import type { World } from './World'

/** How long changes may wait for a save, in milliseconds. Blocks matter most, and clocks and timers least. */
const WAIT_FOR = { blocks: 200, players: 1000, clock: 10_000, retry: 3000 }
/**
 * A save costs more with each player and section, so a busy world saves less often. The longest wait and the longest
 * encoding in spare time leave the store a third of the two seconds that a crash may lose.
 */
const BUSY = { waitForEach: 5, longestWait: 800, longestEncoding: 500 }

interface Saved {
  store: WorldStore
  level: Level
  lands: readonly Land[]
  spareTime: SpareTime
  players(): readonly NamedPlayer[]
}

/** Writes what has changed, in one transaction at a time. What a failed save held goes into the next. */
export class Saver {
  /** How long clocks and timers may wait. A host can spend more writes to lose less of them. */
  clockWait = WAIT_FOR.clock
  /** Records that are not durable yet. */
  private readonly outstanding = new Map<string, Draft>()
  /** Their columns, which stay open until then: the store still has the old records. */
  private readonly held: [World, ColumnPosition & { canWait?: boolean }][] = []
  /** For each snapshot that is reading the store, what has been saved since it began. */
  private readonly snapshots = new Set<Records>()
  private queue: Promise<unknown> = Promise.resolve()
  private savesUnderWay = 0
  private busySince = 0
  private error: string | null = null
  private last = { at: -Infinity, players: '', clocks: '' }
  private lastCompleteAt = -Infinity
  private hasUnsavedMaps = false

  constructor(private readonly saved: Saved) {}

  get status(): SaveStatus {
    const isHolding = this.held.some(([, { canWait }]) => !canWait || this.error !== null)
    return { hasUnsavedChanges: this.unsavedSections > 0 || isHolding, error: this.error }
  }

  /** For how many milliseconds the store has kept the present save waiting. */
  get busyFor() {
    return this.savesUnderWay > 0 ? performance.now() - this.busySince : 0
  }

  private get unsavedSections() {
    return this.saved.lands.reduce((sum, { world }) => sum + world.unsaved.size, 0)
  }

  private get leastWait() {
    const wait = (this.unsavedSections + this.saved.players().length) * BUSY.waitForEach
    return Math.min(WAIT_FOR.blocks + wait, BUSY.longestWait)
  }

  /** Resolves when everything up to now is durable. */
  save() {
    return this.enqueue(true)
  }

  /** Saves if something has waited long enough. A failure shows in `status`. */
  saveIfDue() {
    const waited = performance.now() - this.last.at
    if (this.savesUnderWay > 0 || waited < (this.error ? WAIT_FOR.retry : this.leastWait)) return
    const extras = this.saved.lands.flatMap(({ world }) => [...world.unsavedExtras.values()])
    const areTimersDue = performance.now() - this.lastCompleteAt >= this.clockWait
    const isDue =
      this.error !== null ||
      this.held.length > 0 ||
      this.unsavedSections > 0 ||
      extras.some(({ canWait }) => (canWait ? areTimersDue : waited >= WAIT_FOR.players)) ||
      (waited >= WAIT_FOR.players && this.hasUnsavedMaps) ||
      (waited >= WAIT_FOR.players && this.describePlayers() !== this.last.players) ||
      (waited >= this.clockWait && this.describeClocks() !== this.last.clocks)
    // This save holds the next one off, so it takes along the timers that would be due before then.
    const isComplete = performance.now() - this.lastCompleteAt + this.leastWait >= this.clockWait
    if (isDue) this.enqueue(isComplete).catch(() => {})
  }

  /** Takes a player's state into the next save, also if they have left by then. */
  keepPlayer(player: NamedPlayer) {
    this.outstanding.set(playerKey(player.name), encodePlayer({ ...player, ...(player.ride && { wasRiding: true }) }))
  }

  readPlayer(name: string) {
    return this.read(playerKey(name))
  }

  /** Takes a map into the next save. Call it after each change. */
  keepMap(id: number, chart: Chart) {
    let bytes: Uint8Array | undefined
    this.outstanding.set(mapKey(id), () => (bytes ??= encodeMap(chart)))
    this.hasUnsavedMaps = true
  }

  async readMap(id: number) {
    return decodeMap((await this.read(mapKey(id))) ?? new Uint8Array())
  }

  /** Everyone who has ever been saved, as they last were. */
  async readPlayers() {
    const prefix = playerKey('')
    const keys = [...this.outstanding.keys(), ...(await this.saved.store.keys(prefix))]
    const players = []
    for (const key of new Set(keys.filter((key) => key.startsWith(prefix)))) {
      const name = key.slice(prefix.length)
      const bytes = await this.readPlayer(name)
      if (bytes) players.push({ ...decodePlayer(bytes), name })
    }
    return players
  }

  /** The whole world as it is now, even if the store refuses to take it or does not answer a save. */
  async snapshot(): Promise<Records> {
    const savedMeanwhile: Records = []
    this.snapshots.add(savedMeanwhile)
    try {
      const stored = await readRecords(this.saved.store)
      this.collect(true)
      const records = await this.encode([
        ...new Map<string, Draft>([...stored, ...savedMeanwhile, ...this.outstanding]),
      ])
      // After a failure, saving is tried again by itself.
      if (this.error === null) await this.save().catch(() => {})
      return records.filter(([, bytes]) => isRecord(bytes))
    } finally {
      this.snapshots.delete(savedMeanwhile)
    }
  }

  private async read(key: string) {
    const draft = this.outstanding.get(key)
    return draft ? bytesOf(draft) : (await this.saved.store.read([key]))[0]
  }

  /** A save that is not complete leaves out the columns in which only timers and circuits have run and creatures have roamed. */
  private enqueue(isComplete: boolean) {
    if (this.savesUnderWay++ === 0) this.busySince = performance.now()
    const saving = this.queue.then(() => this.commit(isComplete)).finally(() => this.savesUnderWay--)
    this.queue = saving.catch(() => {})
    return saving
  }

  /** The level's settings count too, since they change as rarely and matter as much. */
  private describePlayers() {
    const { level } = this.saved
    return JSON.stringify([
      // Play time never stands still, so statistics wait for the clocks or for another change.
      this.saved.players().map((player) => ({ ...player, statistics: null })),
      { ...level, time: 0, weather: [level.weather.kind, level.weather.spell] },
    ])
  }

  private describeClocks() {
    return JSON.stringify([this.saved.level.time, this.saved.level.weather])
  }

  private collect(isComplete: boolean) {
    const { lands, level, players } = this.saved
    for (const land of lands) this.collectColumns(land, isComplete)
    for (const player of players()) this.keepPlayer(player)
    this.outstanding.set(LEVEL_KEY, encodeLevel(level))
  }

  private collectColumns({ world, saved }: Land, isComplete: boolean) {
    // What has crossed a border must be saved on both sides of it, and a machine must be saved as it is in one tick.
    const isTied = (column: ColumnPosition & { isCrossed?: boolean }) =>
      column.isCrossed || withNeighbours(column).some(({ cx, cz }) => world.running.has(columnKey(cx, cz)))
    const urgentExtras = [...world.unsavedExtras.values()].filter(({ canWait }) => !canWait)
    const takesTied = isComplete || [...world.unsaved.values(), ...urgentExtras].some(isTied)
    for (const [key, changed] of world.unsaved) {
      this.outstanding.set(...saved.sectionRecord(changed, changed.section))
      world.unsaved.delete(key)
      this.held.push([world, changed])
    }
    for (const [key, column] of world.unsavedExtras) {
      if (column.canWait && !isComplete && !(takesTied && isTied(column))) continue
      this.outstanding.set(...saved.extrasRecord(column, world.columns.extrasOf(column)))
      world.unsavedExtras.delete(key)
      this.held.push([world, column])
    }
    for (const { cx, cz, sections } of takesTied ? world.running.values() : [])
      sections.forEach((section, sy) => this.outstanding.set(...saved.sectionRecord({ cx, sy, cz }, section)))
    if (takesTied) world.running.clear()
  }

  private async encode(drafts: [string, Draft][]): Promise<Records> {
    const unfinished = drafts.map(([, draft]) => draft).filter((draft) => typeof draft === 'function')
    await this.saved.spareTime.each('saving', unfinished, bytesOf, BUSY.longestEncoding)
    return drafts.map(([key, draft]) => [key, bytesOf(draft)])
  }

  private async commit(isComplete: boolean) {
    if (isComplete) this.lastCompleteAt = performance.now()
    let drafts: [string, Draft][] = []
    let heldCount = 0
    let records
    try {
      // It throws on what could not be read again, such as a player whom a plugin has given no health at all.
      await this.saved.spareTime.each('saving', [isComplete], () => {
        this.last = { at: performance.now(), players: this.describePlayers(), clocks: this.describeClocks() }
        this.collect(isComplete)
        this.hasUnsavedMaps = false
        drafts = [...this.outstanding]
        // A snapshot may collect more while this is under way.
        heldCount = this.held.length
      })
      records = await this.encode(drafts)
      await this.saved.store.commit(records)
    } catch (error) {
      this.error = messageOf(error)
      throw error
    }
    this.error = null
    this.busySince = performance.now()
    for (const [key, draft] of drafts) if (this.outstanding.get(key) === draft) this.outstanding.delete(key)
    for (const [world, column] of this.held.splice(0, heldCount)) world.columns.release(column)
    for (const savedMeanwhile of this.snapshots) for (const record of records) savedMeanwhile.push(record)
  }
}
