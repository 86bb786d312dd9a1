import { expect, test } from 'vitest'
import { droppedIn, openBlock } from '../../testing/containers'
import { flatWorld } from '../../testing/worlds'
import { CARRIED_SLOTS, PLAYER_SLOTS, slotRange, SLOTS } from '../player/inventory'

const { cursor, grid, result, head, feet, offhand, container } = SLOTS
const [right, shift] = [{ button: 'right' }, { shift: true }]

/** Every carried slot is full of dirt, but for those given. */
const full = (rest) => ({ ...Object.fromEntries(CARRIED_SLOTS.map((slot) => [slot, 'dirt 64'])), ...rest })

function slotsOf({ player }) {
  const slots = [...slotRange(0, PLAYER_SLOTS), ...slotRange(container, player.screen?.slots.length ?? 0)]
  const filled = slots.map((slot) => [slot, player.slot(slot)]).filter(([, stack]) => stack)
  return Object.fromEntries(filled.map(([slot, { item, count }]) => [slot, `${item} ${count}`]))
}

/** Starts a survival player with some slots, acts, and checks both the prediction and the simulation's answer. */
function rule(name, before, act, after, { block, dropped = {} } = {}) {
  test(name, async () => {
    const game = await flatWorld('creative', ...(block ? [`/setblock 0 4 -3 ${block}`] : []))
    if (block) await openBlock(game, 0, 4, -3)
    // The container's slots come first, since they are filled through the cursor.
    for (const [slot, text] of Object.entries(before).reverse()) {
      const [item, count] = text.split(' ')
      game.player.setSlot(+slot < container ? +slot : cursor, { item, count: +count })
      if (+slot >= container) game.player.clickSlot(+slot)
    }
    await game.command('/gamemode survival')
    expect(slotsOf(game)).toEqual(before)
    act(game.player)
    expect(slotsOf(game)).toEqual(after)
    await game.tick()
    expect(slotsOf(game)).toEqual(after)
    expect(droppedIn(game)).toEqual(dropped)
  })
}

const clicks =
  (options, ...slots) =>
  (player) =>
    slots.forEach((slot) => player.clickSlot(slot, options))
const inChest = { block: 'chest' }
const atTable = { block: 'crafting_table' }

rule('a click moves a whole stack', { 0: 'coal 9' }, clicks({}, 0, 20), { 20: 'coal 9' })
rule('a click tops a stack up', { 0: 'egg 10', [cursor]: 'egg 9' }, clicks({}, 0), { 0: 'egg 16', [cursor]: 'egg 3' })
rule('a click swaps different items', { 0: 'egg 2', [cursor]: 'coal 9' }, clicks({}, 0), {
  0: 'coal 9',
  [cursor]: 'egg 2',
})
rule('a right click takes the larger half', { 0: 'coal 9' }, clicks(right, 0), { 0: 'coal 4', [cursor]: 'coal 5' })
rule('a right click places one', { [cursor]: 'coal 4' }, clicks(right, 0, 0, 1), {
  0: 'coal 2',
  1: 'coal 1',
  [cursor]: 'coal 1',
})
rule('a middle click copies nothing in survival', { 0: 'coal 1' }, clicks({ button: 'middle' }, 0), { 0: 'coal 1' })

rule(
  'a drag shares out evenly, skips other items and keeps the rest',
  { 1: 'coal 62', 2: 'egg 1', [cursor]: 'coal 14' },
  (player) => player.spread([0, 1, 2, 3, 0]),
  { 0: 'coal 4', 1: 'coal 64', 2: 'egg 1', 3: 'coal 4', [cursor]: 'coal 4' },
)
rule(
  'a right drag lays one each for as long as they last',
  { [cursor]: 'coal 2' },
  (player) => player.spread([4, 5, 6], 'right'),
  { 4: 'coal 1', 5: 'coal 1' },
)
rule(
  'gathering takes the small stacks first, from the container too',
  { 0: 'egg 16', 1: 'egg 3', [cursor]: 'egg 2', [container + 5]: 'egg 4' },
  (player) => player.gather(),
  { 0: 'egg 9', [cursor]: 'egg 16' },
  inChest,
)
rule(
  'a number key swaps with the hotbar, and F with the off-hand',
  { 2: 'egg 3', [container]: 'coal 5', [container + 1]: 'torch 6' },
  (player) => [player.swapSlots(container, 2), player.swapSlots(container + 1, offhand)],
  { 2: 'coal 5', [offhand]: 'torch 6', [container]: 'egg 3' },
  inChest,
)
rule(
  'Q drops one, or all',
  { 0: 'coal 5', 9: 'egg 3' },
  (player) => [player.drop(), player.drop({ slot: 9, all: true })],
  { 0: 'coal 4' },
  { dropped: { coal: 1, egg: 3 } },
)

