import { expect, test } from 'vitest'
import { SLOTS } from '../../headless'
import { creaturesOf } from '../../testing/creatures'
import { equip, sweep } from '../../testing/enchanted'
import { chatOf, pluginOf } from '../../testing/plugins'
import { click, flatWorld, hold, openWorld } from '../../testing/worlds'

const arena = () => flatWorld('survival', '/gamerule naturalRegeneration false', '/time set midnight')

/** A new creature, two blocks north of the player. */
async function summon(game, type) {
  await sweep(game)
  await game.command('/tp 0.5 4 0.5')
  await game.command(`/summon ${type} 0.5 4 -1.5`)
  await game.tick()
  return () => creaturesOf(game, type)[0]
}

/** What a full blow of a wooden sword takes from a creature. */
async function blow(game, type, enchantments) {
  await sweep(game)
  await equip(game, { 0: { item: 'wooden_sword', enchantments } })
  await game.tick(15)
  const victim = await summon(game, type)
  const { position, data } = victim()
  await click(game, 'dig', position.x, position.y + 0.6, position.z)
  await game.tick()
  return data.health - victim().data.health
}

test('sharpness hurts all, smite the undead, and bane of arthropods hurts and slows spiders', async () => {
  const game = await arena()
  expect(await blow(game, 'cow')).toBe(4)
  expect(await blow(game, 'cow', { sharpness: 1 })).toBe(5)
  expect(await blow(game, 'cow', { sharpness: 5 })).toBe(7)
  expect(await blow(game, 'cow', { smite: 5 })).toBe(4)
  expect(await blow(game, 'skeleton', { smite: 3 })).toBe(11.5)
  expect(await blow(game, 'skeleton', { bane_of_arthropods: 5 })).toBe(4)
  expect(await blow(game, 'spider', { smite: 5 })).toBe(4)
  /** How far the spider runs in half a second, once it has landed. The player is too far away to be leapt at. */
  async function chase() {
    await game.command('/tp 0.5 4 8.5')
    await game.tick(12)
    const start = creaturesOf(game, 'spider')[0].position.z
    await game.tick(10)
    return creaturesOf(game, 'spider')[0].position.z - start
  }
  const unslowed = await chase()
  expect(await blow(game, 'spider', { bane_of_arthropods: 2 })).toBe(9)
  expect(await chase()).toBeLessThan(unslowed - 0.5)
})

test('power, punch, flame and infinity work from either hand', async () => {
  const game = await arena()
  /** Not half drawn, since a full draw adds damage by chance. */
  async function shot(enchantments, slot = 0) {
    await equip(game, { [slot]: { item: 'bow', enchantments }, 5: { item: 'arrow', count: 2 } })
    const cow = await summon(game, 'cow')
    game.player.lookAt(0.5, 5, -1.5)
    await hold(game, { use: true }, 9)
    await game.tick(10)
    const { position, data } = cow()
    return {
      damage: 10 - data.health,
      flight: -1.5 - position.z,
      burns: data.isBurning,
      left: game.player.slot(5).count,
    }
  }
  const plain = await shot()
  expect(plain).toMatchObject({ damage: 3, burns: false, left: 1 })
  expect((await shot({ power: 3 })).damage).toBe(5)
  expect((await shot({ power: 3 }, SLOTS.offhand)).damage).toBe(5)
  expect((await shot({ punch: 2 })).flight).toBeGreaterThan(2.5 * plain.flight)
  expect((await shot({ flame: 1 })).burns).toBe(true)
  expect((await shot({ infinity: 1 })).left).toBe(2)

  await sweep(game)
  game.player.setLook(0, -1.5)
  await hold(game, { use: true }, 10)
  await game.tick(20)
  expect([creaturesOf(game, 'arrow').length, game.player.slot(5).count]).toEqual([1, 2])
})

const PIECES = { head: 'helmet', chest: 'chestplate', legs: 'leggings', feet: 'boots' }
const suit = (enchantments, parts = ['feet']) =>
  Object.fromEntries(parts.map((part) => [SLOTS[part], { item: `leather_${PIECES[part]}`, enchantments }]))

