import { expect, test } from 'vitest'
import { creaturesOf } from '../../testing/creatures'
import { createNetwork } from '../../testing/network'
import { openWorks } from '../../testing/works'
import { click, droppedItems, flatWorld, hold, openWorld } from '../../testing/worlds'
import { BOAT } from './boat'
import { DRAUGHT } from './hull'

const LAKE = '/fill -6 1 -40 6 3 -1 water'
const AFLOAT = 3 + 8 / 9 - DRAUGHT
const boatOf = (game) => creaturesOf(game, 'boat')[0]

async function clickBoat(game, button) {
  const { x, y, z } = boatOf(game).position
  await click(game, button, x, y + 0.3, z)
  await game.tick()
}

/** A birch boat lies three blocks north of the player. */
async function launched(...commands) {
  const game = await flatWorld('survival', '/give birch_boat', ...commands)
  await click(game, 'use', 0.5, 3.95, -2)
  await game.tick(20)
  return game
}

async function aboard(...commands) {
  const game = await launched(...commands)
  await clickBoat(game, 'use')
  game.player.setLook(0, 0)
  return game
}

/** In blocks a second, to the north. */
async function speedAfter(game, input, ticks) {
  await hold(game, input, ticks)
  const { z } = game.player.position
  await hold(game, input, 1)
  return (z - game.player.position.z) * 20
}

test('a boat is put on water for its item, and makes way for the bank', async () => {
  const game = await flatWorld('survival', LAKE, '/give birch_boat')
  await click(game, 'use', 0.5, 3.9, -0.3)
  await game.tick(20)
  expect(boatOf(game)).toMatchObject({ position: { y: expect.closeTo(AFLOAT, 1) }, data: { item: 'birch_boat' } })
  expect(game.player.inventory[0]).toBeNull()
})

test('with no room for a boat, the item is kept', async () => {
  const game = await launched('/fill -1 4 -5 1 5 -1 stone', '/fill 0 4 -4 0 5 -1 air')
  expect([boatOf(game), game.player.inventory[0]?.item]).toEqual([undefined, 'birch_boat'])
})

test('who gets out under a low bridge is in the water, and not in the bridge', async () => {
  const game = await aboard(LAKE)
  await hold(game, { forward: true }, 30)
  await game.command('/fill -6 5 -40 6 5 -1 glass')
  await hold(game, { sneak: true })
  expect(game.player).toMatchObject({ riding: null, position: { y: expect.closeTo(AFLOAT - 1, 1) } })
})

test.each([
  ['water', LAKE, 7.8, 8.1],
  ['land', '/time set 0', 1, 1.5],
  ['ice', '/fill -2 3 -60 2 3 -1 packed_ice', 20, 40],
])('its speed on %s', async (_, ground, least, most) => {
  const speed = await speedAfter(await aboard(ground), { forward: true }, 45)
  expect(speed).toBeGreaterThan(least)
  expect(speed).toBeLessThan(most)
})

test('it backs slowly, follows a stick, and turns the view with it', async () => {
  const game = await aboard(LAKE)
  game.player.setStick(0, 0.5)
  expect(await speedAfter(game, {}, 50)).toBeCloseTo(4, 1)
  game.player.setStick(0, 0)
  expect(await speedAfter(game, { back: true }, 60)).toBeCloseTo(-2.4, 1)
  await game.tick(40)
  game.player.setLook(0.3, 0)
  await hold(game, { left: true }, 20)
  expect(boatOf(game).data.stroke).toBe('spinningLeft')
  await game.tick(40)
  expect(game.player.yaw).toBeCloseTo(0.3 + 1.6, 1)
  const { x } = game.player.position
  await hold(game, { forward: true }, 15)
  expect(game.player.position.x).toBeLessThan(x - 2)
})

