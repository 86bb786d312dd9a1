import fc from 'fast-check'
import { expect, test } from 'vitest'
import { blocksIn, flatWorld, openWorld } from '../../testing/worlds'

const level = (fluid, n) => `${fluid}[level=${n}]`
const watch = (...commands) => flatWorld('spectator', ...commands)
const count = (blocks, name) => blocks.filter((block) => block.startsWith(name)).length

test.each([
  ['water', 5, [0, 1, 2, 3, 4, 5, 6, 7]],
  ['lava', 30, [0, 2, 4, 6]],
])('%s takes %i ticks a step, runs out in a diamond, and dries up without its source', async (fluid, delay, levels) => {
  const game = await watch()
  await game.world.setBlock(0, 4, 0, fluid)
  await game.tick(delay - 1)
  expect(game.world.getBlock(1, 4, 0)).toBe('air')
  await game.tick()
  expect(game.world.getBlock(1, 4, 0)).toBe(level(fluid, levels[1]))
  await game.tick(delay * levels.length)
  for (let z = -8; z <= 8; z++)
    for (let x = -8; x <= 8; x++) {
      const expected = levels[Math.abs(x) + Math.abs(z)]
      expect(game.world.getBlock(x, 4, z)).toBe(expected === undefined ? 'air' : level(fluid, expected))
    }
  await game.world.setBlock(0, 4, 0, 'air')
  await game.tick(delay * 10)
  expect(count(blocksIn(game, [-8, 4, -8], [8, 4, 8]), fluid)).toBe(0)
})

test('water falls, and runs its full length again where it lands', async () => {
  const game = await watch('/fill 0 7 0 0 7 0 stone', '/fill 0 8 0 0 8 0 water')
  await game.tick(80)
  expect(blocksIn(game, [1, 4, 0], [1, 8, 0])).toEqual([8, 8, 8, 8, 1].map((n) => level('water', n)))
  expect(game.world.getBlock(2, 8, 0)).toBe('air')
  expect(blocksIn(game, [8, 4, 0], [9, 4, 0])).toEqual([level('water', 7), 'air'])
})

test.each([
  [5, 5],
  [6, 111],
])('with a hole %i blocks away, water covers %i cells around its source', async (distance, cells) => {
  const game = await watch(`/fill ${distance} 3 0 ${distance} 3 0 air`, '/fill 0 4 0 0 4 0 water')
  await game.tick(60)
  expect(count(blocksIn(game, [-8, 4, -8], [8, 4, 8]), 'water') - 1).toBe(cells)
  expect(game.world.getBlock(distance, 3, 0)).toBe(level('water', 8))
})

test('water washes away plants, torches and fire, but not glass', async () => {
  const things = ['poppy', 'torch', 'fire', 'glass']
  const game = await watch(
    ...things.map((name, i) => `/fill ${i + 1} 4 0 ${i + 1} 4 0 ${name}`),
    '/fill 0 4 0 0 4 0 water',
  )
  await game.tick(14)
  expect(blocksIn(game, [1, 4, 0], [4, 4, 0])).toEqual([...[1, 2, 3].map((n) => level('water', n)), 'glass'])
})

test.each([
  ['water', 0],
  ['lava', 2],
])('between two sources of %s, the level is %i', async (fluid, between) => {
  const game = await watch(`/fill 0 3 0 2 3 0 ${fluid}`, '/fill 1 3 0 1 3 0 air')
  await game.tick(70)
  expect(game.world.getBlock(1, 3, 0)).toBe(level(fluid, between))
})

test('water turns a source of lava to obsidian and running lava to cobblestone, and lava turns water to stone', async () => {
  const game = await watch(
    ...['/fill 0 3 0 2 3 0 air', '/fill 0 3 0 0 3 0 water', '/fill 2 3 0 2 3 0 lava'],
    ...['/fill 0 3 4 9 3 4 air', '/fill 0 3 4 0 3 4 water', '/fill 9 3 4 9 3 4 lava'],
    ...['/fill 0 2 8 0 2 8 water', '/fill 0 3 8 0 3 8 lava'],
  )
  await game.tick(70)
  const { getBlock } = game.world
  expect([getBlock(2, 3, 0), getBlock(8, 3, 4), getBlock(0, 2, 8)]).toEqual(['obsidian', 'cobblestone', 'stone'])
})

