import { expect, test } from 'vitest'
import { SLOTS } from '../../headless'
import { droppedIn, openBlock, totalsOf } from '../../testing/containers'
import { click, flatWorld, hold, openWorld, ticksToDig, useItem } from '../../testing/worlds'

const FIRST = SLOTS.container
const row = (game, ...xs) => xs.map((x) => game.world.getBlock(x, 4, -3))
const chest = (type, more = '') => `chest[facing=south,${more}type=${type}]`
const place = (game, x) => useItem(game, 'chest', x + 0.5, 4, -2.5)

/** Puts a stack into a slot of the open container. */
function store({ player }, slot, item, count) {
  player.setSlot(SLOTS.cursor, { item, count })
  player.clickSlot(FIRST + slot)
}

/** It lies across the border of two columns. */
async function doubleChest() {
  const game = await flatWorld()
  await place(game, -1)
  await place(game, 0)
  game.player.setSlot(0, null)
  return game
}

test('two chests join, across a column border too, and a third stays single', async () => {
  const game = await doubleChest()
  await place(game, 1)
  expect(row(game, -1, 0, 1)).toEqual([chest('right'), chest('left'), chest('single')])
  await openBlock(game, 0, 4, -3)
  expect(game.player.screen.slots).toHaveLength(54)
  await openBlock(game, 1, 4, -3)
  expect(game.player.screen.slots).toHaveLength(27)
})

test('a player who sneaks joins only the chest whose end they click', async () => {
  const game = await flatWorld()
  await place(game, -1)
  game.player.setInput({ sneak: true })
  await game.tick()
  await place(game, 0)
  expect(row(game, -1, 0)).toEqual([chest('single'), chest('single')])
  await game.command('/tp 3.5 4 -2.5')
  await useItem(game, 'chest', 0.95, 4.4, -2.5)
  expect(row(game, -1, 0, 1)).toEqual([chest('single'), chest('right'), chest('left')])
})

test('chests that face different ways do not join', async () => {
  const game = await flatWorld('creative', '/setblock -1 4 -3 chest[facing=north]')
  await place(game, 0)
  expect(row(game, -1, 0)).toEqual(['chest[facing=north,type=single]', chest('single')])
})

test('joining keeps the contents, and parting spills only those of the broken half', async () => {
  const game = await flatWorld()
  await place(game, 0)
  await openBlock(game, 0, 4, -3)
  store(game, 2, 'diamond', 5)
  game.player.closeScreen()
  await place(game, -1)
  await openBlock(game, -1, 4, -3)
  expect(game.player.slot(FIRST + 29)).toEqual({ item: 'diamond', count: 5 })
  store(game, 26, 'coal', 7)
  game.player.closeScreen()

  await click(game, 'dig', -0.5, 4.5, -2.5)
  expect(row(game, -1, 0)).toEqual(['air', chest('single')])
  expect(droppedIn(game)).toEqual({ coal: 7 })
  await openBlock(game, 0, 4, -3)
  expect(game.player.screen.slots).toEqual(new Array(27).fill(null).with(2, { item: 'diamond', count: 5 }))
})

test('the lid is up for everyone until the last viewer has gone', async () => {
  const game = await doubleChest()
  const guest = await game.join('guest')
  const lids = [chest('right', 'open=true,'), chest('left', 'open=true,')]
  await openBlock(game, 0, 4, -3)
  expect(row(guest, -1, 0)).toEqual(lids)
  await openBlock(guest, -1, 4, -3)
  game.player.closeScreen()
  await game.tick()
  expect(row(game, -1, 0)).toEqual(lids)
  await guest.close()
  await game.tick()
  expect(row(game, -1, 0)).toEqual([chest('right'), chest('left')])
})

test('a reload keeps the contents and the cursor, and finds every lid shut', async () => {
  const game = await doubleChest()
  await game.command('/setblock 2 4 -3 barrel[facing=up]')
  await openBlock(await game.join('guest'), 2, 4, -3)
  expect(row(game, 2)).toEqual(['barrel[facing=up,open=true]'])
  await openBlock(game, 0, 4, -3)
  store(game, 0, 'coal', 7)
  store(game, 53, 'egg', 16)
  game.player.clickSlot(FIRST + 53, { button: 'right' })

  const again = await openWorld({ from: await game.exportWorld() })
  expect(row(again, -1, 0, 2)).toEqual([chest('right'), chest('left'), 'barrel[facing=up,open=false]'])
  expect(totalsOf(again.player.inventory)).toEqual({ egg: 8 })
  await openBlock(again, -1, 4, -3)
  expect(totalsOf(again.player.screen.slots)).toEqual({ coal: 7, egg: 8 })
})

