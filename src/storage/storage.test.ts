import 'fake-indexeddb/auto'
import { IDBFactory } from 'fake-indexeddb'
import { openDB } from 'idb'
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest'
import { hostStorage } from '../testing/hostStorage'
import { flatWorld, openWorld } from '../testing/worlds'
import { indexedDbStorage } from './indexedDbStorage'
import { WorldLibrary } from './WorldLibrary'
import { memoryStorage } from './WorldStorage'
import { readRecords } from './WorldStore'

const bytes = (...values) => Uint8Array.from(values)
const namesIn = async (library) => (await library.list()).map(({ name }) => name).sort()

async function save(library, name, records) {
  const world = await library.open(name, {})
  await world.commit(records)
  world.release()
  return world.info
}

async function recordsOf(library, name) {
  const world = await library.open(name, {})
  return readRecords(world).finally(() => world.release())
}

/** Locks that are always free, as they are between two devices. The browser tests cover real ones. */
const NO_LOCKS = { locks: { request: async (name, options, hold) => hold({}) } }

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory())
  vi.stubGlobal('navigator', NO_LOCKS)
})
afterEach(() => vi.useRealTimers())

describe.each([
  ['IndexedDB', indexedDbStorage],
  ['memory', memoryStorage],
  ["a host's server", hostStorage],
])('storage in %s', (_, createStorage) => {
  test('an empty value removes its record', async () => {
    const library = new WorldLibrary(createStorage())
    await save(library, 'home', [
      ['kept', bytes(1)],
      ['gone', bytes(2, 3)],
    ])
    const world = await library.open('home', {})
    await world.read(['gone'])
    await world.commit([
      ['gone', bytes()],
      ['never', bytes()],
    ])
    expect([await world.read(['gone']), world.info.size]).toEqual([[undefined], 1])
    world.release()
    expect(await recordsOf(library, 'home')).toEqual([['kept', bytes(1)]])
  })

  let storage, library
  beforeEach(() => void (library = new WorldLibrary((storage = createStorage()))))

  test('a commit is made whole if all is as expected, and else not at all', async () => {
    const [one, two] = [bytes(0, 255), bytes(2)]
    const commit = (changes, expected) => storage.commit(Object.entries(changes), Object.entries(expected))
    expect(await commit({ 'a/1': one, 'a/雪': two, b: two }, { b: null })).toBe(true)
    expect(await commit({ c: one }, { b: null })).toBe(false)
    expect(await commit({ c: one, b: null }, { b: two, 'a/1': two })).toBe(false)
    expect(await commit({ 'a/1': two, b: null }, { b: two, 'a/1': one })).toBe(true)
    expect((await storage.keys('')).sort()).toEqual(['a/1', 'a/雪'])
    expect(await storage.keys('a/1')).toEqual(['a/1'])
    expect((await storage.read(['b', 'a/1'])).map((value) => value && [...value]).map((v) => v ?? null)).toEqual([
      null,
      [2],
    ])
  })

  test('names are one world whatever their case and spacing, also in a race', async () => {
    const { id } = await library.create(' My  World ', { seed: 'a' })
    await expect(library.create('my world', {})).rejects.toThrow('already a world named')
    await expect(library.create('  ', {})).rejects.toThrow('needs a name')
    expect((await library.open('MY WORLD', { seed: 'b' })).info).toMatchObject({ id, name: 'My World', seed: 'a' })
    expect((await library.open('My World', { seed: 'b', isNew: true })).info).toMatchObject({ seed: 'b' })
    await Promise.allSettled([library.create('race', {}), library.create('Race', {}), library.rename(id, 'race')])
    expect((await namesIn(library)).filter((name) => /race/i.test(name))).toHaveLength(1)
  })

  test('renaming keeps the records, also of an open world, and deleting takes only its own', async () => {
    const two = await save(library, 'two', [['key', bytes(2)]])
    const one = await library.open('one', {})
    await expect(library.rename(one.info.id, 'Two')).rejects.toThrow('already')
    await library.rename(one.info.id, 'first')
    await one.commit([['key', bytes(1)]])
    await library.delete(two.id)
    expect([await namesIn(library), await recordsOf(library, 'first')]).toEqual([['first'], [['key', bytes(1)]]])
    expect(await storage.keys('')).toHaveLength(2)
  })

  test('only whoever opened a world last can write it', async () => {
    const frozen = await library.open('taken', {})
    await library.open('taken', {})
    await expect(frozen.commit([['key', bytes(1)]])).rejects.toThrow('another tab')
    expect(await recordsOf(library, 'taken')).toEqual([])
  })

  test('an open world is duplicated as of its last save, and the list knows sizes without reading records', async () => {
    const world = await library.open('home', {})
    await world.commit([['key', bytes(1, 2, 3)]])
    await library.duplicate(world.info.id)
    await world.commit([['key', bytes(4)]])
    const read = vi.spyOn(storage, 'read')
    const sizes = Object.fromEntries((await library.list()).map(({ name, size }) => [name, size]))
    expect([sizes, read.mock.calls.flat(2).length]).toEqual([{ home: 1, 'home 2': 3 }, 2])
    expect(await recordsOf(library, 'home 2')).toEqual([['key', bytes(1, 2, 3)]])
  })

  test('an import never replaces a world, and exports again whole', async () => {
    const file = new Blob([await (await flatWorld('creative', '/fill 1 9 1 1 9 1 bricks')).exportWorld()])
    const [, second] = await Promise.all([library.import(file), library.import(file)])
    await expect(library.import(file.slice(0, 100))).rejects.toThrow('cut off')
    expect(await namesIn(library)).toEqual(['World', 'World 2'])
    expect((await openWorld({ from: await library.export(second) })).world.getBlock(1, 9, 1)).toBe('bricks')
  })
})

