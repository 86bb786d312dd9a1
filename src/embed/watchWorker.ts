import type { Remote } from 'comlink'
import type { WorkerRoles } from '../workers/roles'

/** Where there are no locks, a worker is dead when it has not answered for this many seconds. */
const SILENT_SECONDS = 60

/**
 * Tells of a worker's death until `signal` aborts. A worker that is ended sends no event, but lets go of its locks,
 * and no slowness can be mistaken for that.
 */
export function watchWorker(
  worker: Worker,
  remote: Remote<WorkerRoles>,
  signal: AbortSignal,
  onDeath: (reason: string) => void,
) {
  let timer: ReturnType<typeof setInterval>
  const die = (reason: string) => void (signal.aborted || onDeath(reason))
  worker.addEventListener('error', ({ message }) => die(message ?? 'it could not start'), { signal })
  signal.addEventListener('abort', () => clearInterval(timer), { once: true })

  // Insecure origins have no locks. Seconds are counted, as a clock would run on while the machine is suspended.
  void remote.ping().then(() => {
    let silence = 0
    timer = setInterval(() => {
      if (silence === 0) void remote.ping().then(() => (silence = 0))
      if (document.hidden) silence = 1
      else if (++silence > SILENT_SECONDS) die('it no longer answers')
    }, 1000)
    void awaitLock().catch(() => {})
  })

  async function awaitLock() {
    const name = `blockwild-worker/${Math.random()}`
    await remote.holdLock(name)
    // A page that is opened from a disk may not share its workers' locks.
    if (await navigator.locks.request(name, { ifAvailable: true }, Boolean)) return
    clearInterval(timer)
    await navigator.locks.request(name, { signal }, () => die('the browser has ended it'))
  }
}
