import 'fake-indexeddb/auto'
import { IDBFactory } from 'fake-indexeddb'
import { beforeEach, expect, test, vi } from 'vitest'
import { flatWorld, openWorld } from '../testing/worlds'
import { WorldLibrary } from './WorldLibrary'

const library = new WorldLibrary()
const names = async () => (await library.list()).map(({ name }) => name).sort()

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory())
  // As on an insecure origin. The browser tests cover Web Locks.
  vi.stubGlobal('navigator', {})
})

test('names are one world whatever their case and spacing', async () => {
  const { id } = await library.create(' My  World ', { seed: 'a' })
  await expect(library.create('my world', {})).rejects.toThrow('already a world named')
  await expect(library.create('  ', {})).rejects.toThrow('needs a name')
  const opened = await library.open('MY WORLD', { seed: 'b' })
  opened.release()
  expect(opened.info).toMatchObject({ id, name: 'My World', seed: 'a' })
})

test('renaming keeps the records, and deleting takes only its own', async () => {
  for (const name of ['one', 'two']) {
    const { store, release } = await library.open(name, {})
    await store.commit([['key', new TextEncoder().encode(name)]])
    release()
  }
  const [two, one] = await library.list()
  await expect(library.rename(one.id, 'Two')).rejects.toThrow('already')
  await library.rename(one.id, 'first')
  await library.delete(two.id)
  const { store, release } = await library.open('first', {})
  expect([await names(), new TextDecoder().decode((await store.read(['key']))[0])]).toEqual([['first'], 'one'])
  release()
})

test('an open world cannot be opened or deleted again', async () => {
  const { info, release } = await library.open('busy', {})
  await Promise.all(
    [library.open('busy', {}), library.delete(info.id)].map((again) => expect(again).rejects.toThrow('another tab')),
  )
  release()
})

test('a holder that has been taken for gone can no longer write', async () => {
  const frozen = await library.open('taken', {})
  const release = vi.spyOn(BroadcastChannel.prototype, 'postMessage').mockImplementation(() => {})
  const taker = await library.open('taken', {})
  release.mockRestore()
  await expect(frozen.store.commit([['key', Uint8Array.of(1)]])).rejects.toThrow('another tab')
  expect(await taker.store.keys('')).toEqual([])
  for (const world of [frozen, taker]) world.release()
})

test('an import never replaces a world, and exports again whole', async () => {
  const file = new Blob([await (await flatWorld('creative', '/fill 1 9 1 1 9 1 bricks')).exportWorld()])
  await library.import(file)
  const second = await library.import(file)
  await expect(library.import(file.slice(0, 100))).rejects.toThrow('cut off')
  expect(await names()).toEqual(['World', 'World 2'])
  expect((await openWorld({ from: await library.export(second) })).world.getBlock(1, 9, 1)).toBe('bricks')
})