test('an open world cannot be opened or deleted again, without Web Locks', async () => {
  vi.stubGlobal('navigator', {})
  const library = new WorldLibrary()
  const world = await library.open('busy', {})
  const tries = [library.open('busy', {}), library.delete(world.info.id)]
  await Promise.all(tries.map((again) => expect(again).rejects.toThrow('another tab')))
  world.release()
})

test('databases of different names have different worlds', async () => {
  const [ours, theirs] = ['ours', 'theirs'].map((name) => new WorldLibrary(indexedDbStorage(name)))
  await save(ours, 'home', [['key', bytes(1)]])
  expect([await theirs.list(), await recordsOf(theirs, 'home')]).toEqual([[], []])
})

test("the worlds of the database's first layout are all there", async () => {
  const db = await openDB('blockwild', 1, {
    upgrade(db) {
      db.createObjectStore('worlds', { keyPath: 'id' }).put({ id: '7', name: 'Old', seed: 's', lastPlayed: 5 })
      db.createObjectStore('records').put(bytes(1, 2), ['7', 'level'])
    },
  })
  db.close()
  const library = new WorldLibrary()
  expect(await library.list()).toEqual([{ id: '7', name: 'Old', seed: 's', lastPlayed: 5, size: 2 }])
  expect(await recordsOf(library, 'old')).toEqual([['level', bytes(1, 2)]])
})

test('a database of a newer version is refused with the reason', async () => {
  ;(await openDB('blockwild', 99)).close()
  await expect(new WorldLibrary().list()).rejects.toThrow('newer version')
})

describe('storage that misbehaves', () => {
  let storage, library
  beforeEach(() => void (library = new WorldLibrary((storage = memoryStorage()))))

  test('a commit that hangs is given up, and cannot undo later ones when it arrives', async () => {
    const world = await library.open('home', {})
    vi.useFakeTimers()
    const commit = vi.spyOn(storage, 'commit').mockReturnValueOnce(new Promise(() => {}))
    const hanging = expect(world.commit([['key', bytes(1)]])).rejects.toThrow('not answering')
    await vi.advanceTimersByTimeAsync(12_000)
    await hanging
    await world.commit([['key', bytes(2)]])
    expect(await storage.commit(...commit.mock.calls[0])).toBe(false)
    expect(await recordsOf(library, 'home')).toEqual([['key', bytes(2)]])
  })

  test('a line that is always slow gets through in the end', async () => {
    const world = await library.open('home', {})
    vi.useFakeTimers()
    const { commit } = storage
    storage.commit = (...all) => new Promise((resolve) => setTimeout(() => resolve(commit(...all)), 30_000))
    const saved = Promise.allSettled([1, 2, 3].map((value) => world.commit([['key', bytes(value, 0)]])))
    await vi.advanceTimersByTimeAsync(200_000)
    expect((await saved).map(({ status }) => status)).toEqual(['rejected', 'rejected', 'fulfilled'])
    storage.commit = commit
    expect([(await library.list())[0].size, await recordsOf(library, 'home')]).toEqual([2, [['key', bytes(3, 0)]]])
  })

  test('a commit that forgets to answer is not taken for a save', async () => {
    storage.commit = async () => {}
    await expect(library.create('home', {})).rejects.toThrow('commit() gave the wrong kind of answer')
  })

  test('a saved world opens while nothing can be written, and saves once it can', async () => {
    await save(library, 'home', [['old', bytes(1)]])
    vi.spyOn(storage, 'commit').mockRejectedValueOnce(new Error('Full.'))
    await save(library, 'home', [['new', bytes(2)]])
    expect(await recordsOf(library, 'home')).toHaveLength(2)
  })

  test('in play a read waits for the storage and says why, and then the whole world is at hand', async () => {
    await save(library, 'home', [['far', bytes(1)]])
    const world = await library.open('home', {})
    vi.useFakeTimers()
    const read = vi.spyOn(storage, 'read').mockRejectedValue(new Error('Offline'))
    world.beginPlay()
    const reading = world.read(['far'])
    await vi.advanceTimersByTimeAsync(7000)
    expect(world.readProblem).toBe('Offline.')
    read.mockRestore()
    await vi.advanceTimersByTimeAsync(3000)
    expect([await reading, world.readProblem]).toEqual([[bytes(1)], null])
    storage.keys = storage.read = () => Promise.reject(new Error('Offline'))
    expect(await readRecords(world)).toEqual([['far', bytes(1)]])
  })
})

test('a world is at risk from a change until its export, and only where the storage may be erased', async () => {
  const storage = { ...memoryStorage(), persist: async () => false }
  const library = new WorldLibrary(storage)
  const risks = []
  const note = async () => risks.push((await library.atRisk()).length)
  const world = await library.open('home', {})
  await note()
  for (const value of [1, 1, 2]) {
    await world.commit([['key', bytes(value)]])
    await note()
    await library.noteBackup('home')
  }
  await world.commit([['key', bytes(3)]])
  await library.postponeBackup(world.info.id)
  await note()
  vi.setSystemTime(Date.now() + 8 * 24 * 3600_000)
  await note()
  storage.persist = async () => true
  await note()
  expect(risks).toEqual([0, 1, 0, 1, 0, 1, 0])
})
