import { describe, expect, test, vi } from 'vitest'
import { flatWorld, hold, openWorld } from '../../testing/worlds'

/** Wounds stay as they are, so that they can be measured. */
const unhealing = (mode, ...commands) => flatWorld(mode, '/gamerule naturalRegeneration false', ...commands)
const survival = (...commands) => unhealing('survival', ...commands)
const put = (block, from = 4, to = from) => `/fill 0 ${from} 0 0 ${to} 0 ${block}`
const POOL = ['/fill -1 4 -1 1 6 1 glass', put('water', 4, 6)]
const reopen = async (game) => openWorld({ from: await game.exportWorld() })

async function fall(game, y) {
  await game.command(`/tp 0.5 ${y} 0.5`)
  do await game.tick()
  while (!game.player.onGround && game.player.position.y > 5)
  await game.tick(12)
}

async function tickUntilDead(game) {
  for (let i = 0; i < 100 && !game.player.death; i++) await game.tick(10)
  return game.player.death
}

describe('falls', () => {
  test.each([
    [3, 20],
    [4, 19],
    [10, 13],
    [22, 1],
    [23, 0],
  ])('one of %i blocks leaves %i health', async (height, health) => {
    const game = await survival()
    await fall(game, 4 + height)
    expect(game.player.health).toBe(health)
  })

  test.each([
    ['water', [put('water', 3)], 20],
    ['a cobweb', [put('cobweb')], 20],
    ['a ladder', ['/fill 0 4 1 0 9 1 stone', put('ladder[facing=north]', 4, 9)], 20],
    ['hay', [put('hay_block', 3)], 12],
  ])('%s breaks a fall of 43 blocks', async (_, commands, health) => {
    const game = await survival(...commands)
    await fall(game, 47)
    await game.tick(30)
    expect(game.player.health).toBe(health)
  })

  test('a teleport forgets the fall so far, and a reload does not', async () => {
    const game = await survival('/tp 0.5 24 0.5')
    await game.tick(18)
    const reopened = await reopen(game)
    await reopened.tick(20)
    expect(reopened.player.health).toBe(3)
    await fall(game, 5)
    expect(game.player.health).toBe(20)
  })
})

describe('hazards', () => {
  test('air lasts 15 seconds, then water takes a heart each second, and air comes back', async () => {
    const game = await survival()
    for (const command of POOL) await game.command(command)
    await game.tick(319)
    expect(game.player).toMatchObject({ air: 0, health: 20 })
    await game.tick(21)
    expect(game.player.health).toBe(16)
    await game.command('/tp 9 4 9')
    await game.tick(75)
    expect(game.player.air).toBe(300)
  })

  test('lava hurts twice a second and sets on fire, and water puts that out', async () => {
    const game = await survival()
    await game.command(put('lava'))
    await game.tick(10)
    expect(game.player.health).toBe(16)
    await game.tick()
    expect(game.player.health).toBe(12)
    await game.command('/tp 20.5 4 0.5')
    await game.tick(60)
    expect(game.player).toMatchObject({ health: 9, isBurning: true })
    await game.command('/fill 20 4 0 20 4 0 water')
    await game.tick(40)
    expect(game.player).toMatchObject({ health: 9, isBurning: false })
  })

  test('a heavier wound within half a second adds only the difference', async () => {
    const game = await survival()
    await game.command(put('fire'))
    await game.tick()
    await game.command(put('lava'))
    await game.tick(5)
    expect(game.player.health).toBe(16)
  })

  test.each([
    ['lava', 'sank into lava', [put('lava')]],
    ['drowning', 'drowned', POOL],
    ['fire', 'stood in the fire', [put('netherrack', 3), put('fire')]],
    ['burning', 'burned to death', ['/health 6', put('lava'), '/tp 20 4 0']],
    ['cactus', 'came too close to a cactus', [put('sand', 3), put('cactus'), '/tp 0.5 5 0.5']],
    ['suffocation', 'suffocated in a wall', [put('stone', 5)]],
    ['void', 'fell into the void', ['/fill -1 0 -1 1 3 1 air', '/give stone']],
    ['starvation', 'starved', ['/difficulty hard', '/health 2', '/hunger 0']],
  ])('%s kills, and is named', async (cause, words, commands) => {
    const game = await survival()
    for (const command of commands) await game.command(command).then(() => game.tick())
    expect(await tickUntilDead(game)).toEqual({ cause, message: `player ${words}` })
  })

  test('only the void and a command kill in creative, and only the command a spectator', async () => {
    const game = await flatWorld('creative', put('lava', 4, 5))
    await game.tick(30)
    expect(game.player).toMatchObject({ health: 20, isBurning: false })
    await game.command('/fill -2 0 -2 2 5 2 air')
    expect((await tickUntilDead(game)).cause).toBe('void')

    const ghost = await flatWorld('spectator')
    await hold(ghost, { sneak: true }, 220)
    expect(ghost.player.position.y).toBeLessThan(-64)
    expect(ghost.player.health).toBe(20)
    await ghost.command('/kill')
    expect(ghost.player.death.cause).toBe('kill')
  })
})

