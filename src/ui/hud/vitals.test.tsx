// @vitest-environment happy-dom
import { renderGame, WAIT } from '../../testing/page'
import { screen, waitFor } from '@testing-library/react'
import user from '@testing-library/user-event'
import { expect, test } from 'vitest'

const meter = (name) => screen.queryByRole('meter', { name })
const expectValue = (name, value) => waitFor(() => expect(meter(name)).toHaveAttribute('aria-valuenow', value), WAIT)

test('the bars follow the body, and creative hides them', async () => {
  const { game } = await renderGame({ mode: 'survival' })
  expect([meter('Armour'), meter('Air')]).toEqual([null, null])
  for (const command of ['/hunger 7', '/health 3', '/xp 10', '/give iron_chestplate']) await game.command(command)
  game.player.swapSlots(0, 37)
  await expectValue('Health', '3')
  await expectValue('Hunger', '7')
  await expectValue('Armour', '6')
  expect(meter('Health')).toHaveAttribute('data-shakes', 'true')
  expect(meter('Experience')).toHaveAttribute('aria-valuetext', 'Level 1, and 33% of the next')

  await game.command('/fill 0 4 0 0 6 0 water')
  await screen.findByRole('meter', { name: 'Air' }, WAIT)
  await game.command('/gamemode creative')
  await waitFor(() => expect(screen.queryAllByRole('meter')).toEqual([]), WAIT)
})

test('a burning player sees flames and flashing hearts, and a host can replace a bar', async () => {
  const { game } = await renderGame({ mode: 'survival', components: { HungerBar: () => <p>Peckish</p> } })
  expect(meter('Hunger')).toBeNull()
  expect(screen.getByText('Peckish')).toBeInTheDocument()
  await game.command('/fill 0 4 0 0 4 0 fire')
  await screen.findByRole('img', { name: 'On fire' }, WAIT)
  await waitFor(() => expect(meter('Health')).toHaveAttribute('data-flashes', 'true'), WAIT)
})

test('the death screen replaces any other, names the cause, and leaves only on a respawn', async () => {
  const { game } = await renderGame({ mode: 'survival' })
  await user.keyboard('e')
  await game.command('/kill')
  const dialog = await screen.findByRole('dialog', { name: 'You died' }, WAIT)
  expect(dialog).toHaveTextContent('You were killed')
  await user.keyboard('{Escape}et')
  expect(screen.getAllByRole('dialog')).toEqual([dialog])
  expect(screen.queryByRole('button', { name: 'Save and quit' })).toBeNull()

  await user.click(screen.getByRole('button', { name: 'Respawn' }))
  await expectValue('Health', '20')
  expect(screen.queryByRole('dialog')).toBeNull()
})

test('with a menu, the dead can quit to the title', async () => {
  const { game } = await renderGame({ menu: true, world: 'Doomed' })
  await game.command('/kill')
  await user.click(await screen.findByRole('button', { name: 'Save and quit' }, WAIT))
  expect(await screen.findByRole('button', { name: 'Worlds' }, WAIT)).toBeInTheDocument()
})
