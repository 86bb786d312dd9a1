import { setTimeout as sleep } from 'node:timers/promises'
import type { Records, WorldStore } from '../../storage/WorldStore'
import { LOST, type Lease, type Leases } from './Leases'
import type { Queries, QueryFailure } from './Queries'

const READ_AGAIN_MS = 500

const READ = 'SELECT key, value FROM blockwild_records WHERE store = $1 AND key = ANY($2) AND length(value) > 0'
const LIST = 'SELECT key FROM blockwild_records WHERE store = $1 AND key >= $2 AND key < $3 AND length(value) > 0'
/**
 * The lock on the token makes a takeover wait for this commit, or this commit find no token. Renewals pass it.
 * The serial keeps a commit that timed out, and arrives after all, from undoing a later one.
 * So a removed record stays as an empty row, until the next holder clears it away.
 * The values travel as one binary parameter, since an array would be sent as hexadecimal text.
 */
const COMMIT = `
  WITH held AS (SELECT token FROM blockwild_claims WHERE token = $2 FOR KEY SHARE),
  written AS (
    INSERT INTO blockwild_records AS stored
    SELECT $1, key, substr($4::bytea, start + 1, size), token, $3
    FROM held, unnest($5::text[], $6::int[], $7::int[]) AS given (key, start, size)
    ON CONFLICT (store, key) DO UPDATE SET value = excluded.value, token = excluded.token, serial = excluded.serial
    WHERE stored.token <> excluded.token OR stored.serial < excluded.serial)
  SELECT 1 FROM held`
const CLEAR =
  'DELETE FROM blockwild_records WHERE store = $1 AND length(value) = 0 AND token <> $2 AND EXISTS (SELECT FROM blockwild_claims WHERE token = $2)'

/** Records in PostgreSQL, which itself refuses each commit from anyone but the holder of the lease. */
export class FencedStore implements WorldStore {
  private serial = 0

  constructor(
    private readonly name: string,
    private readonly lease: Lease,
    private readonly leases: Leases,
    private readonly queries: Queries,
  ) {}

  async read(keys: string[]) {
    const rows = await this.patiently<{ key: string; value: Buffer }>(READ, keys)
    const values = new Map(rows.map(({ key, value }) => [key, value]))
    return keys.map((key) => values.get(key))
  }

  async keys(prefix: string) {
    return (await this.patiently<{ key: string }>(LIST, prefix, `${prefix}\u{10ffff}`)).map(({ key }) => key)
  }

  async commit(records: Records) {
    const latest = new Map(records)
    const sizes = Array.from(latest.values(), ({ length }) => length)
    let end = 0
    const starts = sizes.map((size) => (end += size) - size)
    const given = [Buffer.concat([...latest.values()]), [...latest.keys()], starts, sizes]
    const held = await this.queries.rows(COMMIT, this.name, this.lease.token, ++this.serial, ...given)
    if (held.length > 0) return
    this.leases.lose(this.lease)
    throw new Error(LOST)
  }

  /** If this fails, the rows wait for the next holder. */
  async clearRemoved() {
    await this.queries.rows(CLEAR, this.name, this.lease.token).catch(() => {})
  }

  /** Waits an outage out: late terrain only makes players wait, while an error would drop them. */
  private async patiently<Row extends object>(statement: string, ...values: unknown[]) {
    for (;;) {
      try {
        return await this.queries.rows<Row>(statement, this.name, ...values)
      } catch (error) {
        if (!(error as QueryFailure).isPassing || !this.leases.holds(this.lease)) throw error
        await sleep(READ_AGAIN_MS)
      }
    }
  }
}
