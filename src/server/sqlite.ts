import type { WorldStore } from '../storage/WorldStore'
import type { Database } from './Database'
import { databaseIn, lockFolder } from './folder'
import { SqliteThread } from './SqliteThread'

/** The worlds of one folder, which no other server can open meanwhile. */
export async function openSqlite(folder: string): Promise<Database> {
  const unlock = lockFolder(folder)
  const open = async () => {
    const thread = new SqliteThread()
    await thread.call('open', databaseIn(folder)).catch(async (error) => {
      await thread.end()
      throw error
    })
    return thread
  }
  let thread = await open().catch((error) => {
    unlock()
    throw error
  })
  let reopening: Promise<SqliteThread> | undefined
  let isClosed = false

  /** A thread that has died is replaced, and asked once more: no call does harm by being made twice. */
  const call: SqliteThread['call'] = async (name, ...args) => {
    const asked = thread
    try {
      return await asked.call(name, ...args)
    } catch (error) {
      if (!asked.hasEnded || isClosed) throw error
      thread = await (reopening ??= open().finally(() => (reopening = undefined)))
      return thread.call(name, ...args)
    }
  }

  const storeNamed = (store: string): WorldStore => ({
    read: (keys) => call('read', store, keys),
    keys: (prefix) => call('keys', store, prefix),
    commit: (records) => call('commit', store, records),
  })

  return {
    claim: async (world) => ({
      world: storeNamed(`world/${world}`),
      server: storeNamed(`server/${world}`),
      release: async () => {},
    }),
    agreeOn: (key, offer) => call('agreeOn', key, offer),
    replace: (key, value) => call('replace', key, value),
    close: () =>
      call('close').finally(() => {
        isClosed = true
        return thread.end().finally(unlock)
      }),
  }
}
