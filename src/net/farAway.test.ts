import { expect, test } from 'vitest'
import { BOAT } from '../features/boats/boat'
import { blockOf, createNetwork } from '../testing/network'
import { LOOP } from '../testing/railways'

/** Places are given from the scene's own origin. */
const SCENE = [
  '/tp 0.5 4 0.5',
  '/fill -6 1 -20 6 3 -1 water',
  ...LOOP,
  '/setblock 10 4 -1 piston[facing=south]',
  '/setblock 10 4 0 gold_block',
  '/setblock 11 4 -1 redstone_block',
  '/setblock 14 9 -1 sand',
  '/setblock -1 4 2 oak_stairs[facing=east]',
  '/pos1 -1 4 2',
  '/pos2 0 4 3',
  '/copy',
  '/rotate 90',
  '/tp -12.5 4 8.5',
  '/paste -a',
  '/sphere glass 2 hollow',
  '/undo',
  '/tp 0.5 4 0.5',
  '/summon minecart -34.5 4.5 -37.5',
]

/** Gives what a client sees of the scene after rowing through it, measured from its origin. */
async function playAt(origin) {
  const network = await createNetwork({ delay: () => 1 })
  const client = await network.join('player')
  const moved = (_, x, y, z) => ` ${+x + origin} ${y} ${+z + origin}`
  for (const line of SCENE) {
    await network.run(client, line.replace(/ (-?[\d.]+) ([\d.]+) (-?[\d.]+)/g, moved))
    if (line.startsWith('/tp')) await network.whenCurrent(client).then(() => network.simulation.loadActiveColumns())
  }
  const { life } = network.simulation
  const boat = life.entities.spawn(BOAT, { x: origin + 0.5, y: 3.6, z: origin - 3 }, { madeFrom: 'oak_boat' })
  life.riding.mount(life.players[0], boat)
  await network.tick(5)
  client.controls.setInput({ forward: true, left: true }, 0)
  await network.tick(30)

  const near = ({ x, y, z }) => [x - origin, y, z - origin]
  const blocks = {}
  for (let x = -16; x < 16; x++)
    for (let z = -2; z < 14; z++)
      for (let y = 4; y < 10; y++)
        if (client.replica.getState(x + origin, y, z + origin))
          blocks[`${x} ${y} ${z}`] = blockOf(client, x + origin, y, z + origin)
  const entities = [...client.entities.all.values()].map(({ state }) => [state.type, near(state.position)])
  return { blocks, places: { player: near(client.player.position), ...Object.fromEntries(entities) } }
}

test('riding, carts, pistons, falling blocks and building tools are the same a million blocks away', async () => {
  const home = await playAt(0)
  expect(home.blocks).toMatchObject({ '10 4 1': 'gold_block', '14 4 -1': 'sand' })
  expect(Object.keys(home.places)).toEqual(expect.arrayContaining(['boat', 'minecart']))
  for (const origin of [1_000_000, -1_000_000]) {
    const far = await playAt(origin)
    expect(far.blocks).toEqual(home.blocks)
    for (const [name, place] of Object.entries(home.places))
      expect(far.places[name], name).toEqual(place.map((value) => expect.closeTo(value, 3)))
  }
})
