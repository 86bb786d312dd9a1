// @vitest-environment happy-dom
import { renderGame, WAIT } from '../testing/page'
import { fireEvent, render, screen, waitFor, within } from '@testing-library/react'
import user from '@testing-library/user-event'
import { describe, expect, test, vi } from 'vitest'
import { Game, Hotbar, useGame, useGameState } from '..'

const button = (name) => screen.findByRole('button', { name }, WAIT)
const hotbar = () => within(screen.getByRole('toolbar', { name: 'Hotbar' })).getAllByRole('button')

test('the hotbar shows the inventory, and digits choose a slot', async () => {
  const { game } = await renderGame()
  await game.command('/give oak_planks 3')
  await user.keyboard('4')
  expect(hotbar()[0]).toHaveAccessibleName('Oak Planks, 3')
  expect(
    hotbar()
      .map((slot) => slot.getAttribute('aria-pressed') === 'true')
      .indexOf(true),
  ).toBe(3)
})

test('the block picker searches, and fills the hand', async () => {
  const { game } = await renderGame()
  await user.keyboard('e')
  await user.type(screen.getByRole('searchbox'), 'SLAB birch')
  const found = within(screen.getByRole('group', { name: 'Blocks' })).getAllByRole('button')
  expect(found).toHaveLength(1)
  await user.click(found[0])
  await user.keyboard('e')
  expect([game.player.inventory[0].item, screen.queryByRole('dialog')]).toEqual(['birch_slab', null])
})

describe('chat', () => {
  test('runs commands, shows errors, and keeps text as text', async () => {
    const { game } = await renderGame()
    await user.keyboard('/gamemode survival{Enter}/nonsense{Enter}t<img src=x>{Enter}')
    expect(await screen.findByText(/<img src=x>/, {}, WAIT)).toHaveTextContent('<player> <img src=x>')
    expect(screen.getByRole('log')).toHaveTextContent('Unknown command "/nonsense"')
    expect(game.player.mode).toBe('survival')
  })

  test('takes every key for itself, and the Enter of an input method sends nothing', async () => {
    const { game } = await renderGame()
    await user.keyboard('twe 5')
    const line = screen.getByRole('textbox')
    fireEvent.keyDown(line, { key: 'Enter', code: 'Enter', isComposing: true })
    fireEvent.keyDown(line, { key: 'Escape', code: 'Escape', isComposing: true })
    await game.command('/seed')
    expect(screen.getByRole('textbox')).toHaveValue('we 5')
    expect([game.player.position, game.player.selectedSlot]).toEqual([{ x: 0.5, y: 4, z: 0.5 }, 0])
  })
})

test('chosen settings persist, and those from props do not', async () => {
  const { unmount } = await renderGame()
  await user.keyboard('{Escape}')
  await user.click(await button('Settings'))
  fireEvent.change(screen.getByRole('slider', { name: /Field of view/ }), { target: { value: 95 } })
  await user.click(screen.getByRole('radio', { name: 'High' }))
  unmount()

  render(<Game menu />)
  await user.click(await button('Settings'))
  expect(screen.getByRole('slider', { name: /Field of view/ })).toHaveValue('95')
  expect(screen.getByRole('slider', { name: /View distance/ })).toHaveValue('192')
  expect(screen.getByRole('radio', { name: 'High' })).toBeChecked()
})

test('slots can be replaced, wrapped or hidden, one that throws is contained, and children use the hooks', async () => {
  vi.spyOn(console, 'error').mockImplementation(() => {})
  const Status = () => <p>{`${useGame().world.seed}: ${useGameState((state) => state.player.mode)}`}</p>
  const components = {
    Hotbar: () => (
      <nav>
        <Hotbar />
      </nav>
    ),
    Chat: null,
    Crosshair: () => {
      throw new Error('Broken.')
    },
  }
  const { game } = await renderGame({ seed: 'glacier', components, children: <Status /> })
  await game.command('/gamemode survival')
  expect(await screen.findByText('glacier: survival')).toBeInTheDocument()
  expect(within(screen.getByRole('navigation')).getByRole('toolbar')).toBeInTheDocument()
  expect(screen.queryByRole('log')).toBeNull()
})

