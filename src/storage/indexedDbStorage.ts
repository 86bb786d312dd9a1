import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb'
import { listEntry, recordPrefix, type WorldInfo } from './listing'
import { sameBytes, type WorldStorage } from './WorldStorage'
import { batchesOf } from './WorldStore'

const STORE = 'entries'

/** Worlds in the browser's IndexedDB. Each `name` is a database, with a list of worlds of its own. */
export function indexedDbStorage(name = 'blockwild'): WorldStorage {
  /** No connection is left open, so there is nothing to free. */
  async function using<T>(work: (db: IDBPDatabase) => Promise<T>) {
    const db = await connect(name)
    return work(db).finally(() => db.close())
  }

  return {
    keys: (prefix) =>
      using((db) => db.getAllKeys(STORE, IDBKeyRange.bound(prefix, `${prefix}\uffff`)) as Promise<string[]>),
    read: (keys) =>
      using((db) => {
        const { store } = db.transaction(STORE)
        return Promise.all(keys.map((key) => store.get(key)))
      }),
    commit: (changes, expected) =>
      using(async (db) => {
        const tx = db.transaction(STORE, 'readwrite', { durability: 'strict' })
        const requests: Promise<unknown>[] = []
        async function write() {
          for (const [key, value] of expected) if (!sameBytes(await tx.store.get(key), value)) return false
          for (const some of batchesOf(changes)) {
            // Waiting for a request ends the task, and keeps the transaction open.
            await requests.at(-1)
            for (const [key, value] of some) requests.push(value ? tx.store.put(value, key) : tx.store.delete(key))
          }
          return true
        }
        try {
          return (await Promise.all([write().catch((error) => abandon(tx, error)), tx.done]))[0]
        } catch (error) {
          const isFull = [error, tx.error].some((cause) => (cause as Error | null)?.name === 'QuotaExceededError')
          throw isFull ? new Error("The browser's storage is full.", { cause: error }) : error
        } finally {
          // A request that fails takes the transaction with it, which has said why.
          void Promise.allSettled(requests)
        }
      }),
    // `navigator.storage` is missing on insecure origins.
    persist: async (mayAsk) => (await navigator.storage?.[mayAsk ? 'persist' : 'persisted']()) ?? false,
  }
}

async function connect(name: string) {
  try {
    return await openDB(name, 2, {
      upgrade(db, oldVersion, _, tx) {
        db.createObjectStore(STORE)
        if (oldVersion === 1) moveFirstLayout(tx).catch(() => tx.error || tx.abort())
      },
    })
  } catch (cause) {
    if (Object(cause).name === 'VersionError')
      throw new Error('These worlds were saved by a newer version of Blockwild. Update the game to open them.', {
        cause,
      })
    throw new Error('This browser does not let the game store anything.', { cause })
  }
}

/** Version 1 had one store for the list and one for the records. They move whole, or stay as they were. */
async function moveFirstLayout(tx: IDBPTransaction<unknown, string[], 'versionchange'>) {
  const entries = tx.objectStore(STORE)
  const sizes = new Map<string, number>()
  for await (const { key, value } of tx.objectStore('records')) {
    const [id, record] = key as string[]
    sizes.set(id, (sizes.get(id) ?? 0) + value.length)
    await entries.put(value, recordPrefix(id) + record)
  }
  for (const info of (await tx.objectStore('worlds').getAll()) as WorldInfo[]) {
    const [key, value] = listEntry({ ...info, size: sizes.get(info.id) ?? 0 })
    await entries.put(value, key)
  }
  for (const store of ['records', 'worlds']) tx.db.deleteObjectStore(store)
}

/** A write that throws at once leaves its transaction alive, which would commit the writes before it. */
function abandon(tx: { abort(): void; error: unknown }, error: unknown): never {
  if (!tx.error) tx.abort()
  throw error
}
