import { describe, expect, test } from 'vitest'
import { creaturesOf } from '../../testing/creatures'
import { cell, darkWorld, distanceFrom, theOne, ticksUntil } from '../../testing/monsters'
import { click, droppedItems, openWorld } from '../../testing/worlds'
import { Random } from '../../world/generation/random'

const isHurt = (game) => () => game.player.health < 20

/** Carves a maze of 31×31 without loops, whose first room is at 0, 0 and whose last is at 28, 28. */
async function buildMaze(game, random) {
  await game.command('/fill -1 4 -1 29 6 29 stone')
  const seen = new Set(['0,0'])
  for (const trail = [[0, 0]]; trail.length > 0;) {
    const [x, z] = trail.at(-1)
    const ways = [
      [x + 2, z],
      [x - 2, z],
      [x, z + 2],
      [x, z - 2],
    ]
    const next = random.pick(ways.filter((way) => way.every((n) => n >= 0 && n <= 28) && !seen.has(`${way}`)))
    if (!next) {
      trail.pop()
      continue
    }
    seen.add(`${next}`)
    trail.push(next)
    await game.command(`/fill ${x} 4 ${z} ${next[0]} 6 ${next[1]} air`)
  }
}

describe('a zombie', () => {
  test('gets through a maze to the player, after one glimpse', async () => {
    const game = await darkWorld()
    await buildMaze(game, new Random(3))
    await game.command('/tp 0 4 0')
    await game.command('/summon zombie 0 4 0')
    await ticksUntil(game, () => theOne(game, 'zombie').data.stance === 'attacking', 40)
    await game.command('/tp 28 4 28')
    await game.command('/health 20')
    const ticks = await ticksUntil(game, isHurt(game), 4800, 20)
    expect(ticks).toBeGreaterThan(400)
    expect(ticks).toBeLessThan(4800)
  })

  test('hears a player behind a wall, but never strikes through it', async () => {
    const game = await darkWorld(...cell(0, 0, 'glass_pane'), '/tp 0 4 0', '/summon zombie 0 4 -10')
    await game.tick(240)
    expect(distanceFrom(game, theOne(game, 'zombie'))).toBeLessThan(2.5)
    expect(game.player.health).toBe(20)
  })

  test.each([
    ['sees a player at 25 blocks', [], 25, false, true],
    ['overlooks one who sneaks there', [], 25, true, false],
    ['sees one who sneaks at 6', [], 6, true, true],
    ['does not hear one who sneaks', cell(0, 0, 'stone'), 6, true, false],
    ['neither sees nor hears one behind a wall at 25', cell(0, 0, 'stone'), 25, false, false],
    ['ignores a creative player', ['/gamemode creative'], 4, false, false],
    ['ignores a spectator', ['/gamemode spectator'], 4, false, false],
  ])('%s', async (_, commands, distance, sneak, notices) => {
    const game = await darkWorld(...commands, '/tp 0 4 0')
    game.player.setInput({ sneak })
    await game.command(`/summon zombie 0 4 ${-distance}`)
    await game.tick(20)
    expect(theOne(game, 'zombie').data.stance === 'attacking').toBe(notices)
  })

  test('forgets a player whom it can neither see, hear nor reach', async () => {
    const game = await darkWorld(...cell(0, -3, 'stone'), '/summon zombie 0 4 -3')
    await game.tick(20)
    await game.command('/tp 0 4 20')
    await game.tick(200)
    expect(theOne(game, 'zombie').data.stance).toBe('attacking')
    await game.tick(260)
    expect(theOne(game, 'zombie').data.stance).toBeUndefined()
  })

  test('hunts a villager', async () => {
    const game = await darkWorld(
      '/gamemode creative',
      '/fill -4 4 -12 4 6 -4 stone',
      '/fill -3 4 -11 3 6 -5 air',
      '/summon villager 2 4 -10',
      '/summon zombie -2 4 -6',
    )
    const { health } = theOne(game, 'villager').data
    expect(await ticksUntil(game, () => theOne(game, 'villager').data.health < health, 600)).toBeLessThan(600)
  })

  test('leaves rotten flesh when it is beaten', async () => {
    const game = await darkWorld('/give diamond_sword', '/summon zombie 0 4 -3')
    for (let blows = 0; blows < 30 && theOne(game, 'zombie')?.data.health > 0; blows++) {
      await game.tick(13)
      const { x, y, z } = theOne(game, 'zombie').position
      await click(game, 'dig', x, y + 0.7, z)
    }
    expect(droppedItems(game).rotten_flesh).toBeGreaterThan(0)
  })

  test('is now and then young, and then faster', async () => {
    const game = await darkWorld()
    for (let i = 0; i < 60; i++) await game.command(`/summon zombie ${(i % 20) - 10} 4 ${-26 - Math.floor(i / 20)}`)
    await game.tick(100)
    const meanDistance = (isYoung) => {
      const some = creaturesOf(game, 'zombie').filter(({ data }) => data.isYoung === isYoung)
      return some.reduce((sum, zombie) => sum + distanceFrom(game, zombie), 0) / some.length
    }
    expect(creaturesOf(game, 'zombie').filter(({ data }) => data.isYoung).length).toBeLessThan(10)
    expect(meanDistance(true)).toBeLessThan(meanDistance(false) - 3)
  })
})

