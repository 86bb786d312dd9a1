import { expect, test } from 'vitest'
import { blocksIn, flatWorld, useItem } from '../../testing/worlds'

const count = (game, from, to, pattern) => blocksIn(game, from, to).filter((block) => pattern.test(block)).length
const AROUND = [
  [-30, 4, -30],
  [30, 36, 0],
]

async function tickUntil(game, isDone) {
  for (let ticks = 0; ticks < 60_000 && !isDone(); ticks += 500) await game.tick(500)
}

test('leaves count their steps to a log, across a section border, and those that a player places persist', async () => {
  const game = await flatWorld('creative', '/fill -3 6 -4 4 6 -4 oak_leaves', '/fill -4 6 -4 -4 6 -4 oak_log')
  expect(
    blocksIn(game, [-3, 6, -4], [4, 6, -4])
      .map((block) => block.match(/\d/)[0])
      .join(''),
  ).toBe('12345677')
  await useItem(game, 'birch_leaves', 0.5, 4, -1.5)
  expect(game.world.getBlock(0, 4, -2)).toBe('birch_leaves[distance=7,persistent=true]')
})

test('leaves decay when their log is gone, unless they persist or have another', async () => {
  const game = await flatWorld(
    'creative',
    '/fill -2 31 -6 1 32 -5 oak_leaves',
    '/fill -2 30 -6 -2 30 -6 oak_log',
    '/fill -2 6 -6 1 6 -5 spruce_leaves',
    '/fill -2 5 -6 -2 5 -6 spruce_log',
    '/fill 5 6 -6 5 6 -6 birch_leaves[persistent=true]',
    '/fill -2 30 -6 -2 30 -6 air',
  )
  const left = (pattern) => count(game, [-2, 5, -6], [5, 32, -5], pattern)
  await tickUntil(game, () => left(/oak_leaves/) === 0)
  expect([left(/oak_leaves/), left(/spruce_leaves/), left(/birch_leaves/)]).toEqual([0, 8, 1])
})

test('saplings grow into lasting trees, given light, room and company', async () => {
  const sapling = (species) => `${species}_sapling[stage=1]`
  const game = await flatWorld(
    'creative',
    `/fill -26 4 -8 -20 4 -8 ${sapling('oak')}`,
    `/fill -1 4 -22 0 4 -21 ${sapling('dark_oak')}`,
    `/fill 20 4 -22 21 4 -21 ${sapling('spruce')}`,
    `/fill 10 4 -4 18 4 -4 ${sapling('dark_oak')}`,
    `/fill -10 4 -4 -2 4 -4 ${sapling('acacia')}`,
    '/fill -10 5 -4 -2 5 -4 glass',
    '/fill -28 4 -28 -18 16 -22 stone',
    '/fill -27 4 -27 -19 15 -23 air',
    `/fill -26 4 -25 -20 4 -25 ${sapling('birch')}`,
  )
  const trunks = () => [
    count(game, [-26, 4, -8], [-20, 4, -8], /oak_log/) > 0,
    count(game, [-1, 4, -22], [0, 9, -21], /dark_oak_log/) === 24,
    count(game, [20, 4, -22], [21, 22, -21], /spruce_log/) === 76,
  ]
  await tickUntil(game, () => trunks().every(Boolean))
  expect(trunks()).toEqual([true, true, true])
  expect(count(game, ...AROUND, /leaves/)).toBeGreaterThan(300)
  expect(count(game, ...AROUND, /distance=7|acacia_log|birch_log/)).toBe(0)
  expect(count(game, [10, 4, -4], [18, 4, -4], /sapling/)).toBe(9)
})
