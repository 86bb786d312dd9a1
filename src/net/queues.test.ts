import { expect, test, vi } from 'vitest'
import { TerrainLink } from '../client/TerrainLink'
import { Inbox } from '../protocol/Transport'
import { SavedColumns } from '../sim/SavedColumns'
import { MemoryStore } from '../storage/WorldStore'
import { createNetwork } from '../testing/network'

/** A client that is only a list of what it has been sent. */
async function listener(network, name) {
  const [inbox, heard] = [new Inbox(), []]
  const line = {
    isRemote: true,
    isCongested: false,
    send: (batch) => heard.push(batch),
    listen: (receive) => inbox.listen(receive),
    close() {},
  }
  await network.simulation.join(name, line)
  return { line, heard, say: (message) => inbox.put(message) }
}

test('terrain waits for a client that is behind, and then comes a little at a time', async () => {
  const network = await createNetwork()
  await network.run(await network.join('builder'), '/fill 0 10 0 191 10 159 glass')
  const { line, heard, say } = await listener(network, 'slow')
  const columnsPerBatch = () =>
    heard.map((batch) => batch.filter(({ type }) => type === 'column').length).filter(Boolean)
  line.isCongested = true
  say({ type: 'subscribe', columns: Array.from({ length: 30 }, (_, i) => ({ cx: i % 6, cz: Math.floor(i / 6) })) })
  await network.tick(5)
  expect(columnsPerBatch()).toEqual([])
  line.isCongested = false
  await network.tick(5)
  expect(columnsPerBatch()).toEqual([12, 12, 6])
})

test('a client whose moves pile up is dropped with the reason, and nobody else', async () => {
  const network = await createNetwork()
  const polite = await network.join('polite')
  const { heard, say } = await listener(network, 'rude')
  const keys = { forward: true, back: false, left: false, right: false, jump: false, sprint: false, sneak: false }
  for (let sequence = 1; sequence < 17_000; sequence++)
    say({ type: 'action', sequence, action: { type: 'move', keys, yaw: 0, pitch: 0 } })
  await network.tick()
  expect([heard.at(-1).at(-1).reason, polite.closeReason]).toEqual(['The client sent too much at once.', null])
})

test('asking for terrain all over the world leaves only so many regions in memory, and all that were written', async () => {
  const store = new MemoryStore()
  const saved = new SavedColumns(store, 'overworld', {})
  const [built, seen] = [
    { cx: 0, cz: 16 },
    { cx: 0, cz: 32 },
  ]
  const record = saved.extrasRecord(built, { note: 1 })
  await saved.read(seen)
  for (let region = 0; region < 5000; region++) await saved.read({ cx: 16 * region, cz: 0 })
  await store.commit([record])
  const listings = vi.spyOn(store, 'keys')
  expect([(await saved.read(built)).extras, (await saved.read(seen)).extras]).toEqual([{ note: 1 }, {}])
  expect(listings).toHaveBeenCalledOnce()
})

test('a tab that draws no frame keeps only the latest mesh of each section', () => {
  const fromWorker = new Inbox()
  const link = new TerrainLink()
  link.connect({ send() {}, listen: (receive) => fromWorker.listen(receive) })
  const given = []
  link.attach({ setMesh: ({ sy, mesh }) => given.push([sy, mesh]), setTints() {} })
  link.addColumn({ cx: 0, cz: 0 }, [], new Uint8Array())
  for (let mesh = 0; mesh < 12_000; mesh++)
    fromWorker.put({ type: 'meshes', isEdit: true, meshes: [{ cx: 0, sy: mesh % 2, cz: 0, mesh }] })
  link.upload()
  expect(given).toEqual([
    [0, 11_998],
    [1, 11_999],
  ])
})
