import { expect, test } from 'vitest'
import { blocksIn, flatWorld, openWorld } from '../../testing/worlds'

test.each([
  ['/tp 10 20 -30', { x: 10.5, y: 20, z: -29.5 }],
  ['/tp 10.0 20.5 -30.25', { x: 10, y: 20.5, z: -30.25 }],
  ['  TP  @s ~ ~2 ~-1 ', { x: 0.5, y: 6, z: -0.5 }],
  ['/tp player 5000 9 0', { x: 5000.5, y: 9, z: 0.5 }],
])('%j', async (line, position) => {
  const game = await flatWorld()
  await game.command(line)
  expect(game.player.position).toEqual(position)
  expect(game.world.getBlock(position.x, 0, position.z)).toBe('bedrock')
})

test('/time sets, adds and tells, and ticks move it on', async () => {
  const game = await flatWorld('creative')
  await game.command('/time set night')
  await game.command('/time add 24005')
  await game.tick(5)
  expect(await game.command('/time query')).toBe('The time is 13010')
})

test('/give fills stacks, and gives nothing if not all fits', async () => {
  const game = await flatWorld('survival', '/give stone 70', '/give @p Minecraft:Stone')
  await expect(game.command('/give dirt 2304')).rejects.toThrow('no room')
  expect(game.player.inventory.slice(0, 3)).toEqual([{ item: 'stone', count: 64 }, { item: 'stone', count: 7 }, null])
})

test('/gamemode reaches other players, and ends flight', async () => {
  const game = await flatWorld('creative', '/tp 0 30 0')
  const other = await game.join('other')
  game.player.setFlying(true)
  await game.command('/gamemode survival @a')
  expect([game.player.mode, other.player.mode, game.player.flying]).toEqual(['survival', 'survival', false])
})

test('/fill takes its corners in any order, across columns and far away', async () => {
  const game = await flatWorld()
  expect(await game.command('/fill 2050 33 -2 2040 30 2 oak_log [ axis = x ]')).toBe('Filled 220 blocks')
  expect(blocksIn(game, [2039, 29, -3], [2051, 34, 3]).filter((block) => block === 'oak_log[axis=x]')).toHaveLength(220)
})

test('/seed and /help answer', async () => {
  const game = await openWorld({ seed: ' Glacier  bay ', terrain: 'flat' })
  expect([await game.command('/seed'), game.world.seed]).toEqual(['Seed: Glacier bay', 'Glacier bay'])
  for (const name of ['tp', 'time', 'gamemode', 'give', 'fill', 'seed'])
    expect(await game.command('/help')).toContain(`/${name} `)
})

test('a wrong command says why, and changes nothing', async () => {
  const game = await flatWorld()
  for (const [line, reason] of [
    ['/teleprot', 'Unknown command "/teleprot"'],
    ['/', 'Expected a command'],
    ['/tp 1 2', 'Expected a number for z. Usage: /tp [TARGET] X Y Z'],
    ['/tp 1 two 3', 'not "two"'],
    ['/tp 1 2 3 4', 'Expected nothing more, not "4"'],
    ['/tp 99999999 4 0', 'within 30000000'],
    ['/give stoen', 'Unknown item "stoen"'],
    ['/give stone -1', 'a whole number from 1'],
    ['/gamemode god', 'one of survival, creative'],
    ['/time set teatime', 'night'],
    ['/fill 0 4 0 1 300 1 stone', 'outside the world'],
    ['/fill 0 0 0 9000 200 9000 stone', 'One fill may have up to'],
    ['/fill 0 4 0 900000 4 0 stone', 'One fill may cross up to'],
    ['x'.repeat(2000), 'up to 1024 characters'],
  ])
    await expect(game.command(line)).rejects.toThrow(reason)
  expect([game.player.position, game.world.getBlock(0, 4, 0), game.player.inventory[0]]).toEqual([
    { x: 0.5, y: 4, z: 0.5 },
    'air',
    null,
  ])
})