rule(
  'a shift-click crosses between hotbar and backpack',
  { 3: 'coal 9', 20: 'egg 2', 30: 'coal 60' },
  clicks(shift, 3, 20),
  { 0: 'egg 2', 9: 'coal 5', 30: 'coal 64' },
)
rule(
  'a shift-click puts armour on, if its slot is free',
  { 0: 'iron_boots 1', 1: 'golden_boots 1' },
  clicks(shift, 0, 1),
  { 9: 'golden_boots 1', [feet]: 'iron_boots 1' },
)
rule(
  'a shift-click takes armour off, and empties the grid',
  { [head]: 'iron_helmet 1', [grid]: 'coal 2' },
  clicks(shift, head, grid),
  { 0: 'iron_helmet 1', 1: 'coal 2' },
)
rule(
  'a shift-click into a chest tops up first, and stores armour',
  { 0: 'coal 10', 1: 'iron_boots 1', [container + 8]: 'coal 60' },
  clicks(shift, 0, 1),
  { [container]: 'coal 6', [container + 1]: 'iron_boots 1', [container + 8]: 'coal 64' },
  inChest,
)
rule(
  'a shift-click out of a barrel leaves what does not fit',
  full({ 17: 'coal 60', [container]: 'coal 10' }),
  clicks(shift, container),
  full({ 17: 'coal 64', [container]: 'coal 6' }),
  { block: 'barrel' },
)
rule(
  'a shift-click at a furnace sorts into input and fuel, and back',
  { 0: 'sand 3', 1: 'coal 2', [container]: 'egg 1' },
  clicks(shift, container, 0, 1, container),
  { 0: 'sand 3', 2: 'egg 1', [container + 1]: 'coal 2' },
  { block: 'furnace' },
)

rule(
  'an armour slot refuses other things',
  { 0: 'coal 1', [cursor]: 'iron_boots 1' },
  (player) => [player.clickSlot(head), player.swapSlots(0, head)],
  { 0: 'coal 1', [cursor]: 'iron_boots 1' },
)
rule(
  'an armour slot swaps for its own kind',
  { [feet]: 'iron_boots 1', [cursor]: 'diamond_boots 1' },
  clicks({}, feet),
  { [feet]: 'diamond_boots 1', [cursor]: 'iron_boots 1' },
)

rule('the small grid has no third column or row', { [cursor]: 'coal 3' }, clicks(right, grid + 2, grid + 6, grid + 4), {
  [cursor]: 'coal 2',
  [grid + 4]: 'coal 1',
})
rule('each click on the result crafts once, and never half', { [grid]: 'oak_log 3' }, clicks(right, result, result), {
  [cursor]: 'oak_planks 8',
  [grid]: 'oak_log 1',
})
for (const held of ['coal 1', 'oak_planks 61']) {
  const slots = { [cursor]: held, [grid]: 'oak_log 3' }
  rule(`the result takes nothing and gives nothing to a cursor with ${held}`, slots, clicks({}, result), slots)
}
rule(
  'a number key crafts into an empty slot only',
  { 1: 'coal 1', [grid]: 'oak_log 3' },
  (player) => [1, 2].map((slot) => player.swapSlots(result, slot)),
  { 1: 'coal 1', 2: 'oak_planks 4', [grid]: 'oak_log 2' },
)
rule(
  'a shift-click on the result crafts all',
  { [grid + 8]: 'oak_log 20' },
  clicks(shift, result),
  { 0: 'oak_planks 64', 1: 'oak_planks 16' },
  atTable,
)
rule(
  'crafting all stops when a whole result no longer fits',
  full({ 5: 'oak_planks 54', [grid]: 'oak_log 20' }),
  clicks(shift, result),
  full({ 5: 'oak_planks 62', [grid]: 'oak_log 18' }),
)
rule(
  'crafting all stops when the grid would make something else',
  { [grid]: 'oak_planks 3', [grid + 1]: 'oak_planks 1', [grid + 3]: 'oak_planks 3', [grid + 4]: 'oak_planks 1' },
  clicks(shift, result),
  { 0: 'crafting_table 1', [grid]: 'oak_planks 2', [grid + 3]: 'oak_planks 2' },
)
rule(
  'closing gives back the cursor and the grid',
  { 4: 'coal 1', [cursor]: 'egg 2', [grid + 8]: 'coal 5' },
  (player) => player.closeScreen(),
  { 0: 'egg 2', 4: 'coal 6' },
  atTable,
)
rule('closing drops what does not fit', full({ [grid]: 'coal 5' }), (player) => player.closeScreen(), full(), {
  dropped: { coal: 5 },
})
