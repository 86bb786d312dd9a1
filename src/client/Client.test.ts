import { expect, test } from 'vitest'
import { createRig } from '../testing/rig'

const blockOf = ({ replica }, x, y, z) => replica.content.blocks.format(replica.getState(x, y, z))
const command = (client, text) => client.request({ type: 'command', text })

test('at 300 ms latency, walking and building answer at once and are never pulled back', async () => {
  async function play(latency) {
    const rig = await createRig({ latency })
    const client = await rig.join('player')
    client.act({ type: 'setSlot', slot: 0, stack: { item: 'bricks', count: 1 } })
    client.controls.setLook({ yaw: 0.3, pitch: -0.9 })
    client.controls.setInput({ forward: true, jump: true, use: true }, 0)
    const path = []
    await rig.tick(60, () => path.push({ ...client.player.position }))
    client.controls.setInput({ forward: false, jump: false, use: false }, 0)
    await rig.tick(40)
    expect(rig.simulation.players[0].position).toEqual(client.player.position)
    expect(client.replica.hasPredictions).toBe(false)
    return path
  }
  const path = await play(3)
  expect(path).toEqual(await play(0))
  expect(Math.max(...path.map(({ y }) => y))).toBeGreaterThan(6)
})

test('a prediction that the simulation refuses is taken back', async () => {
  const rig = await createRig({ latency: 3 })
  const client = await rig.join('player')
  void command(client, '/gamemode adventure')
  client.act({ type: 'dig', block: { x: 1, y: 3, z: 0 } })
  expect(blockOf(client, 1, 3, 0)).toBe('air')
  await rig.tick(10)
  expect(blockOf(client, 1, 3, 0)).toMatch(/^grass_block/)
})

test('the eye glides between ticks', async () => {
  const rig = await createRig()
  const client = await rig.join('player')
  client.controls.setInput({ forward: true }, 0)
  await rig.tick(30)
  const [start, middle, end] = [0, 0.25, 1].map((share) => client.prediction.eyeAt(share).z)
  expect([start - middle, start - end]).toEqual([expect.closeTo(4.317 / 80, 3), expect.closeTo(4.317 / 20, 3)])
})

test.each(['terrainDelay', 'latency'])('a %s of five seconds neither drops nor traps a player', async (delay) => {
  const rig = await createRig()
  const client = await rig.join('player')
  void command(client, '/tp 5000 4 0')
  rig[delay] = 100
  client.controls.setInput({ forward: true, sprint: true }, 0)
  const isOnTheGround = () => expect([client.player.position.y, rig.simulation.players[0].position.y]).toEqual([4, 4])
  await rig.tick(700, isOnTheGround)
  expect(client.player.position.z).toBeLessThan(-30)
})

test('a paused world stands still, and still answers', async () => {
  const rig = await createRig()
  const client = await rig.join('player')
  rig.simulation.isPaused = true
  const { time } = client
  await rig.tick(10)
  expect((await command(client, '/time query')).text).toBe(`The time is ${time}`)
})

test('the simulation refuses distant edits and impossible speed', async () => {
  const rig = await createRig()
  const client = await rig.join('player')
  client.act({ type: 'dig', block: { x: 20, y: 3, z: 0 } })
  const keys = { forward: true, back: false, left: false, right: false, jump: false, sprint: false, sneak: false }
  for (let i = 0; i < 500; i++) client.act({ type: 'move', keys, yaw: 0, pitch: 0 })
  await rig.tick(1)
  expect(rig.simulation.players[0].position.z).toBeGreaterThan(-10)
  expect(blockOf({ replica: rig.simulation.world }, 20, 3, 0)).toMatch(/^grass_block/)
})

test.each([
  null,
  { type: 'action', sequence: 1, action: { type: 'select', slot: -1 } },
  { type: 'subscribe', columns: [{ cx: NaN, cz: 0 }] },
])('whoever sends %j is dropped with the reason, and nobody else', async (message) => {
  const rig = await createRig()
  const [rude, polite] = [await rig.join('rude'), await rig.join('polite')]
  rude.sendRaw(message)
  await rig.tick()
  expect([rude.closeReason, polite.closeReason]).toEqual([expect.stringContaining('Malformed message'), null])
})
