import { expect, test } from 'vitest'
import { flatWorld, hold } from '../../testing/worlds'

const hungry = (...commands) => flatWorld('survival', '/hunger 0', ...commands)

test.each([
  ['apple', 4, 2.4],
  ['bread', 5, 5],
  ['cooked_beef', 8, 8],
  ['rotten_flesh', 4, 0.8],
])('%s takes 32 ticks, and gives %i hunger and %f saturation', async (item, hunger, saturation) => {
  const game = await hungry(`/give ${item} 2`)
  game.player.setInput({ use: true })
  await game.tick(31)
  expect(game.player.hunger).toBe(0)
  await game.tick()
  expect(game.player).toMatchObject({ hunger, saturation })
  expect(game.player.slot(0)).toEqual({ item, count: 1 })
})

test('letting go or changing slot starts a meal over', async () => {
  const game = await hungry('/give bread')
  await hold(game, { use: true }, 20)
  game.player.setInput({ use: true })
  await game.tick(20)
  game.player.selectSlot(1)
  game.player.selectSlot(0)
  await game.tick(20)
  expect(game.player.hunger).toBe(0)
  await game.tick(12)
  expect(game.player.hunger).toBe(5)
})

test('eating slows a walk to a fifth', async () => {
  const [game, walker] = [await hungry('/give bread'), await hungry()]
  for (const { player, tick } of [game, walker]) await hold({ player, tick }, { forward: true, use: true }, 20)
  expect((0.5 - game.player.position.z) / (0.5 - walker.player.position.z)).toBeCloseTo(0.2)
})

test('an adventurer eats stew from the off-hand, and keeps the bowl', async () => {
  const game = await hungry('/give mushroom_stew', '/gamemode adventure')
  game.player.swapSlots(0, 40)
  await hold(game, { use: true }, 32)
  expect(game.player.hunger).toBe(6)
  expect(game.player.slot(40)).toEqual({ item: 'bowl', count: 1 })
})

test('a full player refuses bread, but not a golden apple', async () => {
  const game = await flatWorld('survival', '/give bread', '/give golden_apple')
  await hold(game, { use: true }, 40)
  game.player.selectSlot(1)
  await hold(game, { use: true }, 40)
  expect(game.player.inventory.filter(Boolean)).toEqual([{ item: 'bread', count: 1 }])
  expect(game.player.saturation).toBeCloseTo(14.6)
})

test('two mushrooms and a bowl make a stew', async () => {
  const game = await hungry('/give red_mushroom', '/give brown_mushroom', '/give bowl')
  game.player.craft('mushroom_stew')
  await game.tick()
  expect(game.player.inventory.filter(Boolean)).toEqual([{ item: 'mushroom_stew', count: 1 }])
})
