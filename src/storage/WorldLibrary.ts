import { openDB, type DBSchema, type IDBPDatabase } from 'idb'
import type { GameMode } from '../world/player/modes'
import type { Difficulty } from '../world/settings'
import { lockWorld } from './worldLock'
import { freeWorldName, parseSeed, parseWorldName, sameWorldName } from './worldName'
import { readRecords, type Records, type WorldStore } from './WorldStore'

/** How a world is made. Once it exists, these no longer matter. */
export interface WorldOptions {
  /** Any text. Random if left out. */
  seed?: string
  mode?: GameMode
  terrain?: string
  /** `normal` if left out. */
  difficulty?: Difficulty
  /** Without it, only `/help` and `/seed` work. True if left out. */
  allowsCommands?: boolean
}

/** Only those fields of an object that are options of a world. */
export function worldOptionsOf({ seed, mode, terrain, difficulty, allowsCommands }: WorldOptions): WorldOptions {
  return { seed, mode, terrain, difficulty, allowsCommands }
}

export interface WorldInfo extends WorldOptions {
  id: string
  name: string
  /** In milliseconds since 1970. */
  lastPlayed: number
}

export interface OpenWorld {
  info: WorldInfo
  store: WorldStore
  release(): void
  /** Takes a world off the list if nothing was ever saved in it, so that wrong options do not stick to its name. */
  discardIfEmpty(): Promise<void>
}

interface Schema extends DBSchema {
  /** `owner` is the token of whoever opened the world last, and only they may write. */
  worlds: { key: string; value: WorldInfo & { owner?: string } }
  records: { key: [world: string, key: string]; value: Uint8Array }
}

const DURABLE = { durability: 'strict' } as const
const BOTH = ['worlds', 'records'] as const

const randomToken = () => crypto.getRandomValues(new Uint32Array(3)).join('-')
const keysFrom = (id: string, prefix: string) => IDBKeyRange.bound([id, prefix], [id, `${prefix}\uffff`])
const named = (worlds: WorldInfo[], name: string) => worlds.find((world) => sameWorldName(world.name, name))
const nameTaken = (name: string) => new Error(`There is already a world named "${name}".`)

/** The browser has no IndexedDB, or refuses it to this page. */
export class StorageUnavailableError extends Error {
  constructor(cause: unknown) {
    super('This browser does not let the game store anything.', { cause })
  }
}

/** The worlds saved in this browser, in IndexedDB. */
export class WorldLibrary {
  async list(): Promise<WorldInfo[]> {
    const worlds = await this.using((db) => db.getAll('worlds'))
    return worlds.sort((a, b) => b.lastPlayed - a.lastPlayed)
  }

  /** Rejects if the name is taken. */
  async create(text: string, options: WorldOptions) {
    const name = parseWorldName(text)
    return this.add(options, [], (worlds) => {
      if (named(worlds, name)) throw nameTaken(name)
      return name
    })
  }

  /** Opens a world for writing, and first creates it if it is missing. */
  async open(text: string, options: WorldOptions): Promise<OpenWorld> {
    const name = parseWorldName(text)
    const info = await this.add(options, [], (worlds) => named(worlds, name) ?? name)
    const unlock = await lockWorld(info.id)
    try {
      const owner = randomToken()
      await this.update(info.id, () => ({ owner, lastPlayed: Date.now() }))
      const db = await this.connect()
      const store = storeOf(db, info.id, owner)
      const discardIfEmpty = async () => {
        if ((await db.count('records', keysFrom(info.id, ''))) === 0) await db.delete('worlds', info.id)
      }
      return { info, store, discardIfEmpty, release: () => (db.close(), unlock()) }
    } catch (error) {
      unlock()
      throw error
    }
  }

  async rename(id: string, text: string) {
    const name = parseWorldName(text)
    await this.update(id, (worlds) => {
      if ((named(worlds, name)?.id ?? id) !== id) throw nameTaken(name)
      return { name }
    })
  }

  async delete(id: string) {
    const unlock = await lockWorld(id)
    await this.using(async (db) => {
      const tx = db.transaction(BOTH, 'readwrite', DURABLE)
      await Promise.all([
        tx.objectStore('worlds').delete(id),
        tx.objectStore('records').delete(keysFrom(id, '')),
        tx.done,
      ])
    }).finally(unlock)
  }

