// @vitest-environment happy-dom
import { renderGame, WAIT } from '../../testing/page'
import { render, screen, waitFor } from '@testing-library/react'
import user from '@testing-library/user-event'
import { expect, test, vi } from 'vitest'
import { Game } from '../..'

const line = () => screen.getByRole('textbox', { name: 'Chat' })
const marked = (name) => screen.findByRole('option', { name, selected: true }, WAIT)
const soon = (check) => waitFor(check, WAIT)

test('the chat line suggests, Tab takes and goes round, and arrows choose or recall', async () => {
  const { game } = await renderGame()
  await user.keyboard('/diffi')
  await marked('difficulty')
  await user.keyboard('{Tab} ')
  await marked('peaceful')
  expect(line()).toHaveAccessibleDescription('/difficulty [DIFFICULTY]')
  await user.keyboard('{ArrowDown}')
  expect(line()).toHaveAttribute('aria-activedescendant', (await marked('easy')).id)
  await user.keyboard('{Tab}')
  expect(line()).toHaveValue('/difficulty easy')
  await user.keyboard('{Tab}{Tab}{Enter}')
  await soon(() => expect(game.world.difficulty).toBe('hard'))

  await user.keyboard('thello{Enter}/{ArrowUp}{ArrowUp}')
  expect(line()).toHaveValue('/difficulty hard')
  await user.keyboard('{ArrowDown}{ArrowDown}give stoen ')
  await screen.findByText(/Unknown item "stoen"/, {}, WAIT)
})

test('F4 goes round the modes', async () => {
  const { game } = await renderGame()
  await user.keyboard('[F4][F4][F4]')
  await soon(() => expect(game.player.mode).toBe('survival'))
  await soon(() => expect(screen.getByText('Survival')).toHaveAttribute('aria-hidden', 'false'))
})

test('the form sets the difficulty and forbids commands, and the pause menu still changes the difficulty', async () => {
  const onMount = vi.fn()
  render(<Game menu view={32} autoFocus onMount={onMount} />)
  for (const name of ['Worlds', 'New world']) await user.click(await screen.findByRole('button', { name }, WAIT))
  for (const name of ['Adventure', 'Hard', 'Flat', 'Off']) await user.click(screen.getByRole('radio', { name }))
  await user.click(screen.getByRole('button', { name: 'Create' }))
  await screen.findByText('Click to play', {}, WAIT)
  const [game] = onMount.mock.lastCall

  await user.keyboard('[F4]')
  await screen.findByText(/does not allow commands/, {}, WAIT)
  expect(game.player.mode).toBe('adventure')
  await user.keyboard('{Escape}')
  expect(screen.getByRole('radio', { name: 'Hard' })).toBeChecked()
  await user.click(screen.getByRole('radio', { name: 'Easy' }))
  await soon(() => expect(screen.getByRole('radio', { name: 'Easy' })).toBeChecked())
  expect(game.world.difficulty).toBe('easy')
})
