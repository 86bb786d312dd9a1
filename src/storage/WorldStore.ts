export type Records = [key: string, value: Uint8Array][]

/** Committed as a value, it removes the record. */
export const NO_RECORD = new Uint8Array()
export const isRecord = (value: Uint8Array) => value.length > 0

/** Where one world's records are kept. It knows nothing of their meaning. */
export interface WorldStore {
  /** One value for each key, in order. */
  read(keys: string[]): Promise<(Uint8Array | undefined)[]>
  keys(prefix: string): Promise<string[]>
  /** Writes all of the records or none, and removes those that are empty. Resolves when they are durable. */
  commit(records: Records): Promise<void>
}

export class MemoryStore implements WorldStore {
  private readonly records: Map<string, Uint8Array>

  constructor(records: Records = []) {
    this.records = new Map(records)
  }

  async read(keys: string[]) {
    return keys.map((key) => this.records.get(key))
  }

  async keys(prefix: string) {
    return [...this.records.keys()].filter((key) => key.startsWith(prefix))
  }

  async commit(records: Records) {
    for (const [key, value] of records)
      if (isRecord(value)) this.records.set(key, value)
      else this.records.delete(key)
  }
}

const BATCH = 256

/** So many records are a short task for the thread that has them, and a small request. */
export const batchesOf = <T>(all: readonly T[]) =>
  Array.from({ length: Math.ceil(all.length / BATCH) }, (_, i) => all.slice(i * BATCH, (i + 1) * BATCH))

/** The records whose keys start with `prefix`. */
export async function readRecords(store: WorldStore, prefix = ''): Promise<Records> {
  const keys = await store.keys(prefix)
  const records: Records = []
  for (const some of batchesOf(keys))
    // One may have been removed meanwhile.
    for (const [i, value] of (await store.read(some)).entries()) if (value) records.push([some[i], value])
  return records
}
