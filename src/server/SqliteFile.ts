import Sqlite from 'libsql'
import { isRecord, type Records } from '../storage/WorldStore'
import { DATABASE_VERSION, newerDatabase } from './Database'
import { plainly } from './problems'

/** "BLKW". It tells our files from other SQLite files. */
const APPLICATION_ID = 0x424c4b57

const TABLES = `
  CREATE TABLE records (store TEXT, key TEXT, value BLOB NOT NULL, PRIMARY KEY (store, key));
  CREATE TABLE agreed (key TEXT PRIMARY KEY, value TEXT NOT NULL);
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${DATABASE_VERSION};`

const firstOf = (file: Sqlite.Database, sql: string) => Object.values(file.prepare(sql).all()[0] as object)[0]

/** Throws unless this version can use all of the file. Gives false if it has nothing in it yet. */
function check(file: Sqlite.Database, path: string) {
  const damaged = (cause?: unknown) =>
    new Error(`${path} is damaged, and has been left as it is. Use a sound backup, with "blockwild restore".`, {
      cause,
    })
  const ask = (sql: string) => {
    try {
      return firstOf(file, sql)
    } catch (cause) {
      throw /malformed|not a database|corrupt/i.test(plainly(cause))
        ? damaged(cause)
        : new Error(`${path} cannot be read: ${plainly(cause)}`, { cause })
    }
  }
  if (ask('SELECT count(*) FROM sqlite_schema') === 0) return false
  if (ask('PRAGMA application_id') !== APPLICATION_ID) throw new Error(`${path} is not a Blockwild database.`)
  if (ask('PRAGMA user_version') > DATABASE_VERSION) throw newerDatabase(path)
  if (ask('PRAGMA quick_check(1)') !== 'ok') throw damaged()
  return true
}

/** Writes a database, as of one moment, to a new file. A server may go on writing to it meanwhile. */
export function copyDatabase(path: string, target: string) {
  const file = new Sqlite(path, { timeout: 10_000 })
  try {
    if (!check(file, path)) throw new Error(`${path} is empty.`)
    file.prepare('VACUUM INTO ?').run([target])
  } finally {
    file.close()
  }
}

/** Stores of records in one file. Every call waits for the disk. */
export class SqliteFile {
  private readonly file: Sqlite.Database
  private readonly statements = new Map<string, Sqlite.Statement>()

  constructor(path: string) {
    this.file = new Sqlite(path, { timeout: 10_000 })
    const isMade = check(this.file, path)
    // The plain sync of macOS leaves data in the drive's cache.
    this.file.exec('PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA fullfsync = ON')
    this.file.exec(`PRAGMA journal_size_limit = ${2 ** 24}`)
    if (!isMade) this.transaction(() => this.file.exec(TABLES))
  }

  read(store: string, keys: string[]) {
    return keys.map((key) => {
      const [row] = this.rows<{ value: ArrayBuffer }>(
        'SELECT value FROM records WHERE store = ? AND key = ?',
        store,
        key,
      )
      return row && new Uint8Array(row.value)
    })
  }

  keys(store: string, prefix: string) {
    const sql = 'SELECT key FROM records WHERE store = ? AND key >= ? AND key < ?'
    return this.rows<{ key: string }>(sql, store, prefix, `${prefix}\u{10ffff}`).map(({ key }) => key)
  }

  commit(store: string, records: Records) {
    this.transaction(() => {
      for (const [key, value] of records)
        if (isRecord(value)) this.run('REPLACE INTO records VALUES (?, ?, ?)', store, key, Buffer.from(value))
        else this.run('DELETE FROM records WHERE store = ? AND key = ?', store, key)
    })
  }

  agreeOn(key: string, offer: string) {
    const [row] = this.rows<{ value: string }>('SELECT value FROM agreed WHERE key = ?', key)
    if (!row) this.replace(key, offer)
    return row?.value ?? offer
  }

  replace(key: string, value: string) {
    this.run('REPLACE INTO agreed VALUES (?, ?)', key, value)
  }

  /** Leaves everything in the one file, unless the disk is too full: the journal beside it then keeps the rest. */
  close() {
    try {
      this.file.exec('PRAGMA wal_checkpoint(TRUNCATE)')
    } catch {
      // All of it is durable either way.
    }
    this.file.close()
  }

  private prepared(sql: string) {
    if (!this.statements.has(sql)) this.statements.set(sql, this.file.prepare(sql))
    return this.statements.get(sql)!
  }

  private rows<Row>(sql: string, ...parameters: string[]) {
    return this.prepared(sql).all(parameters) as Row[]
  }

  private run(sql: string, ...parameters: unknown[]) {
    this.prepared(sql).run(parameters)
  }

  /** A full disk rolls back by itself, and libsql's own `transaction` then reports only that it cannot. */
  private transaction(work: () => void) {
    this.file.exec('BEGIN IMMEDIATE')
    try {
      work()
      this.file.exec('COMMIT')
    } finally {
      if (this.file.inTransaction) this.file.exec('ROLLBACK')
    }
  }
}