test('it breaks lily pads without slowing, runs up a shore, and its driver steps out dry', async () => {
  const game = await aboard('/fill -6 1 -22 6 3 -1 water', '/setblock 0 4 -18 lily_pad')
  expect(await speedAfter(game, { forward: true }, 50)).toBeGreaterThan(7.8)
  expect(game.world.getBlock(0, 4, -18)).toBe('air')
  await hold(game, { forward: true }, 30)
  expect(boatOf(game)).toMatchObject({ position: { y: 4 }, data: { isAfloat: false } })
  await hold(game, { sneak: true })
  await game.tick(2)
  expect(game.player).toMatchObject({ riding: null, position: { y: 4 } })
  expect(boatOf(game).data.stroke).toBeNull()
})

test('a current carries it over a fall, and it floats below', async () => {
  const game = await flatWorld(
    'creative',
    '/fill -6 1 -30 6 3 -9 water',
    '/fill -2 4 -8 3 9 -3 stone',
    '/fill -1 9 -8 2 9 -4 air',
    '/fill -1 9 -4 2 9 -4 water',
  )
  await game.tick(80)
  await game.command('/summon boat 1 10 -5')
  await game.tick(160)
  expect(boatOf(game).position.y).toBeLessThan(5)
  expect(boatOf(game).position.z).toBeLessThan(-8)
})

test('a player nudges it, and a rowed boat shoves another', async () => {
  const game = await aboard(LAKE, '/summon boat 0.5 4 -12')
  await hold(game, { forward: true }, 50)
  const [other, own] = creaturesOf(game, 'boat').map(({ position }) => position.z)
  expect(other).toBeLessThan(own - 0.8)

  const walker = await launched()
  await hold(walker, { forward: true }, 20)
  expect(boatOf(walker).position.z).toBeLessThan(-2.1)
})

test('a few blows break it into its item, and it gets over a single one', async () => {
  const game = await launched()
  for (let i = 0; i < 5; i++) {
    await clickBoat(game, 'dig')
    await game.tick(25)
  }
  let blows = 0
  for (; boatOf(game) && blows < 9; blows++) await clickBoat(game, 'dig')
  expect([blows, droppedItems(game)]).toEqual([4, { birch_boat: 1 }])
})

test.each(['/setblock 0 4 -2 fire', '/setblock 0 4 -2 lava', '/summon tnt 0.5 4 -5'])(
  '%s destroys it',
  async (peril) => {
    const game = await launched()
    await game.command(peril)
    await game.tick(85)
    expect(boatOf(game)).toBeUndefined()
  },
)

test('a pig that it bumps into rides behind, through a reload in mid-motion, until the boat breaks', async () => {
  const first = await aboard(LAKE)
  await first.command('/summon pig 0.5 3.5 -4')
  await hold(first, { forward: true }, 30)
  const { z } = boatOf(first).position
  const game = await openWorld({ from: await first.exportWorld() })
  await game.tick(40)
  const pig = () => creaturesOf(game, 'pig')[0].position
  const { position } = boatOf(game)
  expect(position.z).toBeLessThan(z - 2)
  expect(pig().z).toBeCloseTo(position.z + 0.5, 1)
  expect(game.player.riding).toMatchObject({ type: 'boat', isDriving: true })

  await hold(game, { sneak: true })
  await game.command('/gamemode creative')
  await game.command(`/tp ${position.x} 4 ${position.z - 2}`)
  await clickBoat(game, 'dig')
  await game.tick(60)
  expect([boatOf(game), droppedItems(game)]).toEqual([undefined, {}])
  expect(pig().y).toBeLessThan(3.9)
})

test('a second player sits behind, and takes the oars when the driver has got off', async () => {
  const game = await aboard(LAKE)
  const second = await game.join('second')
  await second.tick(2)
  await clickBoat(second, 'use')
  await hold(second, { left: true }, 5)
  await hold(game, { forward: true }, 20)
  expect(boatOf(second).data.stroke).toBe('ahead')
  await game.tick(60)
  expect(second.player.position.z).toBeCloseTo(game.player.position.z + 0.65, 1)
  await hold(game, { sneak: true })
  await game.tick(3)
  expect(second.player.riding).toMatchObject({ seat: 0, isDriving: true })
})

