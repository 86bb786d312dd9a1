import { messageOf } from '../world/errors'
import type { Entries, WorldStorage } from './WorldStorage'
import { batchesOf } from './WorldStore'

/** How long a call may take, in seconds. It doubles after each that took too long, so a slow line gets through. */
const PATIENCE = { least: 10, most: 160 }
const BYTES_PER_EXTRA_SECOND = 100_000

/** The storage has failed, thrown, or not answered. */
export class StorageError extends Error {}

/** Makes any adapter safe to call: every call ends, and every failure is a `StorageError`. */
export class GuardedStorage {
  private readonly patience = { keys: PATIENCE.least, read: PATIENCE.least, commit: PATIENCE.least }

  constructor(private readonly storage: WorldStorage) {}

  keys(prefix: string) {
    return this.call('keys', () => this.storage.keys(prefix), Array.isArray)
  }

  async read(keys: string[]) {
    const values: (Uint8Array | undefined)[] = []
    for (const some of batchesOf(keys)) {
      const found = await this.call(
        'read',
        () => this.storage.read(some),
        (found) => found?.length === some.length && found.every((value) => !value || ArrayBuffer.isView(value)),
      )
      // Copies, since a value may be a view of a whole response, and posting a view posts all of that.
      values.push(...found.map((value) => (value ? new Uint8Array(value) : undefined)))
    }
    return values
  }

  commit(changes: Entries, expected: Entries) {
    const bytes = changes.reduce((sum, [key, value]) => sum + key.length + (value?.length ?? 0), 0)
    const isAnswer = (answer: unknown) => typeof answer === 'boolean'
    return this.call('commit', () => this.storage.commit(changes, expected), isAnswer, bytes)
  }

  private async call<T>(
    method: keyof GuardedStorage['patience'],
    work: () => Promise<T>,
    isAnswer: (answer: T) => boolean,
    bytes = 0,
  ) {
    const allowed = this.patience[method] + bytes / BYTES_PER_EXTRA_SECOND
    let seconds = 0
    let timer: ReturnType<typeof setInterval> | undefined
    // Counting seconds one by one leaves out the time for which the page itself stood still.
    const timeout = new Promise<never>((_, reject) => {
      timer = setInterval(() => ++seconds > allowed && reject(new Error('The storage is not answering.')), 1000)
    })
    try {
      const answer = await Promise.race([work(), timeout])
      if (!isAnswer(answer)) throw new Error(`The storage's ${method}() gave the wrong kind of answer.`)
      return answer
    } catch (cause) {
      throw new StorageError(messageOf(cause).replace(/(?<![.!?])$/, '.'), { cause })
    } finally {
      clearInterval(timer)
      this.patience[method] = Math.min(PATIENCE.most, Math.max(PATIENCE.least, seconds * 2))
    }
  }
}
