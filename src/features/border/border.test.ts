import { expect, test } from 'vitest'
import { click, flatWorld, hold, openWorld } from '../../testing/worlds'

test.each([false, true])('the border stops a player, who slides along it (flying: %s)', async (isFlying) => {
  const game = await flatWorld('creative', '/worldborder center 1 0', '/worldborder set 8', '/tp 0 6 0')
  game.player.setFlying(isFlying)
  game.player.setLook(-0.4, 0)
  await hold(game, { forward: true, sprint: true }, 70)
  expect(game.player.position).toMatchObject({ x: expect.closeTo(4.7), z: expect.closeTo(-3.7) })
})

test('nothing is dug or placed beyond it', async () => {
  const game = await flatWorld('creative', '/worldborder set 4', '/give stone', '/give red_bed')
  await click(game, 'dig', 0.5, 4, -2.5)
  await click(game, 'use', 0.5, 4, -2.5)
  game.player.selectSlot(1)
  await click(game, 'use', 0.5, 4, -1.5)
  expect([game.world.getBlock(0, 4, -3), game.world.getBlock(0, 4, -2)]).toEqual(['air', 'air'])
  await click(game, 'dig', 0.5, 4, -1.5)
  expect([game.world.getBlock(0, 3, -3), game.world.getBlock(0, 3, -2)]).toEqual([
    expect.stringContaining('grass'),
    'air',
  ])
})

test('it hurts those far outside, and lets them walk back in', async () => {
  const game = await flatWorld('survival', '/worldborder set 10', '/tp 0 4 9')
  await game.tick(5)
  expect(game.player.health).toBe(20)
  await game.command('/tp 0.0 4 20.0')
  await game.tick(5)
  expect(game.player.health).toBe(18)
  await hold(game, { forward: true }, 130)
  expect(game.player.position.z).toBeCloseTo(-4.7)
})

test('it moves over time, also after reopening, and every player knows', async () => {
  const first = await flatWorld('creative', '/worldborder set 100', '/worldborder center ~ ~-3')
  expect(await first.command('/worldborder add -40 1')).toBe(
    'The border is 100 blocks wide around 0.5 -2.5, and will be 60 in 1 s',
  )
  await first.tick(10)
  const game = await openWorld({ from: await first.exportWorld() })
  const other = await game.join('other')
  expect(other.world.border.size).toBeCloseTo(80)
  await game.tick(12)
  await expect(game.command('/worldborder add -60')).rejects.toThrow('from 1 to')
  expect(other.world.border).toEqual({ x: 0.5, z: -2.5, size: 60 })
})
