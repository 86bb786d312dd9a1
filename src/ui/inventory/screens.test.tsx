// @vitest-environment happy-dom
import { renderGame, WAIT } from '../../testing/page'
import { act, screen, waitFor, within } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { describe, expect, test } from 'vitest'
import { BlockScreen, SLOTS } from '../..'

/** Starts a game with these things given, in the first slots. */
async function start(items, props = {}) {
  const { game, container } = await renderGame({ mode: 'survival', ...props })
  for (const item of items) await game.command(`/give ${item}`)
  const user = userEvent.setup()
  const { player } = game
  // Looking things up by role is slow among hundreds of recipes.
  const slot = (index) => container.querySelector(`[data-slot="${index}"]`)
  const entry = (item) => container.querySelector(`[data-item="${item}"]`)
  return {
    game,
    player,
    user,
    slot,
    entry,
    listed: () => [...container.querySelectorAll('[data-item]')].map(({ dataset }) => dataset.item),
    counts: (...slots) => slots.map((index) => player.slot(index)?.count ?? 0),
    rightClick: (target) => user.pointer({ keys: '[MouseRight]', target }),
    async shiftClick(target) {
      await user.keyboard('{Shift>}')
      await user.click(target)
      await user.keyboard('{/Shift}')
    },
    async open(block) {
      await game.world.setBlock(0, 5, -2, block)
      act(() => [true, false].forEach((use) => player.setInput({ use })))
      await waitFor(() => expect(player.screen).not.toBeNull(), WAIT)
      // A recipe book is filled after its screen has opened.
      await waitFor(() => expect(container.querySelector('.bw-catalogue > p:empty')).toBeNull(), WAIT)
    },
  }
}

const { cursor, grid, result, offhand, container } = SLOTS
const dialog = () => document.querySelector('[role=dialog]')
const tooltip = () => document.querySelector('[role=tooltip]')

describe('slots', () => {
  test('the mouse takes, splits, places one, swaps and gathers', async () => {
    const { user, slot, counts, rightClick, player } = await start(['dirt 9', 'stone 2'])
    await user.keyboard('e')
    await rightClick(slot(0))
    expect(screen.getByLabelText('Holding Dirt, 5')).toBeInTheDocument()
    await rightClick(slot(9))
    await user.click(slot(1))
    await user.click(slot(10))
    expect([0, 1, 9, 10].map((index) => slot(index).getAttribute('aria-label'))).toEqual([
      'Dirt, 4',
      'Dirt, 4',
      'Dirt',
      'Stone, 2',
    ])
    await user.dblClick(slot(9))
    expect(counts(cursor, 0, 1, 9)).toEqual([9, 0, 0, 0])
    await user.keyboard('e')
    expect([player.inventory[0], dialog()]).toEqual([{ item: 'dirt', count: 9 }, null])
  })

  test.each([
    ['MouseLeft', 3, 1],
    ['MouseRight', 1, 7],
  ])('a drag with %s shows what it will do, and does it when let go', async (button, each, left) => {
    const { user, slot, counts } = await start(['dirt 10', 'stone'])
    await user.keyboard('e')
    await user.click(slot(0))
    await user.pointer([
      { keys: `[${button}>]`, target: slot(9) },
      ...[10, 1, 11, 10].map((i) => ({ target: slot(i) })),
    ])
    expect(slot(11)).toHaveAccessibleName(each > 1 ? `Dirt, ${each}` : 'Dirt')
    expect(counts(9, 10, 11, cursor)).toEqual([0, 0, 0, 10])
    await user.pointer(`[/${button}]`)
    expect(counts(9, 10, 11, 1, cursor)).toEqual([each, each, each, 1, left])
  })

  test('keys act on the slot under the pointer, and a click outside throws', async () => {
    const { user, slot, counts, rightClick } = await start(['dirt 9', 'stone 5', 'sand 4'])
    await user.keyboard('e')
    await user.hover(slot(0))
    await user.keyboard('q5')
    await user.hover(slot(1))
    await user.keyboard('f')
    expect(counts(0, 4, 1, offhand)).toEqual([0, 8, 0, 5])
    await user.hover(slot(4))
    await user.keyboard('{Shift>}q{/Shift}')
    await user.click(slot(2))
    await rightClick(dialog().parentElement)
    expect(counts(4, cursor)).toEqual([0, 3])
    await user.click(dialog().parentElement)
    expect(counts(cursor, 2)).toEqual([0, 0])
  })

  test('the keyboard alone takes and puts', async () => {
    const { user, slot, counts } = await start(['dirt 8'])
    await user.keyboard('e')
    act(() => slot(0).focus())
    await user.keyboard('{Enter}{Tab} {Tab}{Enter}')
    expect(counts(0, 1, 2, cursor)).toEqual([0, 1, 7, 0])
  })

  test('armour goes on with Shift and shows on the player, and tooltips give its figures', async () => {
    const { user, slot, shiftClick } = await start(['iron_chestplate', 'bread'])
    await user.keyboard('e')
    await shiftClick(slot(0))
    expect(slot(SLOTS.chest)).toHaveAccessibleName('Chest: Iron Chestplate')
    expect(screen.getByLabelText('You, wearing Iron Chestplate')).toBeInTheDocument()
    const figures = () => [...tooltip().querySelectorAll('svg')].map((svg) => svg.getAttribute('aria-label'))
    await user.hover(slot(SLOTS.chest))
    expect(figures()).toEqual(['+6', '240/240'])
    await user.hover(slot(1))
    expect([tooltip().textContent, figures()]).toEqual([expect.stringMatching(/^BreadHunger/), ['+5', '+6']])
  })

  test('in play, Q drops and F swaps hands', async () => {
    const { user, counts } = await start(['dirt 9'])
    await user.keyboard('q{Control>}q{/Control}f')
    expect(screen.getByLabelText('Off-hand: Dirt, 8')).toBeInTheDocument()
    await user.keyboard('f{Shift>}q{/Shift}')
    expect(counts(0, offhand)).toEqual([0, 0])
  })
})