describe('daylight', () => {
  const noon = (...commands) => darkWorld('/gamemode creative', '/time set 6000', ...commands)

  test.each([
    ['burns them in the open', [], true],
    ['spares them under a roof', ['/fill -9 7 -19 9 7 -1 stone'], false],
    ['spares them under leaves', ['/fill -9 7 -19 9 7 -1 oak_leaves[persistent=true]'], false],
    ['spares them in water', ['/fill -9 3 -19 9 3 -1 water'], false],
    ['spares them in the rain', ['/weather rain'], false],
  ])('%s', async (_, commands, isBurning) => {
    const game = await noon(...commands)
    await game.tick(commands[0] === '/weather rain' ? 100 : 0)
    const y = commands[0]?.endsWith('water') ? 3 : 4
    for (const kind of ['zombie', 'skeleton']) await game.command(`/summon ${kind} 0 ${y} -10`)
    await game.tick(30)
    expect(['zombie', 'skeleton'].map((kind) => theOne(game, kind).data.isBurning)).toEqual([isBurning, isBurning])
  })

  test('drives a zombie into the shade, where it stays', async () => {
    const game = await noon('/fill 3 7 -14 10 7 -6 stone', '/summon zombie 0 4 -10')
    await game.tick(900)
    const { position, data } = theOne(game, 'zombie')
    expect(game.world.getBlock(Math.floor(position.x), 7, Math.floor(position.z))).toBe('stone')
    expect(data).toMatchObject({ isBurning: false })
    expect(data.health).toBeLessThan(20)
  })
})

describe('a skeleton', () => {
  test('backs away, circles, draws its bow and hits', async () => {
    const game = await darkWorld('/difficulty hard', '/summon skeleton 0 4 -3')
    const seen = []
    for (let i = 0; i < 60; i++) {
      await game.tick(5)
      seen.push({
        ...theOne(game, 'skeleton'),
        distance: distanceFrom(game, theOne(game, 'skeleton')),
        health: game.player.health,
      })
      await game.command('/health 20')
    }
    const later = seen.slice(25)
    expect(later.filter(({ distance }) => distance < 5 || distance > 15)).toEqual([])
    expect(new Set(later.map(({ position }) => Math.round(position.x))).size).toBeGreaterThan(2)
    expect(seen.map(({ data }) => data.stance)).toEqual(expect.arrayContaining(['drawing', 'aiming']))
    expect(seen.filter(({ health }) => health < 20).length).toBeGreaterThan(3)
  })

  test('does not shoot through a wall', async () => {
    const game = await darkWorld('/summon skeleton 0 4 -9')
    await ticksUntil(game, () => theOne(game, 'skeleton').data.stance === 'drawing', 40)
    for (const command of [...cell(0, 0, 'glass'), '/tp 0 4 0']) await game.command(command)
    expect(await ticksUntil(game, () => theOne(game, 'arrow'), 240)).toBe(Infinity)
    expect(game.player.health).toBe(20)

    await game.command('/fill -1 4 -1 1 6 1 air')
    expect(await ticksUntil(game, isHurt(game), 200)).toBeLessThan(200)
  })

  test('hits more often on hard than on easy', async () => {
    async function shareOfHits(difficulty) {
      const game = await darkWorld(
        `/difficulty ${difficulty}`,
        '/fill -1 4 -15 1 4 -13 oak_fence',
        '/setblock 0 4 -14 air',
      )
      await game.command('/summon skeleton 0 4 -14')
      const arrows = new Set()
      let hits = 0
      while (arrows.size < 12) {
        await game.tick(4)
        for (const { id } of creaturesOf(game, 'arrow')) arrows.add(id)
        if (game.player.health < 20) hits++
        for (const command of ['/health 20', '/tp 0 4 0']) await game.command(command)
      }
      return hits
    }
    expect(await shareOfHits('hard')).toBeGreaterThan((await shareOfHits('easy')) + 2)
  })
})

test('every monster is saved as it is, and a second player sees the same', async () => {
  const kinds = ['zombie', 'skeleton', 'creeper', 'spider', 'slime', 'enderman']
  const game = await darkWorld('/gamemode creative', ...kinds.map((kind, i) => `/summon ${kind} ${i * 3} 4 -5`))
  const second = await game.join('second')
  await second.command('/gamemode creative')
  await game.tick(8)
  const factsIn = (handle) => kinds.map((kind) => ({ ...theOne(handle, kind).data, stance: undefined }))
  expect(factsIn(second)).toEqual(factsIn(game))
  const copy = await openWorld({ from: await game.exportWorld() })
  await copy.tick(2)
  expect(factsIn(copy)).toEqual(factsIn(game))
})

test('zombies fight a cornered player from outside the camera', async () => {
  const walls = ['/fill -1 4 -1 -1 6 5 stone', '/fill -1 4 -1 5 6 -1 stone']
  const zombies = [0, 1, 2, 3].map((i) => `/summon zombie ${4 + i} 4 ${6 - i}`)
  const game = await darkWorld('/effect give resistance 60 3', ...walls, ...zombies)
  const isInCamera = () => creaturesOf(game, 'zombie').some((zombie) => distanceFrom(game, zombie) < 0.45)
  expect(await ticksUntil(game, isInCamera, 200)).toBe(Infinity)
  expect(game.player.health).toBeLessThan(20)
})
