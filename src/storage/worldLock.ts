/** How long the holder of a world gets to finish closing it, or to say that it is still there. */
const LOCK_WAIT_MS = 2000
const ANSWER_WAIT_MS = 500
const RETRY_MS = 100

const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms))

const nameOf = (id: string) => `blockwild/${id}`

const OPEN_ELSEWHERE = 'This world is open in another tab or game. Close it there first.'

/** Reserves a world until the returned function is called or the tab goes. Rejects if someone else has it. */
export function lockWorld(id: string): Promise<() => void> {
  const name = nameOf(id)
  // Web Locks are missing on insecure origins, such as a plain LAN address.
  return navigator.locks ? takeWebLock(name) : askOtherTabs(name)
}

/** Has whoever wants this world wait until `closed` resolves, however long a slow machine takes over it. */
export function announceClosing(id: string, closed: Promise<unknown>) {
  navigator.locks?.request(`${nameOf(id)}/closing`, () => closed).catch(() => {})
}

/** Tries again and again, since a timeout on one request would also run out on a machine that is merely slow. */
async function takeWebLock(name: string) {
  for (let waited = 0; waited < LOCK_WAIT_MS; waited += RETRY_MS) {
    const release = await new Promise<(() => void) | null>((resolve, reject) => {
      navigator.locks
        .request(name, { ifAvailable: true }, (lock) =>
          lock ? new Promise<void>((unlock) => resolve(unlock)) : resolve(null),
        )
        .catch(reject)
    })
    if (release) return release
    await navigator.locks.request(`${name}/closing`, () => {})
    await pause(RETRY_MS)
  }
  throw new Error(OPEN_ELSEWHERE)
}

/** A frozen holder cannot answer. It is shut out by the owner token that every commit checks. */
async function askOtherTabs(name: string) {
  const channel = new BroadcastChannel(name)
  let isTaken = true
  channel.onmessage = ({ data }) => void (isTaken ||= data === 'mine')
  for (let waited = 0; isTaken && waited < LOCK_WAIT_MS; waited += ANSWER_WAIT_MS) {
    isTaken = false
    channel.postMessage('whose?')
    await pause(ANSWER_WAIT_MS)
  }
  if (isTaken) {
    channel.close()
    throw new Error(OPEN_ELSEWHERE)
  }
  channel.onmessage = ({ data }) => data === 'whose?' && channel.postMessage('mine')
  channel.postMessage('mine')
  return () => channel.close()
}
