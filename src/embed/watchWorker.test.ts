import { afterEach, beforeEach, expect, test, vi } from 'vitest'
import { watchWorker } from './watchWorker'

const HOUR = 3_600_000
const never = () => new Promise(() => {})

beforeEach(() => {
  vi.useFakeTimers()
  vi.stubGlobal('document', { hidden: false })
})
afterEach(() => void vi.useRealTimers().unstubAllGlobals())

/** Watches a worker that answers once, and then only when `answer` is called. */
async function watch(locks?) {
  vi.stubGlobal('navigator', { locks })
  const [life, onDeath] = [new AbortController(), vi.fn()]
  let answer
  const remote = {
    ping: () => new Promise((resolve) => (answer = resolve)),
    holdLock: async () => locks ?? Promise.reject(new Error('There are no locks.')),
  }
  watchWorker(new EventTarget(), remote, life.signal, onDeath)
  await vi.advanceTimersByTimeAsync(HOUR)
  answer()
  return { life, onDeath, answer: () => answer() }
}

test('a worker that holds its lock is alive, however slow it is to load or to answer', async () => {
  let release
  const held = new Promise((resolve) => (release = resolve))
  const request = async (_, { ifAvailable }, use) => (ifAvailable ? use(null) : held.then(() => use({})))
  const { onDeath } = await watch({ request })
  await vi.advanceTimersByTimeAsync(HOUR)
  expect(onDeath).not.toHaveBeenCalled()
  release()
  await vi.advanceTimersByTimeAsync(0)
  expect(onDeath).toHaveBeenCalledOnce()
})

test("a lock that the page does not share says nothing of the worker's life", async () => {
  const { onDeath } = await watch({ request: async (_, __, use) => use({}) })
  await vi.advanceTimersByTimeAsync(30_000)
  expect(onDeath).not.toHaveBeenCalled()
})

test('without locks a minute of silence is a death, but no time in a hidden tab or a suspended machine', async () => {
  const { onDeath, answer } = await watch()
  await vi.advanceTimersByTimeAsync(50_000)
  answer()
  await vi.advanceTimersByTimeAsync(50_000)
  document.hidden = true
  await vi.advanceTimersByTimeAsync(600_000)
  document.hidden = false
  vi.setSystemTime(Date.now() + HOUR)
  await vi.advanceTimersByTimeAsync(50_000)
  expect(onDeath).not.toHaveBeenCalled()
  await vi.advanceTimersByTimeAsync(10_000)
  expect(onDeath).toHaveBeenCalledExactlyOnceWith('it no longer answers')
})

test('a worker that the game ends has not died', async () => {
  const { onDeath, life } = await watch({ request: never })
  await vi.advanceTimersByTimeAsync(1000)
  life.abort()
  expect([vi.getTimerCount(), onDeath.mock.calls]).toEqual([0, []])
})
