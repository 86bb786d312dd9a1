import { expect, test } from 'vitest'
import { droppedItems, flatWorld, openWorld } from '../../testing/worlds'

const itemsIn = (game) => game.world.entities().filter(({ type }) => type === 'item')
const DOWN = -Math.PI / 2

/** Has a creative player throw stacks, by default at their feet. */
async function toss(game, stacks, pitch = DOWN) {
  game.player.setLook(0, pitch)
  await game.tick()
  for (const stack of stacks) {
    game.player.setSlot(0, stack)
    game.player.drop({ all: true })
  }
  await game.tick()
}

/** A world in which stacks lie about 0.5, 4, 0.5, and the player has gone elsewhere. */
async function littered(stacks, ...commands) {
  const game = await flatWorld('creative', ...commands)
  await toss(game, stacks)
  await game.command('/tp 20 4 20')
  return game
}

const stone = (count) => ({ item: 'stone', count })

test('an item is thrown along the look, and a second player sees it and picks it up with its damage', async () => {
  const game = await flatWorld()
  const axe = { item: 'iron_axe', count: 1, damage: 7 }
  await toss(game, [axe], 0)
  const second = await game.join('second')
  await game.tick(45)
  const [{ position, data }] = itemsIn(second)
  expect([position.x, position.y, data]).toEqual([expect.closeTo(0.5), 4, axe])
  expect(position.z).toBeLessThan(-2)
  await second.command(`/tp 0.5 4 ${position.z}`)
  await game.tick(2)
  expect([itemsIn(game), game.player.inventory[0], second.player.inventory[0]]).toEqual([[], null, axe])
})

test('a thrown item waits two seconds, and a block’s drop half of one', async () => {
  const game = await flatWorld()
  await toss(game, [stone(3)])
  await game.tick(38)
  expect(game.player.inventory[0]).toBeNull()
  await game.tick()
  expect(game.player.inventory[0]).toEqual(stone(3))

  for (const command of ['/fill -1 4 -1 1 4 1 glass', '/fill 0 4 0 0 4 0 air', '/setblock 0 6 -1 stone'])
    await game.command(command)
  await game.command('/setblock 0 6 0 wall_torch[facing=south]')
  await game.command('/setblock 0 6 -1 air')
  await game.tick(9)
  expect(game.player.inventory[1]).toBeNull()
  await game.tick()
  expect(game.player.inventory[1]).toEqual({ item: 'torch', count: 1 })
})

test('what does not fit stays on the ground, and of two players only one gets each item', async () => {
  const game = await flatWorld()
  await toss(game, [stone(10)])
  for (let slot = 0; slot < 36; slot++) game.player.setSlot(slot, stone(slot === 20 ? 60 : 64))
  await game.tick(45)
  expect([game.player.inventory[20], droppedItems(game)]).toEqual([stone(64), { stone: 6 }])
  const others = [await game.join('second'), await game.join('third')]
  await game.tick(2)
  expect(others.flatMap(({ player }) => player.inventory.filter(Boolean))).toEqual([stone(6)])
})

test.each([['/gamemode spectator'], ['/kill']])('after %s a player picks nothing up', async (command) => {
  const game = await flatWorld()
  await toss(game, [stone(1)])
  await game.command(command)
  await game.tick(50)
  expect(droppedItems(game)).toEqual({ stone: 1 })
})

test('stacks merge as far as they fit, and tools never', async () => {
  const axe = { item: 'iron_axe', count: 1 }
  const game = await littered([stone(30), stone(30), stone(30), { item: 'dirt', count: 1 }, axe, axe])
  await game.tick(20)
  const stacks = itemsIn(game).map(({ data }) => `${data.count} ${data.item}`)
  expect(stacks.sort()).toEqual(['1 dirt', '1 iron_axe', '1 iron_axe', '30 stone', '60 stone'])
})

test('an item outlasts export and reopening, and vanishes five minutes after the youngest of its parts came', async () => {
  const first = await littered([stone(1)])
  await first.tick(100)
  await first.command('/tp 0.5 7 0.5')
  await toss(first, [stone(2)])
  await first.command('/tp 20 4 20')
  await first.tick(49)
  const game = await openWorld({ from: await first.exportWorld() })
  await game.tick(5940)
  expect(itemsIn(game).map(({ data }) => data)).toEqual([stone(3)])
  await game.tick(20)
  expect(itemsIn(game)).toEqual([])
})

test('an item rises through water, and lies still at the surface', async () => {
  const game = await littered([stone(1)], '/fill -3 4 -3 3 9 3 glass', '/fill -2 4 -2 2 9 2 water', '/tp 0.5 4 0.5')
  await game.tick(200)
  const [{ position }] = itemsIn(game)
  expect(position.y).toBeCloseTo(9.76, 1)
  await game.tick(5)
  expect(itemsIn(game)[0].position).toEqual(position)
})

test('a current carries an item to its end', async () => {
  const game = await littered([stone(1)], '/fill -2 4 -1 12 4 1 glass', '/fill -1 4 0 11 4 0 air', '/tp 0.5 4 0.5')
  await game.tick(20)
  await game.command('/setblock -1 4 0 water')
  await game.tick(300)
  expect(itemsIn(game)[0].position.x).toBeGreaterThan(6.5)
})

test.each([
  ['/setblock 0 4 0 stone', 5],
  ['/setblock 0 4 0 oak_slab', 4.5],
  ['/fill -2 4 -2 2 8 2 stone', 9],
  ['/fill 0 4 0 0 8 0 stone', 4],
])('after %s a buried item comes out at height %d', async (command, y) => {
  const game = await littered([stone(1)])
  await game.tick(20)
  await game.command(command)
  await game.tick(60)
  expect(itemsIn(game)[0].position.y).toBeCloseTo(y)
})

test.each(['lava', 'fire', 'cactus'])('%s destroys an item', async (block) => {
  const game = await littered([stone(1)], '/setblock 0 3 0 sand')
  await game.tick(20)
  await game.command(`/setblock 0 4 0 ${block}`)
  await game.tick(2)
  expect(itemsIn(game)).toEqual([])
})