  async export({ id, name }: WorldInfo) {
    const { writeWorldFile } = await import('./worldFile')
    const records = await this.using((db) => readRecords(storeOf(db, id)))
    if (records.length === 0) throw new Error('This world has not been played yet, so there is nothing to export.')
    return writeWorldFile({ name, records })
  }

  /** Adds the world in a file, under a free name. It never replaces one. */
  async import(file: Blob) {
    const { readWorldFile, MAX_WORLD_FILE_BYTES, TOO_LARGE } = await import('./worldFile')
    if (file.size > MAX_WORLD_FILE_BYTES) throw new Error(TOO_LARGE)
    const { name, records, level } = await readWorldFile(new Uint8Array(await file.arrayBuffer()))
    return this.add(level, records, (worlds) =>
      freeWorldName(
        name,
        worlds.map((world) => world.name),
      ),
    )
  }

  /** `choose` gives the new world's name, or a world that makes it needless. One transaction, so tabs cannot race. */
  private add(options: WorldOptions, records: Records, choose: (worlds: WorldInfo[]) => string | WorldInfo) {
    return this.using(async (db) => {
      const tx = db.transaction(BOTH, 'readwrite', DURABLE)
      const name = choose(await tx.objectStore('worlds').getAll())
      if (typeof name !== 'string') return name
      const info: WorldInfo = {
        id: randomToken(),
        name,
        ...worldOptionsOf(options),
        seed: parseSeed(options.seed),
        lastPlayed: Date.now(),
      }
      const writes = records.map(([key, value]) => tx.objectStore('records').put(value, [info.id, key]))
      await Promise.all([...writes, tx.objectStore('worlds').put(info), tx.done])
      return info
    })
  }

  private update(id: string, change: (worlds: WorldInfo[]) => Partial<Schema['worlds']['value']>) {
    return this.using(async (db) => {
      const tx = db.transaction('worlds', 'readwrite')
      const worlds = await tx.store.getAll()
      const world = worlds.find((other) => other.id === id)
      if (!world) throw new Error('This world has been deleted.')
      await Promise.all([tx.store.put({ ...world, ...change(worlds) }), tx.done])
    })
  }

  private async using<T>(work: (db: IDBPDatabase<Schema>) => Promise<T>) {
    const db = await this.connect()
    return work(db).finally(() => db.close())
  }

  private async connect() {
    try {
      return await openDB<Schema>('blockwild', 1, {
        upgrade(db) {
          db.createObjectStore('worlds', { keyPath: 'id' })
          db.createObjectStore('records')
        },
      })
    } catch (cause) {
      throw new StorageUnavailableError(cause)
    }
  }
}

function storeOf(db: IDBPDatabase<Schema>, id: string, owner?: string): WorldStore {
  return {
    async read(keys) {
      const { store } = db.transaction('records')
      return Promise.all(keys.map((key) => store.get([id, key])))
    },
    async keys(prefix) {
      return (await db.getAllKeys('records', keysFrom(id, prefix))).map(([, key]) => key)
    },
    async commit(records) {
      const tx = db.transaction(BOTH, 'readwrite', DURABLE)
      const write = async () => {
        const world = await tx.objectStore('worlds').get(id)
        if (!world || world.owner !== owner) throw new Error('This world has been opened or deleted in another tab.')
        await Promise.all([
          ...records.map(([key, value]) => tx.objectStore('records').put(value, [id, key])),
          tx.objectStore('worlds').put({ ...world, lastPlayed: Date.now() }),
        ])
      }
      try {
        await Promise.all([write().catch((error) => abandon(tx, error)), tx.done])
      } catch (error) {
        const isFull = [error, tx.error].some((cause) => (cause as Error | null)?.name === 'QuotaExceededError')
        throw isFull ? new Error("The browser's storage is full.", { cause: error }) : error
      }
    },
  }
}

/** A write that throws at once leaves its transaction alive, which would commit the writes before it. */
function abandon(tx: { abort(): void; error: unknown }, error: unknown): never {
  if (!tx.error) tx.abort()
  throw error
}
