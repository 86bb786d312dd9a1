import { describe, expect, test } from 'vitest'
import { click, droppedItems, flatWorld, hold, useItem } from '../../testing/worlds'

test.each([0, -33, 1_000_000, -1_000_000])('walking, digging and placing are the same at x and z = %d', async (at) => {
  const game = await flatWorld('creative', `/tp ${at} 4 ${at}`)
  await hold(game, { forward: true }, 10)
  expect(game.player.position.z - at).toBeCloseTo(0.5 - 1.8996, 4)
  await game.tick(10)
  await click(game, 'dig', at + 0.5, 4, at - 3.5)
  await useItem(game, 'bricks', at - 1.5, 4, at - 1.5)
  expect([game.world.getBlock(at, 3, at - 4), game.world.getBlock(at - 2, 4, at - 2)]).toEqual(['air', 'bricks'])
})

describe('digging', () => {
  test('goes on without a pause through what breaks at once, in survival', async () => {
    const game = await flatWorld('survival', '/fill 0 4 -3 0 4 -1 short_grass')
    for (const z of [-1, -2, -3]) {
      game.player.setInput({ dig: true })
      game.player.lookAt(0.5, 4.3, z + 0.5)
      await game.tick()
      expect(game.world.getBlock(0, 4, z)).toBe('air')
    }
  })

  test('stops at the floor of the world, and at the end of reach', async () => {
    const game = await flatWorld('creative', '/fill 0 4 -6 0 6 -6 stone')
    await click(game, 'dig', 0.5, 5.5, -5)
    expect(game.world.getBlock(0, 5, -6)).toBe('stone')
    game.player.lookAt(0.5, 0, 0.5)
    await hold(game, { dig: true }, 80)
    expect([game.world.getBlock(0, 0, 0), game.player.position.y]).toEqual(['bedrock', 1])
  })

  test('takes time in survival, starts over if let go, and gives the drop', async () => {
    const game = await flatWorld('survival')
    game.player.lookAt(0.5, 4, -1.5)
    await hold(game, { dig: true }, 17)
    await game.tick()
    game.player.setInput({ dig: true })
    await game.tick(17)
    expect(game.world.getBlock(0, 3, -2)).toMatch(/^grass_block/)
    await game.tick()
    expect([game.world.getBlock(0, 3, -2), droppedItems(game)]).toEqual(['air', { dirt: 1 }])
  })

  test.each(['adventure', 'spectator'])('and placing do nothing in %s mode', async (mode) => {
    const game = await flatWorld(mode, '/give stone')
    game.player.lookAt(0.5, 4, -1.5)
    await hold(game, { dig: true, use: true }, 40)
    expect([game.world.getBlock(0, 3, -2), game.world.getBlock(0, 4, -2)]).toEqual([
      expect.stringMatching(/^grass_block/),
      'air',
    ])
  })
})

describe('placing', () => {
  test('uses up the stack in survival', async () => {
    const game = await flatWorld('survival', '/give stone 2')
    for (const x of [-1, 0, 1]) await click(game, 'use', x + 0.5, 4, -1.5)
    expect([-1, 0, 1].map((x) => game.world.getBlock(x, 4, -2))).toEqual(['stone', 'stone', 'air'])
    expect(game.player.inventory[0]).toBeNull()
  })

  test('never puts a solid block inside a player', async () => {
    const game = await flatWorld()
    await (await game.join('other')).command('/tp 0 4 -2')
    await useItem(game, 'stone', 0.5, 4, 0.5)
    await useItem(game, 'stone', 0.5, 4, -1.5)
    expect([game.world.getBlock(0, 4, 0), game.world.getBlock(0, 4, -2)]).toEqual(['air', 'air'])
    await useItem(game, 'torch', 0.5, 4, 0.5)
    expect(game.world.getBlock(0, 4, 0)).toBe('torch')
  })

  test('stops at the top of the world', async () => {
    const game = await flatWorld('survival', '/fill -2 255 -2 2 255 2 stone', '/tp 0 256 0', '/give dirt')
    await click(game, 'use', 0.5, 256, -1.5)
    expect([game.world.getBlock(0, 256, -2), game.player.inventory[0].count]).toEqual(['air', 1])
  })

  test('takes the place of grass, but not of a flower', async () => {
    const game = await flatWorld('creative', '/fill -2 4 0 -2 4 0 short_grass', '/fill 2 4 0 2 4 0 poppy')
    await useItem(game, 'stone', -1.5, 4.3, 0.5)
    await useItem(game, 'stone', 2.5, 4.3, 0.5)
    expect([game.world.getBlock(-2, 4, 0), game.world.getBlock(2, 4, 0)]).toEqual(['stone', 'poppy'])
  })

  test('turns logs, halves and joins slabs, and hangs torches on walls', async () => {
    const game = await flatWorld('creative', '/fill -2 4 -3 2 6 -3 stone')
    await useItem(game, 'oak_log', -1.5, 5.5, -2)
    await useItem(game, 'oak_slab', -0.5, 5.8, -2)
    await useItem(game, 'torch', 1.5, 5.5, -2)
    await useItem(game, 'oak_slab', 0.5, 4, -1.5)
    expect(game.world.getBlock(0, 4, -2)).toBe('oak_slab[type=bottom]')
    await useItem(game, 'oak_slab', 0.5, 4.5, -1.5)
    expect([-2, -1, 1].map((x) => game.world.getBlock(x, 5, -2))).toEqual([
      'oak_log[axis=z]',
      'oak_slab[type=top]',
      'wall_torch[facing=south]',
    ])
    expect(game.world.getBlock(0, 4, -2)).toBe('oak_slab[type=double]')
  })

  test('refuses a flower on stone, and a torch falls with its block', async () => {
    const game = await flatWorld('creative', '/fill 0 3 -2 0 3 -2 stone')
    await useItem(game, 'poppy', 0.5, 4, -1.5)
    expect(game.world.getBlock(0, 4, -2)).toBe('air')
    await useItem(game, 'torch', 0.5, 4, -1.5)
    expect(game.world.getBlock(0, 4, -2)).toBe('torch')
    await game.world.setBlock(0, 3, -2, 'air')
    expect(game.world.getBlock(0, 4, -2)).toBe('air')
  })
})

test.each([
  ['creative', 1, 'torch'],
  ['survival', 0, 'stone'],
])('picking a block that is not carried, in %s', async (mode, slot, item) => {
  const game = await flatWorld(
    mode,
    '/give stone',
    '/fill 0 5 -3 0 5 -3 stone',
    '/fill 0 5 -2 0 5 -2 wall_torch[facing=south]',
  )
  game.player.lookAt(0.5, 5.5, -1.9)
  game.player.pickBlock()
  await game.tick()
  expect([game.player.selectedSlot, game.player.inventory[slot].item]).toEqual([slot, item])
})

test('only creative players make items from nothing', async () => {
  const game = await flatWorld('survival')
  game.player.setSlot(0, { item: 'stone', count: 64 })
  await game.tick()
  expect(game.player.inventory[0]).toBeNull()
  expect(() => game.player.selectSlot(9)).toThrow('slot')
})