/** Heals and dresses the player, and gives the first wound that follows on some commands. */
async function wound(game, outfit, ...commands) {
  await sweep(game)
  await game.command('/fill -4 4 -4 4 6 4 air').catch(() => {})
  await equip(game, outfit)
  for (const command of ['/tp 0.5 4 0.5', '/health set 20']) await game.command(command)
  await game.tick(11)
  for (const command of commands) await game.command(command)
  for (let ticks = 0; ticks < 100 && game.player.health === 20; ticks++) await game.tick()
  return 20 - game.player.health
}

const FALL = ['/tp 0.5 17 0.5']
const FIRE = ['/setblock 0 4 0 fire']
/** The web keeps the charge from hopping off. */
const BLAST = ['/fill -4 3 -8 4 3 4 bedrock', '/setblock 0 4 -5 cobweb', '/summon tnt 0.5 4 -4.5']
const ARROW = ['/summon arrow 0.5 12 0.5']

test('each protection stops 4% a point of its own kind of wound, up to 80%', async () => {
  const game = await arena()
  const share = async (commands, enchantments, parts) =>
    (await wound(game, suit(enchantments, parts), ...commands)) /
    (await wound(game, suit(undefined, parts), ...commands))
  expect(await share(FALL, { protection: 4 })).toBeCloseTo(0.84)
  expect(await share(FALL, { feather_falling: 4 })).toBeCloseTo(0.52)
  expect(await share(FALL, { feather_falling: 4, protection: 4 }, Object.keys(PIECES))).toBeCloseTo(0.2)
  expect(await share(FALL, { fire_protection: 4 })).toBe(1)
  expect(await share(FIRE, { fire_protection: 4 })).toBeCloseTo(0.68)
  expect(await share(FIRE, { feather_falling: 4 })).toBe(1)
  expect(await share(BLAST, { blast_protection: 4 })).toBeCloseTo(0.68)
  expect(await share(ARROW, { projectile_protection: 4 })).toBeCloseTo(0.68)
  expect(await share(['/tp 0.5 -70 0.5'], { protection: 4 })).toBe(1)
})

test('fire protection shortens burning, and blast protection the flight', async () => {
  const game = await arena()
  async function burning(enchantments) {
    await wound(game, suit(enchantments), ...FIRE)
    await game.command('/setblock 0 4 0 air')
    let ticks = 0
    for (; game.player.isBurning; ticks++) await game.tick()
    return ticks
  }
  expect((await burning({ fire_protection: 4 })) / (await burning())).toBeCloseTo(0.4, 1)
  async function flight(enchantments) {
    await wound(game, suit(enchantments), ...BLAST)
    await game.tick(20)
    return game.player.position.z - 0.5
  }
  const plain = await flight()
  expect(plain).toBeGreaterThan(0.5)
  expect(await flight({ blast_protection: 4 })).toBeLessThan(plain * 0.45)
})

test('respiration III makes air last about four times as long', async () => {
  const game = await arena()
  await game.command('/fill -1 1 -1 1 3 1 water')
  async function airUsed(enchantments) {
    await equip(game, suit(enchantments, ['head']))
    await game.command('/tp 0.5 1 0.5')
    await game.tick(200)
    return 300 - game.player.air
  }
  expect(await airUsed()).toBeGreaterThan(195)
  expect(Math.abs((await airUsed({ respiration: 3 })) - 50)).toBeLessThan(20)
})

test("a plugin's enchantment works through boosts, and its faults are contained", async () => {
  const plugin = pluginOf((api) => {
    const base = { maxLevel: 2, weight: 1, power: [1, 10, 20], fits: (item) => item.tool?.kind === 'sword' }
    api.enchantment({ ...base, name: 'dousing', boosts: { 'keenness:fireproof': (level) => 3 * level } })
    api.enchantment({ ...base, name: 'cracked', boosts: { keenness: () => NaN } })
  })
  const game = await openWorld({ terrain: 'flat', mode: 'survival', plugins: [plugin] })
  const chat = chatOf(game)
  expect(await blow(game, 'blaze', { dousing: 2 })).toBe(10)
  expect(await blow(game, 'cow', { dousing: 2, cracked: 1 })).toBe(4)
  expect(chat.join()).toContain('keenness of the enchantment "cracked"')
  expect(await game.command('/enchant dousing')).toContain('dousing I')
})
