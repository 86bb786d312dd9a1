// @vitest-environment happy-dom
import { renderGame, WAIT } from '../../testing/page'
import { fireEvent, render, screen, waitFor } from '@testing-library/react'
import userEvent from '@testing-library/user-event'
import { expect, test, vi } from 'vitest'
import { Game, memoryStorage } from '../..'
import { WorldLibrary } from '../../storage/WorldLibrary'
import { flatWorld, openWorld } from '../../testing/worlds'
import { ENGLISH } from '../strings'

const user = userEvent.setup()
const button = (name) => screen.findByRole('button', { name }, WAIT)
const rows = () => screen.queryAllByRole('button', { name: /^Play / }).map((row) => row.querySelector('b').textContent)
const seedLink = (world) => `/play?${new URLSearchParams(world)}`

async function storageWith(...names) {
  const storage = memoryStorage()
  for (const name of names) await new WorldLibrary(storage).create(name, { seed: 'mine', terrain: 'flat' })
  return storage
}

test('storage that throws or hangs gives a lasting warning, still exports, and loses nothing once it is back', async () => {
  const kept = memoryStorage()
  let isDown = false
  const flaky =
    (method) =>
    (...all) => {
      if (isDown) throw 'The server is down'
      return kept[method](...all)
    }
  const inline = () => ({ keys: flaky('keys'), read: flaky('read'), commit: flaky('commit') })
  const { game, rerender } = await renderGame({ world: 'home', storage: inline() })
  await game.command('/fill 1 4 1 1 4 1 bricks')
  await game.save()
  rerender(<Game world="home" view={32} storage={inline()} />)

  isDown = true
  await game.command('/fill 2 4 1 2 4 1 glass')
  expect(await screen.findByRole('alert', {}, WAIT)).toHaveTextContent('not being saved. The server is down.')
  isDown = false
  let answer
  const { commit } = kept
  kept.commit = () => new Promise((_, reject) => (answer = reject))
  await waitFor(() => expect(answer).toBeDefined(), WAIT)
  const exported = await game.exportWorld()
  kept.commit = commit
  answer(new Error('Timed out.'))
  await game.save()
  await waitFor(() => expect(screen.queryByRole('alert')).toBeNull(), WAIT)

  const library = new WorldLibrary(kept)
  for (const from of [exported, await library.export((await library.list())[0])]) {
    const { world } = await openWorld({ from })
    expect([world.getBlock(1, 4, 1), world.getBlock(2, 4, 1)]).toEqual(['bricks', 'glass'])
  }
})

test('a list that cannot be read says so, and many worlds can be searched, copied and shared', async () => {
  const storage = await storageWith('Café', 'a', 'b', 'c', 'd', 'e')
  const keys = vi.spyOn(storage, 'keys').mockRejectedValue(new Error('Signed out.'))
  render(<Game menu view={32} autoFocus storage={storage} seedLink={seedLink} />)
  await user.click(await button('Worlds'))
  expect(await screen.findByRole('alert')).toHaveTextContent('cannot be read. Signed out.')
  keys.mockRestore()
  await user.click(await button('Try again'))
  await user.type(await screen.findByRole('searchbox'), 'CAFE ')
  expect(rows()).toEqual(['Café'])

  await user.click(await button('Rename'))
  await user.keyboard('x{Escape}')
  expect(await button('Play Café')).toHaveFocus()

  vi.spyOn(navigator, 'clipboard', 'get').mockReturnValueOnce(undefined)
  await user.click(await button('Share seed'))
  const link = screen.getByLabelText('Link to this seed')
  expect(link).toHaveFocus()
  expect(link.value.slice(link.selectionStart, link.selectionEnd)).toBe('/play?seed=mine&mode=survival&terrain=flat')
  expect(screen.getByRole('status')).toHaveTextContent('Copy this link')

  await user.click(await button('Duplicate'))
  await waitFor(() => expect(rows()).toEqual(['Café', 'Café copy']))
})

test('each dropped file gets its own result, and none replaces a world', async () => {
  const bytes = await (await flatWorld('creative')).exportWorld()
  render(<Game menu view={32} storage={await storageWith('World')} />)
  const files = [new File([bytes], 'a'), new File(['notes'], 'notes.txt'), new File([bytes], 'b')]
  const dataTransfer = { types: ['Files'], files }
  const drag = (type) =>
    fireEvent(
      screen.getByRole('dialog'),
      Object.assign(new Event(type, { bubbles: true, cancelable: true }), { dataTransfer }),
    )
  drag('dragover')
  expect(screen.getByText('Drop to import')).toBeInTheDocument()
  expect(drag('drop')).toBe(false)
  await waitFor(() => expect(rows().sort()).toEqual(['World', 'World 2', 'World 3']), WAIT)
  expect([...screen.getByRole('group', { name: 'Imported files' }).children].map((line) => line.textContent)).toEqual([
    'Imported "World 2".',
    'notes.txt: This is not a Blockwild world file.',
    'Imported "World 3".',
  ])
  expect([screen.queryByText('Drop to import'), screen.queryByText('Share seed')]).toEqual([null, null])
})

test('a shared seed makes a new world beside one of the same name, and a backup is offered only after a refusal', async () => {
  const persist = vi.fn(async () => false)
  const storage = { ...(await storageWith('My World')), persist }
  const onMount = vi.fn()
  render(
    <Game menu seed="theirs" mode="creative" terrain="flat" view={32} autoFocus {...{ storage, onMount, seedLink }} />,
  )
  await user.click(await button('Create'))
  await screen.findByText('Click to play', {}, WAIT)
  expect(onMount.mock.lastCall[0].world).toMatchObject({ name: 'My World 2', seed: 'theirs' })
  expect(persist).not.toHaveBeenCalledWith(true)

  await user.keyboard('{Escape}')
  expect(persist).toHaveBeenCalledWith(true)
  await user.click(await button('Share seed'))
  expect(await navigator.clipboard.readText()).toBe('/play?seed=theirs&mode=creative&terrain=flat')
  await user.click(await button('Save and quit'))
  expect(await screen.findByRole('group', { name: 'Backup' }, WAIT)).toHaveTextContent('"My World 2"')
  await user.click(await button('Not this week'))
  await waitFor(() => expect(screen.queryByRole('group', { name: 'Backup' })).toBeNull(), WAIT)
})

test('the title screen shows one of many splash lines', () => {
  render(<Game menu view={32} />)
  expect(screen.getByText((text) => ENGLISH.splashes.includes(text))).toBeInTheDocument()
  expect(new Set(ENGLISH.splashes).size).toBeGreaterThanOrEqual(60)
})
