import { messageOf } from '../world/errors'
import { StorageError, type GuardedStorage } from './GuardedStorage'
import {
  findListed,
  listEntry,
  randomToken,
  recordPrefix,
  THUMBNAIL_KEY,
  untilUndisturbed,
  type Listed,
  type WorldInfo,
} from './listing'
import { sameBytes, type Entries } from './WorldStorage'
import { batchesOf, isRecord, NO_RECORD, type Records, type WorldStore } from './WorldStore'

/** A world of up to this size is copied into memory, so that it can be played and exported while the storage is away. */
const MAX_COPIED_BYTES = 32 * 2 ** 20
/** A larger one is copied only when the view has loaded, which the copying would slow down. */
const MAX_EARLY_BYTES = 2 ** 18
const RETRY_MS = 3000

/** One world's records, for the one game that may write them. */
export class OpenWorld implements WorldStore {
  /** Why terrain cannot be read just now. */
  readProblem: string | null = null
  private readonly owner = randomToken()
  private readonly opened: WorldInfo
  private readonly prefix: string
  /** The records read or written so far. The game reads each before it writes it, so they also give the size. */
  private readonly known = new Map<string, Uint8Array>()
  private isWhole: boolean
  private isPlaying = false
  private size: number
  private writes: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly storage: GuardedStorage,
    private listed: Listed,
    private readonly unlock: () => void,
  ) {
    this.opened = listed.info
    this.prefix = recordPrefix(listed.info.id)
    this.size = listed.info.size
    this.isWhole = this.size === 0
  }

  get info() {
    return this.listed.info
  }

  /** Shuts out whoever had the world before. If the storage is full, the first save that gets through does it. */
  async claim() {
    await this.write([], () => ({ lastPlayed: Date.now() })).catch((error) => {
      if (!(error instanceof StorageError)) throw error
    })
  }

  /** From now on a read that fails waits for the storage: to close the world would lose what is not saved. */
  beginPlay(whenLoaded?: () => Promise<unknown>) {
    this.isPlaying = true
    if (this.size > MAX_COPIED_BYTES) return
    const turn = this.size > MAX_EARLY_BYTES ? whenLoaded?.() : undefined
    Promise.resolve(turn)
      .then(() => this.copyAll())
      .catch(() => {})
  }

  release() {
    this.isPlaying = false
    this.unlock()
  }

  /** Takes the world off the list if nothing was ever saved in it, so that wrong options do not stick to its name. */
  async discardIfEmpty() {
    const { entry } = this.listed
    if (this.size === 0) await this.storage.commit([[entry[0], null]], [entry]).catch(() => {})
  }

  async keys(prefix: string) {
    if (this.isWhole) return [...this.known.keys()].filter((key) => key.startsWith(prefix) && this.recordAt(key))
    // Only an export lists everything, and it should say at once that it cannot.
    return prefix === '' ? this.storedKeys('') : this.patiently(() => this.storedKeys(prefix))
  }

  async read(keys: string[]) {
    const missing = this.isWhole ? [] : keys.filter((key) => !this.known.has(key))
    if (missing.length > 0) await this.patiently(() => this.fetch(missing))
    return keys.map((key) => this.recordAt(key))
  }

  commit(records: Records) {
    return this.write(records, () =>
      records.every(([key, value]) => sameBytes(this.known.get(key) ?? NO_RECORD, value))
        ? {}
        : { lastPlayed: Date.now(), isBackedUp: false },
    )
  }

  /** Keeps the picture and the mode that the list shows. */
  async describe(thumbnail: Uint8Array, mode: WorldInfo['mode']) {
    await this.read([THUMBNAIL_KEY])
    if (this.size > 0) await this.write([[THUMBNAIL_KEY, thumbnail]], () => ({ mode }))
  }

  private recordAt(key: string) {
    const value = this.known.get(key)
    return value && isRecord(value) ? value : undefined
  }

  private write(records: Records, change: () => Partial<WorldInfo>) {
    const writing = this.writes.then(async () => {
      const growth = records.reduce((sum, [key, value]) => sum + value.length - (this.known.get(key)?.length ?? 0), 0)
      const changes: Entries = records.map(([key, value]) => [this.prefix + key, isRecord(value) ? value : null])
      this.listed = await untilUndisturbed(async () => {
        const info = { ...this.info, ...change(), size: this.size + growth, owner: this.owner }
        const entry = listEntry(info)
        if (await this.storage.commit([...changes, entry], [this.listed.entry])) return { info, entry }
        await this.catchUp()
        return false
      })
      this.size += growth
      // While reads may be under way, an empty one stays, so that none of them brings the old record back.
      for (const [key, value] of records)
        if (isRecord(value) || !this.isWhole) this.known.set(key, value)
        else this.known.delete(key)
    })
    this.writes = writing.catch(() => {})
    return writing
  }

  /** The line in the list has changed: by a new name, by a commit whose answer was lost, or by a new owner. */
  private async catchUp() {
    const listed = await findListed(this.storage, this.opened.id)
    const { owner, lastPlayed } = listed.info
    const isAsFound = owner === this.opened.owner && lastPlayed === this.opened.lastPlayed
    if (owner !== this.owner && !isAsFound) throw new Error('This world has been opened in another tab or game.')
    this.listed = listed
  }

  private async storedKeys(prefix: string) {
    return (await this.storage.keys(this.prefix + prefix)).map((key) => key.slice(this.prefix.length))
  }

  private async fetch(keys: string[]) {
    const values = await this.storage.read(keys.map((key) => this.prefix + key))
    // What has been written meanwhile is newer.
    values.forEach((value, i) => value && !this.known.has(keys[i]) && this.known.set(keys[i], value))
  }

  private async copyAll() {
    if (this.isWhole) return
    for (const some of batchesOf(await this.patiently(() => this.storedKeys('')))) await this.read(some)
    this.isWhole = true
  }

  private async patiently<T>(read: () => Promise<T>) {
    for (;;)
      try {
        const result = await read()
        this.readProblem = null
        return result
      } catch (error) {
        if (!this.isPlaying) throw error
        this.readProblem = messageOf(error)
        await new Promise((resolve) => setTimeout(resolve, RETRY_MS))
      }
  }
}
