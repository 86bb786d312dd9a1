import { expect, test } from 'vitest'
import { click, flatWorld, useItem } from '../../testing/worlds'

test.each([
  [{}, 'y', -0.8],
  [{ forward: true }, 'z', -0.784],
])('in lava with %j, the speed along %s is %d', async (input, axis, speed) => {
  const game = await flatWorld('survival', '/fill -3 4 -9 3 21 3 glass', '/fill -2 4 -8 2 20 2 lava', '/tp 0 15 0')
  game.player.setInput(input)
  await game.tick(20)
  const from = game.player.position[axis]
  await game.tick(20)
  expect(game.player.position[axis] - from).toBeCloseTo(speed, 3)
})

test('a current carries a player downstream, and still water does not', async () => {
  const game = await flatWorld('survival', '/fill -2 3 0 8 3 0 water')
  await game.tick(30)
  expect(game.player.position).toEqual({ x: 0.5, y: 3, z: 0.5 })
  await game.command('/fill -1 3 0 8 3 0 air')
  await game.tick(80)
  expect([game.player.position.x > 3, game.player.position.z]).toEqual([true, 0.5])
})

test.each(['water', 'lava'])('in survival, a bucket is filled with %s and emptied', async (fluid) => {
  const game = await flatWorld('survival', `/fill 0 3 -2 0 3 -2 ${fluid}`, '/give bucket 2')
  await click(game, 'use', 0.5, 3.9, -1.5)
  expect(game.world.getBlock(0, 3, -2)).toBe('air')
  expect(game.player.inventory.slice(0, 2)).toEqual([
    { item: 'bucket', count: 1 },
    { item: `${fluid}_bucket`, count: 1 },
  ])
  game.player.selectSlot(1)
  await click(game, 'use', 2.5, 4, 0.5)
  expect([game.world.getBlock(2, 4, 0), game.player.inventory[1]]).toEqual([
    `${fluid}[level=0]`,
    { item: 'bucket', count: 1 },
  ])
})

test('a bucket takes nothing from running water, and is dropped when full if there is no room for it', async () => {
  const game = await flatWorld('survival', '/fill 0 3 -2 3 3 -2 air', '/fill 3 3 -2 3 3 -2 water', '/give bucket 2')
  await game.tick(20)
  await click(game, 'use', 0.5, 3.9, -1.5)
  await game.command(`/give stone ${35 * 64}`)
  await click(game, 'use', 3.5, 3.9, -1.5)
  expect([game.world.getBlock(3, 3, -2), game.player.inventory[0]]).toEqual(['air', { item: 'bucket', count: 1 }])
  expect(game.world.entities().filter(({ type }) => type === 'item')).toMatchObject([
    { data: { item: 'water_bucket', count: 1 } },
  ])
})

test('in creative, a bucket stays as it is', async () => {
  const game = await flatWorld()
  await useItem(game, 'lava_bucket', 0.5, 4, -1.5)
  expect([game.world.getBlock(0, 4, -2), game.player.inventory[0].item]).toEqual(['lava[level=0]', 'lava_bucket'])
  await useItem(game, 'bucket', 0.5, 4.5, -1.5)
  expect([game.world.getBlock(0, 4, -2), game.player.inventory[0].item]).toEqual(['air', 'bucket'])
})
