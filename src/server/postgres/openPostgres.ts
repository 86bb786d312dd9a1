import type { Logger } from 'pino'
import { DATABASE_VERSION, newerDatabase, type Database } from '../Database'
import { Outage, reasonOf } from '../Outage'
import { FencedStore } from './FencedStore'
import { Leases, RENEW_WITHIN_MS } from './Leases'
import { Queries } from './Queries'

/** The lock is for processes that start together. */
const SET_UP = `
  SELECT pg_advisory_xact_lock(hashtext('blockwild'));
  CREATE TABLE IF NOT EXISTS blockwild_records (
    store text, key text COLLATE "C", value bytea NOT NULL, token uuid NOT NULL, serial bigint NOT NULL,
    PRIMARY KEY (store, key));
  CREATE TABLE IF NOT EXISTS blockwild_claims (
    world text PRIMARY KEY, token uuid UNIQUE NOT NULL, renewed timestamptz NOT NULL);
  CREATE TABLE IF NOT EXISTS blockwild_agreed (key text PRIMARY KEY, value text NOT NULL);
  INSERT INTO blockwild_agreed VALUES ('version', '${DATABASE_VERSION}') ON CONFLICT DO NOTHING;`
const AGREED = 'SELECT value FROM blockwild_agreed WHERE key = $1'
const UPSERT = 'INSERT INTO blockwild_agreed AS stored VALUES ($1, $2) ON CONFLICT (key) DO UPDATE SET value ='

type Row = { value: string }

/** The worlds of a PostgreSQL database, which any number of processes may share. */
export async function openPostgres(url: string, log: Logger): Promise<Database> {
  const outage = new Outage('PostgreSQL', log)
  const records = new Queries(url, { connections: 6, timeoutMs: 60_000 }, new Outage('A save or a read', log))
  // Anyone can make a process read an invite, which must not hold up its saves.
  const small = new Queries(url, { connections: 2, timeoutMs: 10_000 }, outage)
  const renewals = new Queries(url, { connections: 1, timeoutMs: RENEW_WITHIN_MS }, outage)
  try {
    await small.setUp(SET_UP)
    const [version] = await small.rows<Row>(AGREED, 'version')
    if (Number(version.value) > DATABASE_VERSION) throw newerDatabase('It')
  } catch (error) {
    await small.close()
    // eslint-disable-next-line preserve-caught-error -- The cause may hold the password.
    throw new Error(`PostgreSQL (--database) cannot be used: ${reasonOf(error)}`)
  }
  const leases = new Leases(small, renewals)

  return {
    get isFailing() {
      return outage.isOn
    },
    isInDoubt: (world) => leases.isInDoubt(world),
    async claim(world, onLost) {
      const lease = await leases.take(world, onLost)
      const store = new FencedStore(`world/${world}`, lease, leases, records)
      await store.clearRemoved()
      return {
        world: store,
        server: new FencedStore(`server/${world}`, lease, leases, records),
        release: () => leases.release(lease),
      }
    },
    async agreeOn(key, offer) {
      const [known] = await small.rows<Row>(AGREED, key)
      return (known ?? (await small.rows<Row>(`${UPSERT} stored.value RETURNING value`, key, offer))[0]).value
    },
    replace: async (key, value) => void (await small.rows(`${UPSERT} $2`, key, value)),
    async close() {
      await leases.close()
      await Promise.all([records, small, renewals].map((queries) => queries.close()))
    },
  }
}
