import fc from 'fast-check'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Worker } from 'node:worker_threads'
import { pino } from 'pino'
import { afterAll, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest'
import { MemoryStore } from '../storage/WorldStore'
import { programs, startPostgres } from '../testing/services'
import { openDatabase } from './backend'
import { DATABASE_VERSION } from './Database'

const bytes = (...values) => new Uint8Array(values)
const read = async (store, keys) => (await store.read(keys)).map((value) => value && [...value])
const folder = mkdtempSync(join(tmpdir(), 'blockwild-'))
let postgres

beforeAll(async () => void (postgres = programs && (await startPostgres())))
afterAll(async () => {
  await postgres?.remove()
  rmSync(folder, { recursive: true })
})

const open = (url) => openDatabase({ folder, database: url }, pino({ enabled: false }))

async function openForTest(url) {
  const database = await open(url)
  onTestFinished(() => database.close())
  return database
}

for (const kind of ['SQLite', 'PostgreSQL'])
  describe.skipIf(kind === 'PostgreSQL' && !programs)(kind, () => {
    const url = () => (kind === 'PostgreSQL' ? postgres.url : undefined)

    test('holds what a store in memory holds', async () => {
      const database = await openForTest(url())
      const key = fc.string({ unit: fc.constantFrom(...'aA/%_\\",{é😀'), maxLength: 3 })
      const records = fc.array(fc.tuple(key, fc.uint8Array()))
      let worlds = 0
      const property = fc.asyncProperty(fc.array(records, { maxLength: 3 }), key, async (commits, prefix) => {
        const [claim, model] = [await database.claim(`w${worlds++}`, () => {}), new MemoryStore()]
        for (const commit of commits) for (const store of [claim.world, model]) await store.commit(commit)
        const keys = [prefix, ...commits.flat().map(([key]) => key)]
        expect(await read(claim.world, keys)).toEqual(await read(model, keys))
        expect((await claim.world.keys(prefix)).sort()).toEqual((await model.keys(prefix)).sort())
        expect(await claim.server.keys('')).toEqual([])
        await claim.release()
      })
      await fc.assert(property, { numRuns: 30 })
    })

    test('an empty value removes its record, which a later holder can write again', async () => {
      const database = await openForTest(url())
      const first = await database.claim('removing', () => {})
      for (const value of [bytes(1), bytes()]) await first.world.commit([['key', value]])
      expect([await first.world.keys(''), await read(first.world, ['key'])]).toEqual([[], [undefined]])
      await first.release()
      const second = await database.claim('removing', () => {})
      await second.world.commit([['key', bytes(2)]])
      expect(await read(second.world, ['key'])).toEqual([[2]])
    })

    test('keeps the last of many commits under way, and agreed values, beyond its closing', async () => {
      const first = await open(url())
      const claim = await first.claim('lasting', () => {})
      await Promise.all(Array.from({ length: 20 }, (_, i) => claim.world.commit([['count', bytes(i)]])))
      await claim.server.commit([['count', bytes(99)]])
      const agreed = await Promise.all(['a', 'b', 'c'].map((offer) => first.agreeOn('kept', offer)))
      await first.agreeOn('changed', 'old')
      await first.replace('changed', 'new')
      await claim.release()
      await first.close()

      const second = await openForTest(url())
      const { world, server } = await second.claim('lasting', () => {})
      expect([await read(world, ['count']), await read(server, ['count'])]).toEqual([[[19]], [[99]]])
      expect(agreed).toEqual(Array(3).fill(await second.agreeOn('kept', 'd')))
      expect(await second.agreeOn('changed', 'other')).toBe('new')
    })
  })

describe.skipIf(!programs)('a PostgreSQL that processes share', () => {
  test('is refused once a newer version has marked it', async () => {
    const database = await openForTest(postgres.url)
    await database.replace('version', '99')
    await expect(open(postgres.url)).rejects.toThrow('newer version')
    await database.replace('version', String(DATABASE_VERSION))
  })

  test('gives a world to one of those that claim it at once, and to the next after its release', async () => {
    const databases = await Promise.all([1, 2, 3].map(() => openForTest(postgres.url)))
    const results = await Promise.allSettled(databases.map((database) => database.claim('wanted', () => {})))
    const reasons = results.flatMap(({ reason }) => reason?.message ?? [])
    expect(reasons).toEqual(Array(2).fill('The world "wanted" is open in another process.'))

    const { value: winner } = results.find(({ value }) => value)
    await winner.release()
    const next = await databases[0].claim('wanted', () => {})
    await expect(winner.world.commit([['late', bytes(1)]])).rejects.toThrow('moved to another process')
    expect(await next.world.keys('')).toEqual([])
  })

  test('refuses each commit of a process that has yet to learn that it has lost the world', async () => {
    const onLost = vi.fn()
    const claim = await (await openForTest(postgres.url)).claim('taken', onLost)
    await postgres.query("UPDATE blockwild_claims SET token = gen_random_uuid() WHERE world = 'taken'")
    for (const store of [claim.world, claim.server]) {
      await expect(store.commit([['late', bytes(1)]])).rejects.toThrow('moved to another process')
      expect(await store.keys('')).toEqual([])
    }
    expect(onLost).toHaveBeenCalledOnce()
  })

  test('writes nothing of a commit that fails, and keeps its reason from players', async () => {
    const { world } = await (await openForTest(postgres.url)).claim('whole', () => {})
    const records = ['good', 'bad\0'].map((key) => [key, bytes(1)])
    await expect(world.commit(records)).rejects.toThrow(/^The database of the server has failed\.$/)
    expect(await world.keys('')).toEqual([])
  })
})

test.each([
  ['is ended', (thread) => thread.terminate()],
  ['throws', (thread) => thread.postMessage(null)],
])("when SQLite's thread %s, another takes over, and no call is lost", async (how, kill) => {
  const posting = vi.spyOn(Worker.prototype, 'postMessage')
  onTestFinished(() => posting.mockRestore())
  const { world } = await (await openForTest()).claim(how, () => {})
  await world.commit([['before', bytes(1)]])
  void kill(posting.mock.contexts.at(-1))
  await Promise.all([2, 3, 4].map((value) => world.commit([['after', bytes(value)]])))
  expect(await read(world, ['before', 'after'])).toEqual([[1], [4]])
  expect(new Set(posting.mock.contexts).size).toBe(2)
})