test('/health, /hunger and /xp set, add and tell', async () => {
  const game = await flatWorld('survival')
  for (const [line, reply] of [
    ['/health 7', '7 of 20 health'],
    ['/health add @s -2', '5 of 20 health'],
    ['/health add 20', '20 of 20 health'],
    ['/hunger set 3 @a', '3 of 20 food'],
    ['/hunger', '3 of 20 food'],
    ['/xp add @s 30 levels', '30 levels, 1395 points in all'],
    ['/xp 56', '30 levels, 1451 points in all'],
    ['/experience set 1 levels', '1 level, 11 points in all'],
    ['/xp add -99 points', '0 levels, 0 points in all'],
    ['/xp query @s levels', '0 levels, 0 points in all'],
    ['/health 0', '0 of 20 health'],
  ])
    expect(await game.command(line)).toBe(`player has ${reply}`)
  await expect(game.command('/health 5')).rejects.toThrow('player is dead')
  await expect(game.command('/hunger 21')).rejects.toThrow('from 0 to 20')
})

test('/clear takes everything, or some of one item', async () => {
  const game = await flatWorld('survival', '/give stone 70', '/give dirt 5')
  expect(await game.command('/clear @s stone 66')).toBe('Took 66 items from player')
  expect(game.player.inventory.slice(0, 3)).toEqual([null, { item: 'stone', count: 4 }, { item: 'dirt', count: 5 }])
  expect([await game.command('/clear'), game.player.inventory.some(Boolean)]).toEqual([
    'Took 9 items from player',
    false,
  ])
})

test('/setblock replaces, keeps or destroys', async () => {
  const game = await flatWorld('survival', '/setblock ~9 ~ ~ oak_log[axis=z]')
  await expect(game.command('/setblock 9 4 0 dirt keep')).rejects.toThrow('already a block')
  expect(game.world.getBlock(9, 4, 0)).toBe('oak_log[axis=z]')
  await game.command('/setblock 9 4 0 air destroy')
  expect(game.world.entities().map(({ type }) => type)).toEqual(['player', 'item'])
})

test('difficulty and rules are saved, and reach every player', async () => {
  const first = await openWorld({ terrain: 'flat', difficulty: 'easy' })
  expect(await first.command('/difficulty')).toBe('The difficulty is easy')
  await first.command('/difficulty HARD')
  expect(await first.command('/gamerule keep_inventory true')).toBe('keepInventory is true')
  const game = await openWorld({ from: await first.exportWorld() })
  const { world } = await game.join('other')
  expect([world.difficulty, world.rules.keepInventory]).toEqual(['hard', true])
  await game.command('/gamerule mobGriefing false')
  expect(world.rules.mobGriefing).toBe(false)
  await expect(openWorld({ difficulty: 'brutal' })).rejects.toThrow('Unknown difficulty "brutal"')
})

test('rules stop the sun and fire, until they are turned on again', async () => {
  const game = await flatWorld('creative', '/gamerule doDaylightCycle false', '/gamerule doFireTick false')
  for (const line of ['/fill 5 4 0 6 4 0 white_wool', '/setblock 5 5 0 fire']) await game.command(line)
  const state = () => [game.world.time, blocksIn(game, [4, 4, -1], [7, 6, 1])]
  const before = state()
  await game.tick(300)
  expect(state()).toEqual(before)
  for (const rule of ['doDaylightCycle', 'doFireTick']) await game.command(`/gamerule ${rule} true`)
  await game.tick(300)
  expect(state()[0]).toBe(before[0] + 300)
  expect(state()[1]).not.toEqual(before[1])
})

test('a world without commands answers only /help and /seed, also when reopened', async () => {
  const first = await openWorld({ terrain: 'flat', allowsCommands: false })
  const game = await openWorld({ from: await first.exportWorld() })
  await expect(game.command('/give diamond')).rejects.toThrow('does not allow commands')
  expect((await game.command('/help')).match(/^\/\w+/gm)).toEqual(['/help', '/seed'])
  expect((await game.complete('/')).suggestions).toEqual(['help', 'seed'])
})