describe('the recipe book', () => {
  test('lists first what can be made, searches, filters and fills the grid', async () => {
    const { user, slot, entry, listed, counts, shiftClick, player } = await start(['birch_log 3'])
    await user.keyboard('e')
    expect(listed()[0]).toBe('birch_planks')
    await user.keyboard('pickaxe')
    expect(listed()).toEqual(expect.arrayContaining(['wooden_pickaxe', 'diamond_pickaxe']))
    expect(listed()).not.toContain('birch_planks')
    await user.clear(screen.getByLabelText('Search recipes'))
    await user.click(screen.getByText('Craftable'))
    expect(listed()).toEqual(['birch_planks'])

    await user.click(entry('birch_planks'))
    expect(slot(result)).toHaveAccessibleName('Result: Birch Planks, 4')
    await user.click(entry('birch_planks'))
    expect(counts(grid)).toEqual([2])
    await shiftClick(entry('birch_planks'))
    await shiftClick(slot(result))
    expect(player.inventory.filter(Boolean)).toEqual([{ item: 'birch_planks', count: 12 }])
    expect(listed()).toContain('crafting_table')
  })

  test('at a brewing stand it lists potions, says what they do, and lays out what one has', async () => {
    const { user, slot, entry, listed, open } = await start(['awkward_potion', 'sugar 2'])
    await open('brewing_stand')
    expect(listed()[0]).toBe('swiftness_potion')
    expect(listed()).not.toContain('stick')
    await user.click(entry('swiftness_potion'))
    expect(tooltip()).toHaveTextContent('Potion of SwiftnessSpeed (3:00)')
    expect(slot(SLOTS.container + 3)).toHaveAccessibleName('Ingredient: Sugar')
    await user.click(entry('healing_potion'))
    expect(tooltip()).toHaveTextContent('Missing: Glistering Melon Slice')
    expect(slot(SLOTS.container + 3).querySelector('[data-missing=true]')).toHaveAttribute(
      'alt',
      'Glistering Melon Slice',
    )
    expect(slot(SLOTS.container)).toHaveAccessibleName('Bottle 1: Awkward Potion, No effect')
  })

  test('shows the layout of what cannot be made, and says why', async () => {
    const { user, slot, entry, counts } = await start(['stick 2', 'cobblestone 3'])
    await user.keyboard('e')
    await user.hover(entry('stone_pickaxe'))
    expect(tooltip()).toHaveTextContent('Needs a crafting table')
    await user.keyboard('torch')
    await user.click(entry('torch'))
    expect(tooltip()).toHaveTextContent('Missing: Coal')
    expect(within(slot(grid)).getByAltText('Coal')).toHaveAttribute('data-missing', 'true')
    expect(within(slot(grid + 3)).getByAltText('Stick')).toHaveAttribute('data-missing', 'false')
    expect(counts(0, grid + 3)).toEqual([2, 0])
  })
})

