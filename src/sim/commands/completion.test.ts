import fc from 'fast-check'
import { expect, test } from 'vitest'
import { flatWorld } from '../../testing/worlds'

test('the last word is completed from what the command reads there', async () => {
  const game = await flatWorld()
  await game.join('Ada')
  const selectors = ['@s', '@p', '@a', '@e', '@r', 'player', 'Ada']
  for (const [line, suggestions] of [
    ['/game', ['gamemode', 'gamerule']],
    ['GAMEMODE s', ['survival', 'spectator']],
    ['/gamemode creative ', selectors],
    ['/gamemode creative a', ['Ada']],
    ['/gamemode creative Ada ', []],
    ['/tp ', [...selectors, '~ ~ ~', '~']],
    ['/tp @e[type=item] 1 ', ['~ ~', '~']],
    ['/give @a minecraft:diamond_pi', ['diamond_pickaxe']],
    ['/give birch_pla', ['birch_planks']],
    ['/give pickaxe', expect.arrayContaining(['iron_pickaxe'])],
    ['/setblock ~ ~ ~ oak_log', expect.arrayContaining(['oak_log', 'oak_log[', 'dark_oak_log'])],
    ['/setblock ~ ~ ~ oak_log[', ['oak_log[axis=']],
    ['/setblock ~ ~ ~ oak_log[axis=x', ['oak_log[axis=x]']],
    ['/fill 0 0 0 1 1 1 red_bed[part=head, facing=e', ['red_bed[part=head, facing=east']],
    ['/fill 0 0 0 1 1 1 red_bed[part=head,', ['red_bed[part=head,facing=', 'red_bed[part=head,occupied=']],
    ['/kill @e[ty', ['@e[type=']],
    ['/kill @e[limit=2,type=!fal', ['@e[limit=2,type=!falling_block']],
    ['/locate biome des', ['desert']],
    ['/gamerule keepInventory ', ['true', 'false']],
    ['/time set mid', ['midnight']],
    ['/xp add 5 l', ['levels']],
  ])
    expect([line, (await game.complete(line)).suggestions]).toEqual([line, suggestions])
})

test('completion tells where the word starts, the usage, and what is already wrong', async () => {
  const game = await flatWorld()
  expect(await game.complete('/difficulty  ha')).toEqual({
    start: 13,
    suggestions: ['hard'],
    usage: '/difficulty [DIFFICULTY]',
    problem: '',
  })
  expect((await game.complete('/give stoen 3')).problem).toContain('Unknown item "stoen"')
  expect((await game.complete('/seed 3')).problem).toContain('nothing more')
  for (const line of ['/seed ', '/xp add 5 l', '/kill @', '/tp ~ ~'])
    expect((await game.complete(line)).problem).toBe('')
})

test('completing any line changes nothing', async () => {
  const game = await flatWorld('survival')
  const state = () => JSON.stringify([game.player, game.world, game.world.getBlock(0, 4, 0)])
  const before = state()
  const { suggestions: names } = await game.complete('/')
  const words = fc.constantFrom(...'set add ~ 5 @a @r[ stone hard true keepInventory ] [ = constructor'.split(' '), '')
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...names), fc.array(words, { maxLength: 5 }), async (name, rest) => {
      const line = `/${name} ${rest.join(' ')}`
      const { start, problem } = await game.complete(line)
      expect(start).toBeLessThanOrEqual(line.length)
      expect(problem).not.toMatch(/undefined|not a function/)
    }),
  )
  expect(state()).toBe(before)
})
