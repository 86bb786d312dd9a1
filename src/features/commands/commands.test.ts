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
