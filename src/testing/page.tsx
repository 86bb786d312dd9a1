import '@testing-library/jest-dom/vitest'
import 'fake-indexeddb/auto'
import { cleanup, render, screen } from '@testing-library/react'
import { IDBFactory } from 'fake-indexeddb'
import { useEffect } from 'react'
import { afterEach, beforeAll, beforeEach, vi } from 'vitest'
import { Game } from '..'

// Import this in a test with `@vitest-environment happy-dom`. The game is real but for workers, WebGL and canvas.

vi.mock('../workers/worker?worker&inline', async () => {
  const [{ expose }, { roles }] = await Promise.all([import('comlink'), import('../workers/roles')])
  return {
    default: function InThreadWorker() {
      const { port1, port2 } = new MessageChannel()
      expose(roles, port2)
      return Object.assign(port1, { terminate: () => port1.close() })
    },
  }
})

vi.mock('../embed/itemIcons', () => ({ createItemIcons: () => (item, frame) => `${frame ?? item}.png` }))

vi.mock('../components/GameCanvas', () => ({
  loadEffects: async () => {},
  default: function Frames({ session }) {
    useEffect(() => {
      const timer = setInterval(() => (session.terrain.upload(), session.client.update()), 20)
      return () => clearInterval(timer)
    }, [session])
    return null
  },
}))

// Compiling the engine can take a busy machine longer than a test waits for its world.
beforeAll(() => import('../embed/startSession').then(() => {}), 300_000)

beforeEach(() => {
  vi.stubGlobal('indexedDB', new IDBFactory())
  localStorage.clear()
  // There is no Web Audio here, so no gesture may start it.
  Object.assign(navigator, { userActivation: { hasBeenActive: false } })
  Element.prototype.requestPointerLock = () => Promise.reject(new Error('Refused.'))
})
afterEach(cleanup)

export const WAIT = { timeout: 30_000 }

/** Renders a flat creative game, and resolves with its handle once it can be played. */
export async function renderGame(props = {}) {
  const onMount = vi.fn()
  const view = render(
    <Game seed="test" terrain="flat" mode="creative" view={32} autoFocus onMount={onMount} {...props} />,
  )
  await screen.findByText('Click to play', {}, WAIT)
  return { ...view, game: onMount.mock.lastCall[0] }
}
