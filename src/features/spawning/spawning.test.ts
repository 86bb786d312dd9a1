import { expect, test } from 'vitest'
import { flatWorld, hold, openWorld } from '../../testing/worlds'

async function respawned(...commands) {
  const game = await flatWorld('survival', ...commands, '/tp -3000 4 0', '/kill')
  // Reopened, so that no terrain is loaded but that around the place of death.
  const reopened = await openWorld({ from: await game.exportWorld() })
  reopened.player.respawn()
  await reopened.tick()
  return reopened
}

test.each([
  ['the world spawn', [], { x: 0.5, y: 4, z: 0.5 }],
  ['a moved world spawn', ['/setworldspawn 900 4 -7'], { x: 900.5, y: 4, z: -6.5 }],
  ['their own point', ['/spawnpoint @s ~900.25 ~ ~'], { x: 900.75, y: 4, z: 0.5 }],
  ['the ground under a point in the air', ['/spawnpoint 900 200 0'], { x: 900.5, y: 4, z: 0.5 }],
  ['the top of a buried point', ['/spawnpoint 900 4 0', '/fill 880 4 -20 920 9 20 stone'], { x: 900.5, y: 10, z: 0.5 }],
  ['the side of a wall', ['/spawnpoint 900 4 0', '/fill 900 4 -9 909 30 9 stone'], { x: 899.5, y: 4, z: 0.5 }],
  ['the shore of lava', ['/spawnpoint 900 4 0', '/fill 899 3 -9 909 3 9 lava'], { x: 898.5, y: 4, z: 0.5 }],
  ['the rim of a hole', ['/fill -1 0 -9 9 3 9 air'], { x: -1.5, y: 4, z: 0.5 }],
  [
    'the world spawn, for a point over nothing',
    ['/spawnpoint 900 4 0', '/fill 870 0 -30 930 3 30 air'],
    { x: 0.5, y: 4, z: 0.5 },
  ],
  [
    'inside the border',
    ['/spawnpoint', '/worldborder center 500 0', '/worldborder set 20'],
    { x: 490.5, y: 4, z: 0.5 },
  ],
])('a player comes back at %s', async (_, commands, place) => {
  const game = await respawned(...commands)
  expect(game.player.position).toEqual(place)
  await game.tick(5)
  expect([game.player.position, game.player.health]).toEqual([place, 20])
})

test('/spawn takes each player to their own point, from which they can walk on', async () => {
  const game = await flatWorld('survival')
  const other = await game.join('other')
  for (const line of ['/spawnpoint other 2000 4 0', '/tp @a 50 4 50', '/spawn @a']) await game.command(line)
  expect([game.player.position.x, other.player.position.x]).toEqual([0.5, 2000.5])
  await hold(other, { forward: true }, 10)
  expect(other.player.position.z).toBeLessThan(-1)
})

test('a new player starts on the ground, also if the world spawn is in mid-air', async () => {
  const game = await flatWorld('survival', '/setworldspawn 300 90 0')
  const newcomer = await game.join('newcomer')
  await game.tick(5)
  expect([newcomer.player.position, newcomer.player.health]).toEqual([{ x: 300.5, y: 4, z: 0.5 }, 20])
})