describe("a block's screen", () => {
  test.each(['e', '{Escape}'])('closes on %s, straight to play, and gives the grid back', async (key) => {
    const { user, entry, open, player, counts } = await start(['stick 2', 'cobblestone 3'])
    await open('crafting_table')
    await user.click(entry('stone_pickaxe'))
    expect(player.slot(result).item).toBe('stone_pickaxe')
    await user.keyboard(key)
    expect([dialog(), player.screen, player.slot(result)]).toEqual([null, null, null])
    expect(counts(0, 1).sort()).toEqual([2, 3])
  })

  test('shows a container, can be wrapped by a host, and closes when its block goes', async () => {
    const Wrapped = () => (
      <aside data-testid="frame">
        <BlockScreen />
      </aside>
    )
    const { game, slot, open, shiftClick } = await start(['dirt 9'], { components: { 'screen:barrel': Wrapped } })
    await open('barrel')
    expect(screen.getByTestId('frame')).toContainElement(slot(container + 26))
    await shiftClick(slot(0))
    expect(slot(container)).toHaveAccessibleName('Dirt, 9')
    await game.world.setBlock(0, 5, -2, 'air')
    await waitFor(() => expect(dialog()).toBeNull(), WAIT)
  })
})

test('the creative picker has tabs, hands out and takes back items, and shows what the player has', async () => {
  const { user, slot, entry, listed, counts, shiftClick, rightClick } = await start([], { mode: 'creative' })
  await user.keyboard('e')
  await user.click(screen.getByLabelText('Food and farming'))
  expect(listed()).toContain('bread')
  expect(listed()).not.toContain('stone')

  await user.tripleClick(entry('bread'))
  await rightClick(entry('bread'))
  await user.click(slot(3))
  await shiftClick(entry('apple'))
  await user.keyboard('9')
  expect(counts(3, 0, 8)).toEqual([2, 64, 64])
  await user.pointer({ keys: '[MouseMiddle]', target: slot(3) })
  expect(counts(cursor, 3)).toEqual([64, 2])
  await user.click(entry('apple'))
  expect(counts(cursor)).toEqual([0])

  await user.click(screen.getByLabelText('Inventory'))
  await shiftClick(slot(3))
  expect(slot(9)).toHaveAccessibleName('Bread, 2')
  await shiftClick(screen.getByLabelText('Bin'))
  expect(counts(0, 8, 9)).toEqual([0, 0, 0])
})

test('a name and enchantments are told in words, and the block picker has a book of each', async () => {
  const { game, user, listed } = await start([], { mode: 'creative' })
  const find = (selector) => document.querySelector(selector)
  const bow = { item: 'bow', count: 1, name: '<b>Gale</b>', enchantments: { power: 4, flame: 1, gone: 12 } }
  act(() => game.player.setSlot(0, bow))
  const slot = await screen.findByLabelText('<b>Gale</b>, Bow, Power IV, Flame, Gone 12')
  expect(slot.querySelector('img')).toHaveClass('bw-glint')
  expect(find('.bw-hotbar p')).toHaveTextContent('<b>Gale</b>')

  await user.keyboard('e')
  await user.hover(find('[data-slot="0"]'))
  expect(tooltip()).toHaveTextContent('<b>Gale</b>BowPower IVFlameGone 12')
  await user.type(find('input'), 'enchanted book')
  expect(listed()).toHaveLength(18)
  await user.type(find('input'), ' smite')
  await user.hover(find('[data-item]'))
  expect(tooltip()).toHaveTextContent('Enchanted BookSmite V')
  await user.click(find('[data-item]'))
  expect(game.player.slot(SLOTS.cursor)).toEqual({ item: 'enchanted_book', count: 1, enchantments: { smite: 5 } })
})
