import { expect, test } from 'vitest'
import { creaturesOf } from '../../testing/creatures'
import { chatOf, pluginOf } from '../../testing/plugins'
import { click, hold, openWorld } from '../../testing/worlds'

/** A sledge with two seats, which takes on the pigs that it touches. */
const sledges = pluginOf((api) => {
  const build = { width: 1, height: 0.5, stepHeight: 0 }
  api.vehicle({
    name: 'sledge',
    build,
    seats: [
      { x: 0, y: 0.5, z: 0 },
      { x: 0, y: 0.5, z: 1 },
    ],
    drive(_, sledge, { forward, jump }) {
      sledge.position.z -= forward ? 0.5 : 0
      sledge.position.x += jump ? NaN : sledge.velocity.x
      sledge.velocity.x = 0
    },
  })
  api.entity({ name: 'sledge', build, components: {}, isTarget: true, create: () => ({}), handling: () => ({}) })
  api.on('usedEntity', (world, event) => void (event.isAnswered ||= world.riding.mount(event.player, event.entity)))
  api.on('intent', (world, { player, name }) => {
    const sledge = world.riding.vehicleOf(player)
    if (name === 'shove') world.entities.push(sledge, { x: 2, y: 0, z: 0 })
    if (name === 'load')
      world.riding.mount(
        world.entities.all().find(({ type }) => type.name === 'pig'),
        sledge,
      )
  })
})

async function seated(...commands) {
  const game = await openWorld({ terrain: 'flat', mode: 'survival', plugins: [sledges] })
  for (const command of ['/summon sledge 0.5 4 -1.5', ...commands]) await game.command(command)
  await board(game)
  return game
}

async function board(game) {
  await game.tick(2)
  await click(game, 'use', 0.5, 4.25, -1.5)
  await game.tick()
}

const placeOf = (game, type) => creaturesOf(game, type)[0].position

test('a driver takes the vehicle and a second player along, and a third finds no seat', async () => {
  const game = await seated()
  const [second, third] = [await game.join('second'), await game.join('third')]
  await board(second)
  await board(third)
  expect([game, second, third].map(({ player }) => player.riding?.seat)).toEqual([0, 1, undefined])
  await hold(second, { forward: true }, 5)
  await hold(game, { forward: true }, 10)
  await game.tick(2)
  expect(placeOf(third, 'sledge')).toEqual({ x: 0.5, y: 4, z: -6.5 })
  expect([game.player.position.z, second.player.position.z]).toEqual([-6.5, -5.5])
})

test('a push reaches a driven vehicle, and a faulty drive leaves it where it was', async () => {
  const game = await seated()
  const chat = chatOf(game)
  game.player.intend('shove')
  await game.tick(3)
  await hold(game, { jump: true })
  await game.tick(2)
  expect(placeOf(game, 'sledge').x).toBe(2.5)
  expect(game.player.position.x).toBe(2.5)
  expect(chat.join()).toContain('drive of the vehicle "sledge"')
})

test('a rider gets off clear of lava and walls', async () => {
  const game = await seated('/setblock -1 3 -2 lava', '/fill 1 4 -3 1 6 -1 glass_pane')
  await hold(game, { sneak: true })
  await game.tick(2)
  expect(game.player.riding).toBeNull()
  expect(game.player.position).toEqual({ x: 0.5, y: 4, z: expect.closeTo(-0.6) })
})

test('with no dry ground about, a rider gets off clear of the blocks in and over the vehicle', async () => {
  const game = await seated('/fill -3 3 -5 3 3 -1 water', '/setblock 0 3 -2 stone')
  await game.command('/setblock 0 4 -2 stone_slab')
  await game.command('/kill @e[type=sledge]')
  expect(game.player.position).toEqual({ x: 0.5, y: 4.5, z: -1.5 })

  for (const command of ['/setblock 0 4 -2 air', '/tp 0.5 4 0.5', '/summon sledge 0.5 4 -1.5'])
    await game.command(command)
  await board(game)
  await game.command('/fill 0 5 -2 0 7 -2 glass')
  await game.command('/kill @e[type=sledge]')
  expect(game.player.position).toEqual({ x: expect.closeTo(-0.4), y: 4, z: -1.5 })
})

test('a rider who is walled in under a low roof gets off on top of it', async () => {
  const game = await seated()
  await game.command('/fill -4 4 -6 4 5 2 glass')
  await hold(game, { sneak: true })
  expect(game.player.position).toEqual({ x: 0.5, y: 6, z: -1.5 })
})

test.each(['/kill', '/tp 0.5 4 0.5', '/gamemode spectator'])('%s frees the seat', async (command) => {
  const game = await seated()
  await game.command(command)
  const second = await game.join('second')
  await board(second)
  expect([game.player.riding, second.player.riding?.seat]).toEqual([null, 0])
})

test('a rider whose vehicle is removed stands on the ground', async () => {
  const game = await seated()
  await game.command('/kill @e[type=sledge]')
  await game.tick(2)
  expect(game.player).toMatchObject({ riding: null, position: { y: 4 } })
})

test('a player and a creature are in their seats after a reload', async () => {
  const game = await seated('/summon pig 4 4 4')
  game.player.intend('load')
  await hold(game, { forward: true }, 10)
  const again = await openWorld({ from: await game.exportWorld(), plugins: [sledges] })
  await again.tick(5)
  await hold(again, { forward: true }, 10)
  await again.tick(2)
  expect(creaturesOf(again, 'sledge')).toMatchObject([{ position: { z: -11.5 } }])
  expect(creaturesOf(again, 'pig')).toMatchObject([{ position: { x: 0.5, y: 4.5, z: -10.5 } }])
})
