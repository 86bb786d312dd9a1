import { expect, test } from 'vitest'
import { blocksIn, flatWorld, hold, useItem } from '../../testing/worlds'

const countIn = (game, name, from, to) =>
  blocksIn(game, from, to).filter((block) => block.split('[')[0] === name).length

test('snow stacks to eight layers, whitens the grass below, and goes with its support', async () => {
  const game = await flatWorld()
  await useItem(game, 'snow', 0.5, 4, -1.5)
  expect(blocksIn(game, [0, 3, -2], [0, 4, -2])).toEqual(['grass_block[snowy=true]', 'snow[layers=1]'])
  for (let layers = 1; layers <= 8; layers++) {
    await game.tick(5)
    await useItem(game, 'snow', 0.5, 4 + layers / 8, -1.5)
  }
  expect(blocksIn(game, [0, 4, -2], [0, 5, -2])).toEqual(['snow[layers=8]', 'snow[layers=1]'])
  await game.world.setBlock(0, 4, -2, 'air')
  expect(blocksIn(game, [0, 3, -2], [0, 5, -2])).toEqual(['grass_block[snowy=false]', 'air', 'air'])
})

test.each([
  ['oak_leaves', 'snow[layers=1]'],
  ['ice', 'air'],
  ['oak_slab', 'air'],
])('snow put on %s leaves %s', async (ground, expected) => {
  const game = await flatWorld('creative', `/fill 0 3 -2 0 3 -2 ${ground}`)
  await useItem(game, 'snow', 0.5, 3.9, -1.7)
  expect(game.world.getBlock(0, 4, -2)).toBe(expected)
})

test('a player sinks through the top layer of snow', async () => {
  const game = await flatWorld('creative', '/fill 3 4 3 3 4 3 snow[layers=5]', '/tp 3.5 6 3.5')
  await game.tick(15)
  expect(game.player.position.y).toBe(4.5)
})

test('grass spreads to lit dirt but not in the dark, and dies under stone but not under glass', async () => {
  const stripes = [2, 4, 6, 8, 10, 12].flatMap((z) => [
    `/fill 2 3 ${z} 12 3 ${z} dirt`,
    `/fill 17 3 ${z} 27 3 ${z} dirt`,
  ])
  const shed = ['/fill 16 4 1 28 6 13 stone', '/fill 17 4 2 27 5 12 air']
  const covers = ['/fill 2 4 17 12 4 27 stone', '/fill 17 4 17 27 4 27 glass']
  const game = await flatWorld('creative', ...stripes, ...shed, ...covers)
  await game.tick(600)
  expect(countIn(game, 'dirt', [2, 3, 2], [12, 3, 12])).toBeLessThan(66)
  expect(countIn(game, 'dirt', [17, 3, 2], [27, 3, 12])).toBe(66)
  expect(countIn(game, 'dirt', [2, 3, 17], [12, 3, 27])).toBeGreaterThan(20)
  expect(countIn(game, 'dirt', [17, 3, 17], [27, 3, 27])).toBe(0)
})

test('lamps melt snow and ice, but daylight does not, and packed ice lasts', async () => {
  const beds = ['snow', 'ice', 'packed_ice'].flatMap((block, i) => [
    `/fill 2 4 ${2 + i * 10} 29 4 ${7 + i * 10} ${block}`,
    `/fill 2 5 ${2 + i * 10} 9 5 ${7 + i * 10} glowstone`,
  ])
  const game = await flatWorld('creative', ...beds)
  await game.tick(400)
  expect(countIn(game, 'snow', [2, 4, 2], [9, 4, 7])).toBeLessThan(48)
  expect(countIn(game, 'water', [2, 4, 12], [9, 4, 17])).toBeGreaterThan(0)
  expect(countIn(game, 'ice', [15, 4, 12], [29, 4, 17])).toBe(90)
  expect(countIn(game, 'snow', [22, 4, 2], [29, 4, 7])).toBe(48)
  expect(countIn(game, 'packed_ice', [2, 4, 22], [29, 4, 27])).toBe(168)
})

test.each([
  ['survival', 'water[level=0]'],
  ['creative', 'air'],
])('ice that is dug in %s leaves %s', async (mode, remains) => {
  const game = await flatWorld(mode, '/fill 0 3 -2 0 3 -2 ice')
  game.player.lookAt(0.5, 4, -1.5)
  await hold(game, { dig: true }, 15)
  expect(game.world.getBlock(0, 3, -2)).toBe(remains)
})
