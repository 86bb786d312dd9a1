// @vitest-environment happy-dom
import { renderGame, WAIT } from '../../testing/page'
import { act, screen, waitFor } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { expect, test } from 'vitest'
import { SLOTS } from '../..'

const MARKED = '.bw-catalogue > [data-marked]:first-child'

const $ = (selector) => document.querySelector(selector)
const expectText = (selector, text) => waitFor(() => expect($(selector)).toHaveTextContent(text), WAIT)
const expectHint = (text) => expectText('.bw-hint', text)
const expectNote = (text) => expectText('.bw-guidance', text)
const learned = () => JSON.parse(localStorage.getItem('blockwild/settings')).learned

async function start(settings) {
  localStorage.setItem('blockwild/settings', JSON.stringify({ learned: ['move'], ...settings }))
  const { game } = await renderGame({ mode: 'survival' })
  const user = userEvent.setup()
  // A look key starts play without the pointer.
  await user.keyboard('{ArrowLeft}')
  async function faceBlock(block) {
    await game.world.setBlock(0, 5, -2, block)
    game.player.lookAt(0.5, 5.5, -1.5)
  }
  async function open(block) {
    await faceBlock(block)
    act(() => [true, false].forEach((use) => game.player.setInput({ use })))
    await waitFor(() => expect($('.bw-guidance')).not.toBeNull(), WAIT)
  }
  return { game, user, faceBlock, open }
}

test('doing only what the guide says leads from a log to torches, and then it retires', async () => {
  const { game, user, open } = await start()
  async function craft(name) {
    await expectNote(`choose ${name} in`)
    await waitFor(() => expect($(MARKED)).toHaveAccessibleName(name), WAIT)
    await user.click($(MARKED))
    await expectNote('Take it')
    await user.click($(`[data-slot="${SLOTS.result}"]`))
    await expectNote('Put it in a slot')
    await user.click($(`[data-slot="${game.player.inventory.indexOf(null)}"]`))
  }

  await expectHint('Find a tree')
  await game.command('/give birch_log 4')
  await expectHint('Press E, and craft planks')
  await user.keyboard('e')
  for (const name of ['Birch Planks', 'Crafting Table']) await craft(name)
  await user.keyboard('e')
  await expectHint('Choose the table in the hotbar with 1 to 9')
  await game.command('/clear crafting_table')
  await expectHint('Open your table')
  await open('crafting_table')
  for (const name of ['Birch Planks', 'Stick', 'Birch Planks', 'Wooden Pickaxe']) await craft(name)
  await game.command('/give cobblestone 10')
  await game.command('/give coal')
  for (const name of ['Stone Sword', 'Furnace']) await craft(name)
  await expectNote('choose Torch')
  act(() => game.player.craft('torch'))
  await user.keyboard('e')
  await expectHint('Press L for achievements')
  await user.keyboard('l{Escape}')
  expect(learned()).toEqual(expect.arrayContaining(['firstDay', 'achievements']))
  expect($('.bw-hint')).toBeNull()
})

test('it skips what is behind the player, and tells of a weak tool, hunger, dusk and things left behind', async () => {
  const { game, user, faceBlock } = await start()
  await game.command('/achievement grant craft_pickaxe')
  await expectHint('Dig steps down to stone')

  await game.command('/give wooden_pickaxe')
  await faceBlock('iron_ore')
  game.player.setInput({ dig: true })
  await expectHint('Iron Ore gives nothing without a Stone Pickaxe or better')
  game.player.setInput({ dig: false })

  await game.command('/give spider_eye')
  await game.command('/hunger 10')
  await expectHint('Hunt an animal')
  await game.command('/give bread')
  await expectHint('Take the Bread in hand')
  await game.command('/time set sunset')
  await expectHint('Night brings monsters')
  for (const name of ['sleep', 'eat']) await game.command(`/achievement grant ${name}`)
  await expectHint('Dig steps down to stone')

  await game.command('/tp 0 4 -20')
  await game.command('/kill')
  await screen.findByText(/Your things lie where/, {}, WAIT)
  await act(() => game.player.respawn())
  await user.keyboard('{ArrowLeft}')
  game.player.setLook(-Math.PI / 2, 0)
  await expectHint('Your things lie 20 blocks to the left')
  await game.command('/tp 0 4 -19')
  await expectHint('Dig steps down to stone')
})

test('with hints off, nothing leads, but the book starts with essentials and a furnace says what it lacks', async () => {
  const { game, user, open } = await start({ hints: false })
  for (const item of ['oak_log 4', 'sand', 'dirt']) await game.command(`/give ${item}`)
  expect($('.bw-hint')).toBeNull()
  await user.keyboard('e')
  await waitFor(() => expect($('[data-item]')).toHaveAccessibleName('Oak Planks'), WAIT)
  expect([$('[data-marked]'), $('.bw-guidance').textContent]).toEqual([null, ''])
  await user.keyboard('e')

  await open('furnace')
  await expectNote('fuel below')
  act(() => game.player.swapSlots(2, SLOTS.container))
  await expectNote('cannot be cooked')
  act(() => game.player.swapSlots(1, SLOTS.container))
  await expectNote('Put fuel')
  act(() => game.player.swapSlots(0, SLOTS.container + 1))
  await waitFor(() => expect($('.bw-guidance')).toBeEmptyDOMElement(), WAIT)
  expect(screen.getByRole('meter', { name: 'Fire' })).toBeInTheDocument()
})
