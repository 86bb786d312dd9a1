import { expect, test, vi } from 'vitest'
import { TerrainLink } from './TerrainLink'

const viewAt = (x) => ({ eye: { x, y: 70, z: 0 }, direction: { x: 0, y: 0, z: -1 }, radius: 64 })
const renderer = () => ({ setMesh: vi.fn(), removeColumn: vi.fn(), setTints: vi.fn() })
const columnsIn = ({ mock }) => mock.calls.map(([{ cx }]) => cx)

/** Two columns that share a place on a map which wraps around, both shown while an inset looks at the far one. */
function watchedFromAfar() {
  const changes = []
  let receive
  const link = new TerrainLink()
  link.connect({
    listen: (listener) => (receive = listener),
    send: (message) => changes.push(...(message.changes ?? [])),
  })
  const main = renderer()
  function mesh(cx) {
    receive({ type: 'meshes', meshes: [{ cx, sy: 0, cz: 0, mesh: null }], isEdit: false })
    link.upload()
  }
  link.attach(main)
  link.setView({ ...viewAt(0), second: viewAt(1024) })
  for (const cx of [0, 32]) {
    link.addColumn({ cx, cz: 0 }, [], new Uint8Array())
    mesh(cx)
  }
  return { link, main, changes, mesh, receive }
}

test('only the columns of the main picture tint it', () => {
  const { link, main } = watchedFromAfar()
  expect(columnsIn(main.setTints)).toEqual([0])
  link.setView({ ...viewAt(1024), second: viewAt(0) })
  expect(columnsIn(main.setTints)).toEqual([0, 32])
  link.setView(viewAt(0))
  expect(columnsIn(main.setTints)).toEqual([0, 32, 0])
})

test('a second renderer gets its own columns, meshed again, and loses them when its view moves on', async () => {
  const { link, changes, mesh } = watchedFromAfar()
  const second = renderer()
  link.attachSecond(second)
  link.upload()
  await Promise.resolve()
  expect(changes.at(-1)).toEqual({ type: 'remesh', columns: [{ cx: 32, cz: 0 }] })
  for (const cx of [0, 32]) mesh(cx)
  expect(columnsIn(second.setMesh)).toEqual([32])
  link.setView({ ...viewAt(0), second: viewAt(2000) })
  link.upload()
  expect(columnsIn(second.removeColumn)).toEqual([32])
})

test('a mesh from the last dimension is not taken for that of a new column in its place', () => {
  const { link, main, mesh, receive } = watchedFromAfar()
  const home = { cx: 0, cz: 0 }
  link.removeColumn(home)
  link.disownMeshes()
  link.addColumn(home, [], new Uint8Array())
  mesh(0)
  expect([link.shows(home), columnsIn(main.setMesh)]).toEqual([false, [0, 32]])
  receive({ type: 'probed', lights: new Uint16Array() })
  mesh(0)
  expect(link.shows(home)).toBe(true)
})