describe('armour', () => {
  async function wearing(material) {
    const game = await survival()
    for (const piece of ['helmet', 'chestplate', 'leggings', 'boots']) {
      await game.command(`/give ${material}_${piece}`)
      await hold(game, { use: true })
    }
    return game
  }

  test.each([
    ['iron', 15, 4 * (1 - 13 / 25)],
    ['diamond', 20, 4 * (1 - 19 / 25)],
  ])('%s is put on with a right click, lessens lava and wears', async (material, armour, damage) => {
    const game = await wearing(material)
    expect(game.player.armour).toBe(armour)
    await game.command(put('lava'))
    await game.tick()
    expect(game.player.health).toBeCloseTo(20 - damage)
    expect(game.player.slot(37)).toEqual({ item: `${material}_chestplate`, count: 1, damage: 1 })
  })

  test('it neither softens a fall nor is worn by it', async () => {
    const game = await wearing('diamond')
    await fall(game, 14)
    expect(game.player.health).toBe(13)
    expect(game.player.slot(39).damage).toBeUndefined()
  })
})

describe('hunger', () => {
  test('40 blocks of sprinting cost a point of saturation, and walking costs nothing', async () => {
    const game = await survival()
    await hold(game, { forward: true }, 200)
    await hold(game, { forward: true, sprint: true }, 135)
    expect(game.player.saturation).toBe(5)
    await hold(game, { forward: true, sprint: true }, 15)
    expect(game.player).toMatchObject({ saturation: 4, hunger: 20 })
  })

  test('a full stomach heals fast on saturation, then slowly on hunger, and stops below 18', async () => {
    const game = await flatWorld('survival')
    await game.command('/health 5')
    await game.tick(10)
    expect(game.player.health).toBeCloseTo(5 + 5 / 6)
    await game.tick(600)
    const { health } = game.player
    expect(game.player).toMatchObject({ hunger: 17, saturation: 0 })
    await game.tick(160)
    expect(game.player.health).toBe(health)
  })

  test.each([
    ['easy', 12, 10],
    ['normal', 3, 1],
  ])('on %s, starving takes health from %i to %i', async (difficulty, from, to) => {
    const game = await survival(`/difficulty ${difficulty}`, `/health ${from}`, '/hunger 0')
    await game.tick(80)
    expect(game.player.health).toBe(from - 1)
    await game.tick(180)
    expect(game.player.health).toBe(to)
  })

  test('peaceful gives back health and hunger', async () => {
    const game = await flatWorld('survival', '/difficulty peaceful', '/health 5', '/hunger 0')
    await game.tick(100)
    expect(game.player).toMatchObject({ health: 10, hunger: 10 })
  })

  test.each([
    [7, 5.6],
    [6, 4.3],
  ])('at hunger %i a sprint makes %f blocks a second', async (hunger, speed) => {
    const game = await survival(`/hunger ${hunger}`)
    await hold(game, { forward: true, sprint: true }, 20)
    const { z } = game.player.position
    await hold(game, { forward: true, sprint: true }, 20)
    expect(z - game.player.position.z).toBeCloseTo(speed, 1)
  })
})

describe('death', () => {
  const carried = (game) => game.player.inventory.filter(Boolean)
  const dropped = (game) => game.world.entities().filter(({ type }) => type === 'item')

  test('is told once to all, and spills everything, which the dead leave lying', async () => {
    const game = await survival('/give stone 5', '/give iron_helmet', '/give dirt 3', '/xp 100')
    const other = await game.join('other')
    await other.command('/tp 9 4 9')
    game.player.swapSlots(1, 36)
    game.player.clickSlot(2)
    const [onDeath, onChat] = [vi.fn(), vi.fn()]
    game.on('death', onDeath)
    other.on('chat', onChat)
    await fall(game, 40)
    await game.tick(60)

    expect(onDeath.mock.calls).toEqual([[{ cause: 'fall', message: 'player fell too far' }]])
    expect(onChat.mock.calls).toEqual([[{ from: null, text: 'player fell too far' }]])
    expect(game.player).toMatchObject({ armour: 0, experience: 0 })
    expect(carried(game)).toEqual([])
    expect(dropped(other)).toHaveLength(3)
    expect(other.world.entities().filter(({ type }) => type === 'player')).toHaveLength(1)
  })

  test('keepInventory keeps items and experience, and the dead can do nothing with them', async () => {
    const game = await survival('/gamerule keepInventory true', '/give stone 5', '/xp 100', '/kill')
    game.player.drop()
    game.player.lookAt(0.5, 4, -1.5)
    await hold(game, { forward: true, use: true, dig: true }, 30)
    expect(game.player).toMatchObject({ position: { x: 0.5, y: 4, z: 0.5 }, experience: 100, level: 7 })
    expect(carried(game)).toEqual([{ item: 'stone', count: 5 }])
    expect(game.world.getBlock(0, 4, -2)).toBe('air')
  })

  test('lasts across a reload, until a respawn gives a fresh body at the spawn point', async () => {
    const first = await survival('/hunger 3', '/tp 500.5 4 0.5', '/fill 500 4 0 500 4 0 lava')
    await first.player.respawn()
    expect(first.player.hunger).toBe(3)
    await tickUntilDead(first)

    const game = await reopen(first)
    await game.tick(5)
    expect(game.player).toMatchObject({ health: 0, death: { cause: 'lava' } })
    await game.player.respawn()
    await game.tick(5)
    expect(game.player).toMatchObject({ health: 20, hunger: 20, death: null, isBurning: false, position: { x: 0.5 } })
  })
})