test('worlds are created, renamed, and deleted only when confirmed', async () => {
  const onMount = vi.fn()
  render(<Game menu view={32} autoFocus onMount={onMount} />)
  await user.click(await button('Worlds'))
  await user.click(await button('New world'))
  await user.type(screen.getByLabelText('Name'), 'Home')
  await user.type(screen.getByLabelText('Seed'), '氷河 bay')
  expect(screen.getByRole('radio', { name: 'Survival' })).toBeChecked()
  await user.click(await button('Create'))
  await screen.findByText('Click to play', {}, WAIT)
  const [{ world, player }] = onMount.mock.lastCall
  expect([world.name, world.seed, player.mode]).toEqual(['Home', '氷河 bay', 'survival'])

  await user.keyboard('{Escape}')
  await user.click(await button('Save and quit'))
  await user.click(await button('Worlds'))
  await user.click(await button('Rename'))
  await user.keyboard('stead{Enter}')
  await button('Play Homestead')
  await user.click(await button('Delete'))
  await user.click(await button('Cancel'))
  await user.click(await button('Delete'))
  expect(screen.getByText('Delete "Homestead" for good?')).toBeInTheDocument()
  await user.click(await button('Delete'))
  await screen.findByText('No worlds yet.', {}, WAIT)
})

test('without storage the world is played under a lasting warning', async () => {
  vi.stubGlobal('indexedDB', undefined)
  await renderGame({ world: 'nowhere' })
  expect(screen.getByRole('alert')).toHaveTextContent('not being saved')
  expect(await button('Export world')).toBeEnabled()
})

test('a world that cannot open says why, and its wrong options do not stick', async () => {
  const { unmount } = render(<Game world="typo" terrain="flta" />)
  await waitFor(() => expect(screen.getByRole('alert')).toHaveTextContent('Unknown terrain "flta"'), WAIT)
  unmount()
  expect((await renderGame({ world: 'typo' })).game.player.position.y).toBe(4)
})

const Zoom = () => <output>{useGameState(({ ui }) => (ui.views.zoom ? 'zoomed' : 'wide'))}</output>

test("a blur ends a zoom and a drawn bow, and typing in any block's screen does nothing in the game", async () => {
  const { game } = await renderGame({ children: <Zoom /> })
  const { player } = game
  await game.command('/give bow')
  const arrows = () => game.world.entities().filter(({ type }) => type === 'arrow')
  const ticks = async (count) => {
    while (count-- > 0) await new Promise((resolve) => game.on('tick', resolve))
  }
  await user.keyboard('{c>}{g>}')
  await ticks(6)
  expect(screen.getByText('zoomed')).toBeInTheDocument()
  fireEvent.blur(window)
  await waitFor(() => expect(arrows()).toHaveLength(1), WAIT)
  expect(screen.getByText('wide')).toBeInTheDocument()
  await user.keyboard('{/c}{/g}')

  for (const block of ['anvil', 'oak_sign', 'crafting_table']) {
    await game.world.setBlock(0, 4, -2, block)
    player.lookAt(0.5, 4.6, -1.5)
    await user.keyboard('g')
    const dialog = await screen.findByRole('dialog', {}, WAIT)
    const field = dialog.querySelector('input')
    await user.type(field, 'we q5fzn')
    for (const key of ['Enter', 'Escape']) fireEvent.keyDown(field, { key, code: key, isComposing: true })
    await game.command('/seed')
    expect(field, block).toHaveFocus()
    expect(player).toMatchObject({ selectedSlot: 0, position: { x: 0.5, y: 4, z: 0.5 } })
    expect(player.inventory[0].item).toBe('bow')
    await user.keyboard('{Escape}')
    await waitFor(() => expect(dialog).not.toBeInTheDocument(), WAIT)
  }
})
