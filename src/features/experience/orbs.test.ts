import { expect, test } from 'vitest'
import { digOut, flatWorld, openWorld } from '../../testing/worlds'

const amountsIn = (game) =>
  game.world.entities().flatMap(({ type, data }) => (type === 'experience_orb' ? [data.amount] : []))
const sum = (amounts) => amounts.reduce((a, b) => a + b, 0)

test('the orbs of an ore drift to the player, who gets their worth', async () => {
  const game = await flatWorld('survival')
  await digOut(game, 'diamond_ore', 'iron_pickaxe')
  const worth = sum(amountsIn(game))
  expect(worth).toBeOneOf([3, 4, 5, 6, 7])
  await game.tick(80)
  expect([amountsIn(game), game.player.experience]).toEqual([[], worth])
})

test('an ore that is wasted gives none', async () => {
  const game = await flatWorld('survival')
  await digOut(game, 'diamond_ore', 'stone_pickaxe')
  expect(amountsIn(game)).toEqual([])
})

test('experience splits by size, equal orbs merge, and they outlast reopening beside a dead player', async () => {
  const game = await flatWorld('survival', '/fill -1 4 -1 1 6 1 glass', '/fill 0 4 0 0 6 0 air')
  for (const command of ['/tp 0.5 4 0.5', '/xp add 30 levels', '/kill']) await game.command(command)
  expect(amountsIn(game)).toEqual([73, 17, 7, 3])
  game.player.respawn()
  await game.tick(2)
  for (const command of ['/tp 0.5 4 0.5', '/xp add 30 levels', '/kill']) await game.command(command)
  await game.tick(60)
  const again = await openWorld({ from: await game.exportWorld() })
  await again.tick()
  expect(sum(amountsIn(again))).toBe(200)
  expect(amountsIn(again).length).toBeLessThan(8)
})
