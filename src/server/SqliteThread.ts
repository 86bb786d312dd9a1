import { Worker } from 'node:worker_threads'
import { DatabaseFailure } from './Database'
import type { SqliteCalls } from './sqliteWorker'

/** This path leads there from the bundle, and from the source that tests run. */
const WORKER = new URL(/* @vite-ignore */ '../../dist/lib/sqliteWorker.js', import.meta.url)

/** Calls sqliteWorker.ts, which answers in order. Unlike with Comlink, a call fails if the thread has died. */
export class SqliteThread {
  private readonly worker = new Worker(WORKER)
  private readonly waiting: { resolve(result: never): void; reject(error: Error): void }[] = []
  private ending?: Error

  constructor() {
    this.worker.on('message', ({ result, error }) => {
      const call = this.waiting.shift()!
      if (error === undefined) call.resolve(result as never)
      else call.reject(new DatabaseFailure(error))
    })
    let reason = 'it is closed'
    this.worker.on('error', (error) => (reason = error.message))
    this.worker.on('exit', () => {
      this.ending = new DatabaseFailure(`The database's thread has ended: ${reason}.`)
      for (const { reject } of this.waiting.splice(0)) reject(this.ending)
    })
  }

  get hasEnded() {
    return this.ending !== undefined
  }

  call<Name extends keyof SqliteCalls>(name: Name, ...args: Parameters<SqliteCalls[Name]>) {
    return new Promise<ReturnType<SqliteCalls[Name]>>((resolve, reject) => {
      if (this.ending) throw this.ending
      this.worker.postMessage([name, ...args])
      this.waiting.push({ resolve, reject })
    })
  }

  async end() {
    await this.worker.terminate()
  }
}