test('a block does not inherit the turn of the one that it replaces', async () => {
  const game = await watch('/fill 0 4 0 0 4 0 water', '/fill 0 4 0 0 4 0 lava')
  await game.tick(20)
  expect(game.world.getBlock(1, 4, 0)).toBe('air')
  await game.tick(10)
  expect(game.world.getBlock(1, 4, 0)).toBe(level('lava', 2))
})

test('a flow is the same, step by step, across section borders and at negative coordinates', async () => {
  const cell = fc.tuple(
    fc.integer({ min: -4, max: 4 }),
    fc.integer({ min: -1, max: 2 }),
    fc.integer({ min: -4, max: 4 }),
  )
  const origins = [
    [16, 16, 16],
    [-32, 32, -32],
    [0, 63, -1],
  ]
  await fc.assert(
    fc.asyncProperty(fc.array(cell, { minLength: 30, maxLength: 30 }), async (cells) => {
      const game = await watch()
      const shift = (origin, offset) => origin.map((value, axis) => value + offset[axis])
      for (const origin of origins) {
        await game.command(`/fill ${shift(origin, [-6, -2, -6]).join(' ')} ${shift(origin, [6, 3, 6]).join(' ')} stone`)
        await game.command(`/fill ${shift(origin, [-5, -1, -5]).join(' ')} ${shift(origin, [5, 3, 5]).join(' ')} air`)
        const blocks = ['water', 'water', 'lava']
        await Promise.all(cells.map((at, i) => game.world.setBlock(...shift(origin, at), blocks[i] ?? 'stone')))
      }
      for (let i = 0; i < 8; i++) {
        await game.tick(9)
        const [first, ...others] = origins.map((at) => blocksIn(game, shift(at, [-5, -1, -5]), shift(at, [5, 3, 5])))
        expect(others).toEqual([first, first])
      }
    }),
    { numRuns: 3 },
  )
})

test('a flow that is saved in mid-motion carries on in step, and a second player sees it', async () => {
  const game = await watch('/fill -1 7 0 -1 7 0 water', '/fill 14 4 0 14 4 0 lava')
  await game.tick(21)
  const area = (handle) => blocksIn(handle, [-10, 4, -9], [18, 7, 9])
  const saved = area(game)
  const reopened = await openWorld({ from: await game.exportWorld() })
  const guest = await reopened.join('guest')
  for (const ticks of [2, 5, 40]) {
    await Promise.all([game.tick(ticks), reopened.tick(ticks)])
    expect(area(guest)).toEqual(area(game))
  }
  expect(area(guest)).not.toEqual(saved)
})

test('a hole in the bed of a generated sea disturbs nothing else', async () => {
  const game = await openWorld({ mode: 'spectator' })
  const [x, y, z] = (await game.command('/locate biome ocean')).split(' ', 3).map(Number)
  await game.command(`/tp ${x} ${y} ${z}`)
  const bed = blocksIn(game, [x, 0, z], [x, 61, z]).findLastIndex((block) => !block.startsWith('water'))
  const changes = []
  game.on('blockChanged', (change) => changes.push(change))
  await game.world.setBlock(x, bed, z, 'air')
  await game.tick(40)
  expect(game.world.getBlock(x, bed, z)).toMatch(/^water/)
  expect(changes.filter((change) => change.x !== x || change.z !== z)).toEqual([])
})

test('a flood that is over budget does not hold up a spring elsewhere', async () => {
  const game = await watch('/fill 0 200 0 127 200 127 water', '/fill -40 4 -40 -40 4 -40 water')
  await game.tick(8)
  expect(game.world.getBlock(-38, 4, -40)).toBe(level('water', 2))
  const fallen = count(blocksIn(game, [0, 199, 0], [31, 199, 31]), 'water')
  expect(fallen > 0 && fallen < 32 * 32).toBe(true)
})