test('a rider holds on while it plummets', async () => {
  const game = await aboard(LAKE)
  await game.command('/tp @e[type=boat] 0.5 40 -9')
  await game.tick(20)
  await hold(game, { sneak: true }, 3)
  await game.tick(60)
  expect(game.player).toMatchObject({ riding: { type: 'boat' }, health: 20 })
  expect(boatOf(game).position.y).toBeCloseTo(AFLOAT, 1)
})

async function lakeOverNetwork(y) {
  let packets = 0
  const network = await createNetwork({ delay: () => 1 + (++packets % 2) })
  const rower = await network.join('rower')
  await network.run(rower, LAKE)
  await network.simulation.loadActiveColumns()
  const { life } = network.simulation
  return { network, rower, life, boat: life.entities.spawn(BOAT, { x: 0.5, y, z: -3 }, { madeFrom: 'oak_boat' }) }
}

test.each([1, 9])('from a height of %i it comes to rest at the surface, and sinks when the water goes', async (y) => {
  const { network, rower, boat } = await lakeOverNetwork(y)
  await network.tick(70)
  expect(boat).toMatchObject({ awake: undefined, position: { y: expect.closeTo(AFLOAT, 1.7) } })
  await network.run(rower, LAKE.replace('water', 'air'))
  await network.tick(30)
  expect(boat).toMatchObject({ awake: undefined, position: { y: expect.closeTo(1) } })
})

test('under lag it answers at once and is never corrected, and an onlooker sees and hears the rowing', async () => {
  const { network, rower, life, boat } = await lakeOverNetwork(AFLOAT)
  const onlooker = await network.join('onlooker')
  const cues = new Set()
  onlooker.events.on('cue', ({ name }) => cues.add(name))
  await network.run(rower, '/setblock 0 4 -7 lily_pad')
  life.riding.mount(life.players[0], boat)
  await network.tick(10)
  rower.controls.setInput({ forward: true }, 0)
  await network.tick()
  expect(rower.player.ride.position.z).toBeLessThan(boat.position.z)

  const corrections = []
  const confirm = rower.prediction.confirm.bind(rower.prediction)
  rower.prediction.confirm = (message) => {
    const before = rower.player.position
    confirm(message)
    corrections.push([before, rower.player.position])
  }
  await network.tick(25)
  rower.controls.setInput({ right: true }, 0)
  await network.tick(12)
  expect(corrections.length).toBeGreaterThan(15)
  for (const [predicted, corrected] of corrections) expect(corrected).toEqual(predicted)
  expect(onlooker.entities.all.get(boat.id).state.look).toMatchObject({ stance: 'veeringRight' })
  expect(onlooker.entities.players.get(rower.entityId).bearing.stance).toBe('sitting')
  expect([...cues]).toEqual(expect.arrayContaining(['oarDipped', 'wake']))

  // Between two ticks the view keeps its angle to the boat.
  const askew = [0, 0.3, 0.9].map((share) => {
    rower.tickShare = share
    rower.turnWithVehicle()
    return rower.controls.look.yaw - rower.rides.seatAt(performance.now()).yaw
  })
  expect(askew).toEqual(askew.map(() => expect.closeTo(0, 6)))
})

test.each([
  ['water', 'boat'],
  ['stone', 'item'],
])('a dispenser over %s gives out one %s', async (ground, type) => {
  const works = await openWorks()
  for (const x of [1, 2]) for (const z of [7, 8, 9]) works.set([x, 3, z], ground)
  works.set([0, 4, 8], 'dispenser[facing=east]', 'acacia_boat')
  works.set([-1, 4, 8], 'redstone_block')
  works.tick(6)
  expect([works.entities(type).length, works.totalsAt([0, 4, 8])]).toEqual([1, {}])
})
