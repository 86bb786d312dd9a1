export type Records = [key: string, value: Uint8Array][]

/** Where one world's records are kept. It knows nothing of their meaning. */
export interface WorldStore {
  /** One value for each key, in order. */
  read(keys: string[]): Promise<(Uint8Array | undefined)[]>
  keys(prefix: string): Promise<string[]>
  /** Writes all of the records or none. Resolves when they are durable. */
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
    for (const [key, value] of records) this.records.set(key, value)
  }
}

/** The records whose keys start with `prefix`. */
export async function readRecords(store: WorldStore, prefix = ''): Promise<Records> {
  const keys = await store.keys(prefix)
  const values = await store.read(keys)
  return keys.map((key, i) => [key, values[i]!])
}
