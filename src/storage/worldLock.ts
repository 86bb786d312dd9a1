/** How long the holder of a world gets to finish closing it, or to say that it is still there. */
const LOCK_WAIT_MS = 2000
const ANSWER_WAIT_MS = 500

export const OPEN_ELSEWHERE = 'This world is open in another tab or game. Close it there first.'

/** Reserves a world until the returned function is called or the tab goes. Rejects if someone else has it. */
export function lockWorld(id: string): Promise<() => void> {
  const name = `blockwild/${id}`
  // Web Locks are missing on insecure origins, such as a plain LAN address.
  return navigator.locks ? takeWebLock(name) : askOtherTabs(name)
}

function takeWebLock(name: string) {
  return new Promise<() => void>((resolve, reject) => {
    navigator.locks
      .request(
        name,
        { signal: AbortSignal.timeout(LOCK_WAIT_MS) },
        () => new Promise<void>((release) => resolve(release)),
      )
      .catch((cause) => reject(new Error(OPEN_ELSEWHERE, { cause })))
  })
}

/** A frozen holder cannot answer. It is shut out by the owner token that every commit checks. */
async function askOtherTabs(name: string) {
  const channel = new BroadcastChannel(name)
  let isTaken = true
  channel.onmessage = ({ data }) => void (isTaken ||= data === 'mine')
  for (let waited = 0; isTaken && waited < LOCK_WAIT_MS; waited += ANSWER_WAIT_MS) {
    isTaken = false
    channel.postMessage('whose?')
    await new Promise((resolve) => setTimeout(resolve, ANSWER_WAIT_MS))
  }
  if (isTaken) {
    channel.close()
    throw new Error(OPEN_ELSEWHERE)
  }
  channel.onmessage = ({ data }) => data === 'whose?' && channel.postMessage('mine')
  channel.postMessage('mine')
  return () => channel.close()
}
