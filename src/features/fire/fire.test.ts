import { expect, test } from 'vitest'
import { blocksIn, click, flatWorld, openWorld, useItem } from '../../testing/worlds'

const count = (blocks, name) => blocks.filter((block) => block.startsWith(name)).length

test('flint and steel lights the ground, and a punch puts it out', async () => {
  const game = await flatWorld()
  await useItem(game, 'flint_and_steel', 0.5, 4, -1.5)
  expect(game.world.getBlock(0, 4, -2)).toMatch(/^fire\[age=0,/)
  await click(game, 'dig', 0.5, 4, -1.5)
  expect(blocksIn(game, [0, 3, -2], [0, 4, -2]).join()).toMatch(/^grass_block.*,air$/)
})

test('fire clings to the side of wood until that goes, and never to stone', async () => {
  const game = await flatWorld('creative', '/fill 0 5 -3 0 5 -3 oak_planks', '/fill 2 5 -3 2 5 -3 stone')
  await useItem(game, 'flint_and_steel', 2.5, 5.5, -2)
  await useItem(game, 'flint_and_steel', 0.5, 5.5, -2)
  expect(blocksIn(game, [0, 5, -2], [2, 5, -2])).toEqual([
    'fire[age=0,east=false,north=true,south=false,up=false,west=false]',
    'air',
    'air',
  ])
  await game.world.setBlock(0, 5, -3, 'air')
  expect(game.world.getBlock(0, 5, -2)).toBe('air')
})

test('with no fuel it burns out, even after reopening, except on netherrack', async () => {
  const game = await flatWorld('spectator', '/fill 3 3 0 3 3 0 netherrack', '/fill 2 4 0 3 4 0 fire')
  const reopened = await openWorld({ from: await game.exportWorld() })
  await reopened.tick(1200)
  expect(blocksIn(reopened, [2, 4, 0], [3, 4, 0]).join()).toMatch(/^air,fire\[age=[1-9]/)
})

test('it spreads through a hedge and consumes it, but spares stone', async () => {
  const game = await flatWorld(
    'spectator',
    '/fill -3 4 0 3 6 1 oak_leaves[persistent=true]',
    '/fill -3 4 2 3 6 2 stone',
    '/fill 0 4 -1 0 4 -1 fire',
  )
  await game.tick(1500)
  const blocks = blocksIn(game, [-3, 4, 0], [3, 6, 2])
  expect(count(blocks, 'oak_leaves')).toBeLessThan(8)
  expect(count(blocks, 'stone')).toBe(21)
})

test('lava sets light to wood above it', async () => {
  const game = await flatWorld('spectator', '/fill -8 3 -8 8 3 8 lava', '/fill -8 5 -8 8 5 8 oak_planks')
  await game.tick(25)
  expect(count(blocksIn(game, [-9, 4, -9], [9, 4, 9]), 'fire')).toBeGreaterThan(0)
})
