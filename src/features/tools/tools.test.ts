import { expect, test } from 'vitest'
import { rules, SLOTS } from '../../headless'
import { click, digOut, droppedItems, flatWorld, ticksToDig } from '../../testing/worlds'

const TOOLS = {
  pickaxe: ['MMM', '.S.', '.S.'],
  axe: ['MM', 'MS', '.S'],
  shovel: ['M', 'S', 'S'],
  hoe: ['MM', '.S', '.S'],
  sword: ['M', 'M', 'S'],
}
const ARMOUR = {
  helmet: ['MMM', 'M.M'],
  chestplate: ['M.M', 'MMM', 'MMM'],
  leggings: ['MMM', 'M.M', 'M.M'],
  boots: ['M.M', 'M.M'],
}
const craft = (rows, M) => rules.craft(rows.map((row) => [...row].map((cell) => ({ M, S: 'stick' })[cell] ?? null)))

test.each([
  ['wooden', 'oak_planks', 59],
  ['wooden', 'birch_planks', 59],
  ['stone', 'cobblestone', 131],
  ['stone', 'cobbled_deepslate', 131],
  ['stone', 'blackstone', 131],
  ['iron', 'iron_ingot', 250],
  ['golden', 'gold_ingot', 32],
  ['diamond', 'diamond', 1561],
])('%s tools are made of %s, and last %d uses', (tier, material, uses) => {
  for (const [kind, rows] of Object.entries(TOOLS)) {
    expect(craft(rows, material)).toEqual({ item: `${tier}_${kind}`, count: 1 })
    expect(rules.durability(`${tier}_${kind}`)).toBe(uses)
  }
})

test.each([
  ['leather', 'leather', [55, 80, 75, 65]],
  ['golden', 'gold_ingot', [77, 112, 105, 91]],
  ['iron', 'iron_ingot', [165, 240, 225, 195]],
  ['diamond', 'diamond', [363, 528, 495, 429]],
])('%s armour is made of %s, and lasts as in the genre', (set, material, uses) => {
  const pieces = Object.keys(ARMOUR).map((piece) => `${set}_${piece}`)
  expect(Object.values(ARMOUR).map((rows) => craft(rows, material).item)).toEqual(pieces)
  expect(pieces.map(rules.durability)).toEqual(uses)
})

test('the rules know the other things that wear, foods, and what makes nothing', () => {
  expect(['shears', 'flint_and_steel', 'fishing_rod', 'stone'].map(rules.durability)).toEqual([238, 64, 64, null])
  expect(craft(['.M', 'M.'], 'iron_ingot')).toEqual({ item: 'shears', count: 1 })
  expect(craft(['MS'], 'dirt')).toBeNull()
  expect([rules.food('bread'), rules.food('stone')]).toEqual([{ hunger: 5, saturation: 6 }, null])
  expect(rules.blocks).toContain('wall_torch')
  expect(rules.items).not.toContain('wall_torch')
})

test.each([
  ['iron_pickaxe', 'dirt', 1],
  ['iron_sword', 'dirt', 2],
  ['iron_pickaxe', 'poppy', undefined],
  ['shears', 'short_grass', 1],
  ['flint_and_steel', 'dirt', undefined],
])('%s used on %s has the damage %s', async (tool, block, damage) => {
  const game = await flatWorld('survival')
  await digOut(game, block, tool)
  expect(game.player.inventory[0].damage).toBe(damage)
})

test('a golden pickaxe breaks on its 32nd block, which still drops', async () => {
  const game = await flatWorld('survival', '/give golden_pickaxe')
  for (let dug = 0; dug < 32; dug++) {
    expect(game.player.inventory[0]?.item).toBe('golden_pickaxe')
    await game.command('/kill @e[type=item]').catch(() => {})
    await game.world.setBlock(0, 4, -4, 'netherrack')
    await ticksToDig(game, 0, 4, -4)
  }
  expect([game.player.inventory[0], droppedItems(game)]).toEqual([null, { netherrack: 1 }])
})

test.each([
  ['stone_axe', 'birch_log[axis=x]', 'stripped_birch_log[axis=x]', 1],
  ['stone_axe', 'oak_wood', 'stripped_oak_wood[axis=y]', 1],
  ['stone_axe', 'stripped_oak_log', 'stripped_oak_log[axis=y]', undefined],
  ['shears', 'pumpkin', 'carved_pumpkin[facing=south]', 1],
  ['flint_and_steel', 'stone', 'stone', 1],
])('a right click with %s leaves %s as %s', async (tool, before, after, damage) => {
  const game = await flatWorld('survival', `/give ${tool}`, `/setblock 0 4 -3 ${before}`)
  await click(game, 'use', 0.5, 4.5, -2)
  expect([game.world.getBlock(0, 4, -3), game.player.inventory[0].damage]).toEqual([after, damage])
  expect(droppedItems(game)).toEqual(before === 'pumpkin' ? { pumpkin_seeds: 4 } : {})
})

test('a right click puts armour on, in exchange for what was worn', async () => {
  const game = await flatWorld('survival', '/give iron_boots', '/give leather_boots')
  await click(game, 'use', 0, 9, 0)
  game.player.selectSlot(1)
  await click(game, 'use', 0, 9, 0)
  expect([0, 1, SLOTS.feet].map((slot) => game.player.slot(slot)?.item)).toEqual([
    undefined,
    'iron_boots',
    'leather_boots',
  ])
})
