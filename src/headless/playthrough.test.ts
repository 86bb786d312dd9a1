import { expect, test } from 'vitest'
import { OUTPUT } from '../features/furnace/slots'
import { Bot } from '../testing/Bot'
import { offset, SIDEWAYS } from '../testing/routes'
import { hold, openWorld } from '../testing/worlds'
import { SLOTS } from './index'

/** Any will do that has trees and water near its spawn. */
const SEED = 'farm29'
const FURNACE_OUTPUT = SLOTS.container + OUTPUT
const GRASS = /^(short_grass|tall_grass|fern|large_fern)$/

const patchAround = (cell) => [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((z) => offset(cell, x, 0, z)))
const isBareTurf = (cell, survey) =>
  survey.at(cell).name === 'grass_block' && survey.at(offset(cell, 0, 1, 0)).name === 'air'

/** Wheat grows fastest amid moist farmland, and away from its own kind. */
const isGoodPlot = (cell, survey) =>
  isBareTurf(cell, survey) &&
  SIDEWAYS.some(({ x, z }) => [1, 2, 3].some((far) => survey.at(offset(cell, x * far, 0, z * far)).name === 'water')) &&
  patchAround(cell).filter((near) => isBareTurf(near, survey)).length >= 5

test('a player gets from bare hands to iron, a field and a meal', { timeout: 600_000 }, async () => {
  const game = await openWorld({ seed: SEED, mode: 'survival' })
  const { player, world } = game
  const bot = new Bot(game)
  const craftAll = (...items) => items.forEach((item) => player.craft(item))

  await bot.gather(/_log$/, /_log$/, 6)
  while (bot.count(/_log$/) > 0) player.craft(player.inventory[bot.slotOf(/_log$/)].item.replace('log', 'planks'))
  craftAll('crafting_table', 'stick', 'stick', 'stick')
  const table = await bot.place('crafting_table')
  await bot.workAt(table, () => craftAll('wooden_pickaxe'))

  await bot.gather('stone', 'cobblestone', 16)
  await bot.workAt(table, () => craftAll('stone_pickaxe', 'stone_hoe', 'stone_shovel', 'furnace'))
  expect(player.inventory[bot.slotOf('wooden_pickaxe')].damage).toBeGreaterThanOrEqual(16)

  await bot.gather(GRASS, 'wheat_seeds', 3)
  const field = []
  while (field.length < 3) {
    const plot = await bot.approach(isGoodPlot, [-1])
    for (const cell of patchAround(plot)) if (isBareTurf(cell, bot.survey)) await bot.useOn(cell, 'stone_hoe')
    await bot.useOn(plot, 'wheat_seeds')
    field.push(offset(plot, 0, 1, 0))
  }
  const crops = () => field.map(({ x, y, z }) => world.getBlock(x, y, z))
  expect(crops().join()).toMatch(/^(wheat\[age=\d\],?){3}$/)

  await bot.gather('iron_ore', 'raw_iron', 3)
  const furnace = await bot.place('furnace')
  await bot.workAt(furnace, async () => {
    player.clickSlot(bot.slotOf('raw_iron'), { shift: true })
    player.clickSlot(bot.slotOf(/_planks$/), { shift: true })
    await bot.waitFor('smelting', () => player.slot(FURNACE_OUTPUT)?.count >= 3, 620)
    player.clickSlot(FURNACE_OUTPUT, { shift: true })
  })
  await bot.workAt(table, () => craftAll('iron_pickaxe'))
  expect(bot.count('iron_pickaxe')).toBe(1)
  expect(player.experience).toBeGreaterThan(0)

  await bot.visit(field[0])
  await bot.waitFor('wheat', () => !/age=[0-6]/.test(crops().join()), 200_000, 200)
  expect(crops()).toEqual(Array(3).fill('wheat[age=7]'))
  await bot.gather('wheat', 'wheat', 3)
  expect(bot.count('wheat_seeds')).toBeGreaterThanOrEqual(3)
  await bot.workAt(table, () => craftAll('bread'))

  await bot.exercise(() => player.hunger <= 15)
  const { hunger } = player
  bot.wield('bread')
  player.setLook(0, 1)
  await hold(game, { use: true }, 34)
  expect([bot.count('bread'), player.hunger]).toEqual([0, hunger + 5])
  expect(player.health).toBe(20)
})
