import { expect, test } from 'vitest'
import { blocksIn, click, flatWorld, useItem } from '../../testing/worlds'

const names = (game, from, to) => blocksIn(game, from, to).map((block) => block.split('[')[0])
const pillar = (game, x, z, height) => names(game, [x, 4, z], [x, 3 + height, z])

test.each([
  ['poppy', 'dirt', 'sand'],
  ['oak_sapling', 'podzol', 'stone'],
  ['dead_bush', 'red_terracotta', 'stone'],
  ['red_mushroom', 'stone', 'oak_slab'],
  ['cactus', 'sand', 'dirt'],
])('%s stands on %s, but breaks on %s and cannot be placed there', async (plant, good, bad) => {
  const game = await flatWorld('creative', `/fill 0 3 -2 0 3 -2 ${good}`)
  await useItem(game, plant, 0.5, 4, -1.5)
  expect(pillar(game, 0, -2, 1)).toEqual([plant])
  await game.command(`/fill 0 3 -2 0 3 -2 ${bad}`)
  await useItem(game, plant, 0.5, 3.9, -1.7)
  expect(pillar(game, 0, -2, 1)).toEqual(['air'])
})

test.each([4, 5])('tall grass is placed whole, and goes whole when dug at y = %i', async (y) => {
  const game = await flatWorld()
  await useItem(game, 'tall_grass', 0.5, 4, -1.5)
  expect(blocksIn(game, [0, 4, -2], [0, 5, -2])).toEqual(['tall_grass[half=lower]', 'tall_grass[half=upper]'])
  await click(game, 'dig', 0.5, y + 0.3, -1.5)
  expect(pillar(game, 0, -2, 2)).toEqual(['air', 'air'])
})

test('a cactus breaks from where a block touches it', async () => {
  const game = await flatWorld('creative', '/fill 0 3 -3 0 3 -3 sand', '/fill 0 4 -3 0 6 -3 cactus')
  await game.command('/fill 1 5 -3 1 5 -3 stone')
  expect(pillar(game, 0, -3, 3)).toEqual(['cactus', 'air', 'air'])
})

test('sugar cane needs water beside its ground', async () => {
  const game = await flatWorld('creative', '/fill 1 3 -2 1 3 -2 water')
  await useItem(game, 'sugar_cane', 0.5, 4, -1.5)
  await game.tick(5)
  await useItem(game, 'sugar_cane', -1.5, 4, -1.5)
  expect(names(game, [-2, 4, -2], [0, 4, -2])).toEqual(['air', 'air', 'sugar_cane'])
})

test('a lily pad is placed on water, and never in it or on land', async () => {
  const game = await flatWorld('creative', '/fill -1 2 -4 1 3 -2 water')
  await useItem(game, 'lily_pad', 0.5, 4, -1.5)
  await game.tick(5)
  await useItem(game, 'lily_pad', 2.5, 4, 0.5)
  expect(blocksIn(game, [-3, 2, -5], [3, 5, 1]).filter((block) => block === 'lily_pad')).toHaveLength(1)
  expect(game.world.getBlock(0, 4, -2)).toBe('lily_pad')
})

test('a vine clings to the side that is clicked, and a strand falls with its hold', async () => {
  const game = await flatWorld('creative', '/fill 0 6 -3 0 6 -3 stone')
  await useItem(game, 'vine', 0.5, 6.5, -2)
  await game.command('/fill 0 4 -2 0 5 -2 vine[north=true]')
  expect(blocksIn(game, [0, 4, -2], [0, 6, -2]).map((block) => block.match(/\w+(?==true)/g).join())).toEqual(
    Array(3).fill('north'),
  )
  await game.command('/fill 0 6 -3 0 6 -3 air')
  expect(pillar(game, 0, -2, 3)).toEqual(['air', 'air', 'air'])
})

test('cocoa beans take only to jungle logs', async () => {
  const game = await flatWorld('creative', '/fill 0 5 -3 0 5 -3 jungle_log', '/fill 3 5 0 3 5 0 oak_log')
  await useItem(game, 'cocoa_beans', 0.5, 5.5, -2)
  await game.tick(5)
  await useItem(game, 'cocoa_beans', 3, 5.5, 0.5)
  expect([game.world.getBlock(0, 5, -2), game.world.getBlock(2, 5, 0)]).toEqual(['cocoa[age=0,facing=north]', 'air'])
})

test('a jack-o’-lantern faces whoever places it', async () => {
  const game = await flatWorld()
  await useItem(game, 'jack_o_lantern', 0.5, 4, -1.5)
  expect(game.world.getBlock(0, 4, -2)).toBe('jack_o_lantern[facing=south]')
})

test('cactus and cane grow to three blocks, cocoa ripens, and cane without water withers', async () => {
  const game = await flatWorld(
    'creative',
    '/fill 2 3 -3 4 3 -3 sand',
    '/fill 2 4 -3 2 5 -3 cactus[age=15]',
    '/fill 4 4 -3 4 6 -3 cactus[age=15]',
    '/fill 7 3 -3 7 3 -3 water',
    '/fill 6 4 -3 6 5 -3 sugar_cane[age=15]',
    '/fill 22 4 -3 22 4 -3 sugar_cane',
    '/fill 9 5 -4 20 5 -4 jungle_log',
    '/fill 9 5 -3 20 5 -3 cocoa[age=1]',
  )
  await game.tick(12_000)
  expect([2, 4, 6, 22].map((x) => pillar(game, x, -3, 5).filter((name) => name !== 'air').length)).toEqual([3, 3, 3, 0])
  expect(blocksIn(game, [9, 5, -3], [20, 5, -3])).toContain('cocoa[age=2,facing=north]')
})
