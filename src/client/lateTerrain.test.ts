import { expect, test } from 'vitest'
import { BOAT } from '../features/boats/boat'
import { createRig } from '../testing/rig'

const FIVE_SECONDS = 100

async function start(...commands) {
  const rig = await createRig()
  const client = await rig.join('player')
  const command = (text) => client.request({ type: 'command', text })
  for (const text of commands) await command(text)
  await rig.simulation.loadActiveColumns()
  return { rig, client, command, real: rig.simulation.players[0], life: rig.simulation.life }
}

test('terrain that is five seconds late neither drops nor strands a driver', async () => {
  const { rig, client, real, life } = await start('/fill -1 3 -300 1 3 0 packed_ice')
  life.riding.mount(real, life.entities.spawn(BOAT, { x: 0.5, y: 4, z: -1 }, { madeFrom: 'oak_boat' }))
  await rig.tick(3)
  rig.terrainDelay = FIVE_SECONDS
  client.controls.setInput({ forward: true }, 0)
  await rig.tick(330, () => {
    for (const { ride } of [client.player, real]) expect(ride.position.y).toBeCloseTo(4)
  })
  expect(real.position.z).toBeLessThan(-140)
})

test('nor a traveller to another dimension', async () => {
  const { rig, client, command, real } = await start()
  rig.terrainDelay = FIVE_SECONDS
  void command('/dimension nether')
  while (real.dimension !== 'nether') await rig.tick()
  const { y } = real.position
  client.controls.setInput({ forward: true }, 0)
  await rig.tick(FIVE_SECONDS - 5, () => expect(real.position.y).toBe(y))
  client.controls.setInput({ forward: false }, 0)
  await rig.tick(30)
  expect([client.hasFooting, client.player.onGround, client.player.position.y]).toEqual([true, true, y])
})