test('a solid block on either half keeps a chest shut, but glass does not, and nothing stops a barrel', async () => {
  const game = await doubleChest()
  const opens = async (x, ...commands) => {
    for (const command of commands) await game.command(command)
    await openBlock(game, x, 4, -3)
    const isOpen = game.player.screen !== null
    game.player.closeScreen()
    return isOpen
  }
  expect(await opens(0, '/setblock -1 5 -3 stone')).toBe(false)
  expect(await opens(0, '/setblock -1 5 -3 glass')).toBe(true)
  expect(await opens(2, '/setblock 2 4 -3 barrel', '/setblock 2 5 -3 stone')).toBe(true)
})

test('two players see each other’s moves, and only one gets a stack that both reach for', async () => {
  const game = await doubleChest()
  const guest = await game.join('guest')
  for (const each of [game, guest]) await openBlock(each, 0, 4, -3)
  store(game, 4, 'diamond', 9)
  await game.tick()
  expect(guest.player.slot(FIRST + 4)).toEqual({ item: 'diamond', count: 9 })
  for (const { player } of [game, guest]) player.clickSlot(FIRST + 4, { shift: true })
  await game.tick()
  expect(totalsOf([...game.player.inventory, ...guest.player.inventory])).toEqual({ diamond: 9 })
})

test.each(['/setblock -1 4 -3 air', '/tp 20 4 0', '/gamemode spectator'])('%s closes the screen', async (command) => {
  const game = await doubleChest()
  await openBlock(game, 0, 4, -3)
  await game.command(command)
  await game.tick()
  expect(game.player.screen).toBeNull()
  expect(game.world.getBlock(0, 4, -3)).not.toContain('open')
})

test('a command that cannot be undone spills a barrel, and the next one in its place is empty', async () => {
  const game = await flatWorld('creative', '/setblock 0 4 -3 barrel')
  await openBlock(game, 0, 4, -3)
  store(game, 0, 'coal', 64)
  store(game, 1, 'egg', 3)
  await game.command('/gamemode survival')
  await game.command('/fill -2 4 -5 2 4 -3 air')
  await game.command('/setblock 0 4 -3 barrel')
  await openBlock(game, 0, 4, -3)
  expect(droppedIn(game)).toEqual({ coal: 64, egg: 3 })
  expect(totalsOf(game.player.screen.slots)).toEqual({})
})

test('digging a chest in survival gives it and its contents', async () => {
  const game = await flatWorld('creative', '/setblock 0 4 -4 chest')
  await openBlock(game, 0, 4, -4)
  store(game, 13, 'coal', 2)
  game.player.closeScreen()
  await game.command('/gamemode survival')
  await hold(game, { dig: true }, 77)
  expect(droppedIn(game)).toEqual({ chest: 1, coal: 2 })
})

test('a barrel turns its lid to the player', async () => {
  const game = await flatWorld()
  await useItem(game, 'barrel', 0.5, 4, -2.5)
  await useItem(game, 'barrel', 1.5, 4, 0.5)
  expect([...row(game, 0), game.world.getBlock(1, 4, 0)]).toEqual([
    'barrel[facing=south,open=false]',
    'barrel[facing=up,open=false]',
  ])
})

test('planks, slabs and cobblestone make the three blocks', async () => {
  const gifts = ['oak_planks 8', 'birch_planks 6', 'spruce_slab 2', 'cobblestone 8'].map((stack) => `/give ${stack}`)
  const game = await flatWorld('survival', '/setblock 0 4 -3 crafting_table', ...gifts)
  await openBlock(game, 0, 4, -3)
  for (const item of ['chest', 'barrel', 'furnace']) game.player.craft(item)
  await game.tick()
  expect(totalsOf(game.player.inventory)).toEqual({ chest: 1, barrel: 1, furnace: 1 })
})

test('a chest keeps the name of its stack, on its screen, through a save, and when it is dug or blown up', async () => {
  const first = await flatWorld()
  await place(first, -1)
  for (const [x, name] of [
    [0, 'Tools'],
    [9, 'Food'],
  ]) {
    await first.command(`/tp ${x} 4 0`)
    first.player.setSlot(0, { item: 'chest', count: 1, name })
    await click(first, 'use', x + 0.5, 4, -2.5)
  }
  first.player.setSlot(0, null)
  const game = await openWorld({ from: await first.exportWorld() })
  for (const command of ['/gamemode survival', '/tp -1 4 0']) await game.command(command)
  await openBlock(game, -1, 4, -3)
  expect(game.player.screen.data.name).toBe('Tools')
  game.player.closeScreen()

  await game.command('/summon tnt 9.5 5 -2.5')
  await game.tick(85)
  for (const x of [0, -1]) await ticksToDig(game, x, 4, -3)
  for (const { position } of game.world.entities()) {
    await game.command(`/tp ${position.x} ${position.y} ${position.z}`)
    await game.tick(12)
  }
  const chests = game.player.inventory.filter((stack) => stack?.item === 'chest')
  expect(chests.map(({ name }) => name).sort()).toEqual(['Food', 'Tools', undefined])
})
