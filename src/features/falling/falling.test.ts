import fc from 'fast-check'
import { expect, test } from 'vitest'
import { blocksIn, flatWorld, openWorld, useItem } from '../../testing/worlds'
import { MAX_FALLING } from './behaviour'

const fallingIn = (game) => game.world.entities().filter(({ type }) => type === 'falling_block')

test.each(['sand', 'red_sand', 'gravel'])('%s falls after two ticks, and both players see it land', async (block) => {
  const game = await flatWorld()
  const second = await game.join('second')
  await game.world.setBlock(3, 10, 3, block)
  await game.tick()
  expect([game.world.getBlock(3, 10, 3), fallingIn(game)]).toEqual([block, []])
  await game.tick()
  expect(second.world.getBlock(3, 10, 3)).toBe('air')
  expect(fallingIn(second)).toEqual([
    { id: expect.any(Number), type: 'falling_block', position: { x: 3.5, y: 9.96, z: 3.5 }, data: { block } },
  ])
  await game.tick(20)
  for (const player of [game, second]) expect([player.world.getBlock(3, 4, 3), fallingIn(player)]).toEqual([block, []])
})

test('a column falls whole from any height, and keeps its order', async () => {
  const game = await flatWorld()
  const columns = fc.array(fc.constantFrom('sand', 'red_sand', 'gravel'), { minLength: 2, maxLength: 8 })
  await fc.assert(
    fc.asyncProperty(columns, fc.integer({ min: 5, max: 120 }), async (column, height) => {
      await game.command('/fill 3 4 3 3 20 3 air')
      await game.world.setBlock(3, height - 1, 3, 'stone')
      for (const [i, block] of column.entries()) await game.world.setBlock(3, height + i, 3, block)
      await game.world.setBlock(3, height - 1, 3, 'air')
      await game.tick(2)
      expect(fallingIn(game)).toHaveLength(column.length)
      while (fallingIn(game).length > 0) await game.tick(5)
      expect(blocksIn(game, [3, 4, 3], [3, 4 + column.length, 3])).toEqual([...column, 'air'])
    }),
    { numRuns: 6 },
  )
})

test.each([
  ['water', 'sand', 'air'],
  ['short_grass', 'sand', 'air'],
  ['snow[layers=1]', 'sand', 'air'],
  ['oak_slab[type=top]', 'oak_slab[type=top]', 'sand'],
  ['oak_slab[type=bottom]', 'oak_slab[type=bottom]', 'air'],
  ['torch', 'torch', 'air'],
])('sand that falls on %s leaves %s under %s', async (below, ...expected) => {
  const game = await flatWorld('creative', '/fill 2 4 2 4 4 4 stone', '/fill 3 3 3 3 3 3 dirt')
  await game.world.setBlock(3, 4, 3, below)
  await game.world.setBlock(3, 8, 3, 'sand')
  await game.tick(25)
  expect([blocksIn(game, [3, 4, 3], [3, 5, 3]), fallingIn(game)]).toEqual([expected, []])
})

test('a falling block does not keep a player from building', async () => {
  const game = await flatWorld('creative', '/fill 0 5 -3 0 5 -3 stone', '/fill 0 5 -2 0 5 -2 sand')
  expect(fallingIn(game)).toHaveLength(1)
  await useItem(game, 'stone', 0.5, 5.5, -2)
  expect(game.world.getBlock(0, 5, -2)).toBe('stone')
})

test('a fall goes on after export and reopening', async () => {
  const game = await flatWorld('creative', '/fill -1 30 -1 -1 30 -1 gravel', '/fill -1 31 -1 -1 32 -1 sand')
  await game.tick(10)
  const reopened = await openWorld({ from: await game.exportWorld() })
  await reopened.tick(5)
  await game.tick(5)
  const places = (world) => fallingIn(world).map(({ position, data }) => ({ position, data }))
  expect(places(reopened)).toEqual(places(game))
  await reopened.tick(40)
  expect(blocksIn(reopened, [-1, 4, -1], [-1, 7, -1])).toEqual(['gravel', 'sand', 'sand', 'air'])
})

test('a great mass falls a part at a time, and all of it arrives', async () => {
  const game = await flatWorld('creative', '/fill 4 8 4 23 13 23 sand')
  let most = 0
  for (let tick = 0; tick < 140; tick++) {
    most = Math.max(most, fallingIn(game).length)
    await game.tick()
  }
  expect(most).toBe(MAX_FALLING)
  expect(new Set(blocksIn(game, [4, 4, 4], [23, 9, 23]))).toEqual(new Set(['sand']))
  expect(new Set(blocksIn(game, [4, 10, 4], [23, 14, 23]))).toEqual(new Set(['air']))
})
