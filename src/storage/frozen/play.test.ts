import { readFileSync } from 'node:fs'
import { afterAll, beforeAll, expect, test } from 'vitest'
import { createWorld } from '../../headless'
import { openBlock, totalsOf } from '../../testing/containers'
import { ADVICE, frozenPath } from '../../testing/frozen'
import { click } from '../../testing/worlds'

// The cases go on with one world, in order. scripts/freeze/world.mjs shows how it was left.
let game
beforeAll(async () => {
  game = await createWorld({
    from: readFileSync(frozenPath('world-1.blockwild')),
    plugins: [frozenPath('plugin-1.js')],
  })
})
afterAll(() => game.close())

const still = (value) => expect(value, ADVICE.lost)
const blockAt = (x, y, z) => game.world.getBlock(x, y, z).split('[')[0]

async function contentsOf(x, y, z) {
  await game.command(`/tp ${x} 200 ${z - 2}`)
  await openBlock(game, x, y, z)
  const { slots, data } = game.player.screen
  game.player.closeScreen()
  return { ...totalsOf(slots), name: data.name }
}

test('the world and its player are as they were left', async () => {
  const { world, player } = game
  still(world).toMatchObject({
    seed: 'first release',
    weather: 'rain',
    difficulty: 'hard',
    rules: { keepInventory: true },
  })
  still(player).toMatchObject({
    position: { x: 0.5, y: 200, z: 0.5 },
    mode: 'survival',
    health: 13,
    hunger: 15,
    experience: 170,
  })
  still(player.slot(8)).toMatchObject({
    item: 'diamond_sword',
    name: 'Émile’s 剣',
    damage: 12,
    enchantments: { sharpness: 5 },
  })
  still(player.effects.map(({ name }) => name)).toEqual(expect.arrayContaining(['speed', 'first__calm']))
  still(await player.statistics()).toMatchObject({ jumps: 7, 'blocks_mined:stone': 8 })
  still(world.blockData(2, 200, 0).lines).toEqual(['Format 1', 'für immer', '', ''])
  still(world.marks(4, 199, 4).isLight).toBe(true)
  still([blockAt(-4, 200, -6), blockAt(6, 200, -6)]).toEqual(['moving_block', 'air'])
  still(blockAt(-13, 200, -12)).not.toBe('water')
})

test('its clock ticks, its piston arrives, its sand lands, its water spreads and its disc plays', async () => {
  const [clock, cues] = [new Set(), new Set()]
  game.on('cue', ({ name }) => cues.add(name))
  for (let ticks = 0; ticks < 24; ticks++) {
    await game.tick()
    if (ticks >= 12) clock.add(game.world.getBlock(6, 200, 6))
  }
  still(clock.size).toBe(2)
  still([blockAt(-4, 200, -6), blockAt(6, 200, -6), blockAt(-13, 200, -12)]).toEqual(['bricks', 'sand', 'water'])
  still([...cues]).toContain('discTurning')
  still(game.world.map(0).blockAt(3, 3)).toBe('smooth_stone')
  still([...game.player.achievements]).toEqual(expect.arrayContaining(['kill_dragon', 'first__rung']))
})

test("its furnace, its brew and its hopper have gone on, and its plugin's block answers", async () => {
  await click(game, 'use', -1.5, 200.5, 0.5)
  await game.tick()
  still(game.world.blockData(-2, 200, 0)).toEqual({ times: 2 })
  still(await contentsOf(6, 200, 0)).toEqual({ raw_iron: 1, iron_ingot: 2 })
  still(await contentsOf(8, 200, 0)).toEqual({ awkward_potion: 1 })
  still(await contentsOf(10, 200, 0)).toEqual({ apple: 2 })
  still(await contentsOf(0, 200, -2)).toEqual({ diamond_sword: 1, first__mallet: 5, name: 'Treasure' })
})

test('the others come back to the nether, the dragon, their boat and their death', async () => {
  const [nether, end, rider, fallen] = [
    await game.join('Nether'),
    await game.join('End'),
    await game.join('Rider'),
    await game.join('Fallen'),
  ]
  await game.tick(2)
  still([nether.player.dimension, end.player.dimension]).toEqual(['nether', 'end'])
  still(end.world.boss).toMatchObject({ type: 'ender_dragon' })
  still(rider.player.riding).toMatchObject({ isDriving: true })
  still(fallen.player.death).not.toBeNull()
})

test('a section that was changed without the plugin gets its stage', async () => {
  await game.command('/setblock 8194 250 0 glass')
  still([8192, 8193].map((x) => blockAt(x, 250, 0))).toEqual(['first__gong', 'glass'])
})
