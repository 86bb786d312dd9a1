import { transfer, wrap, type Endpoint, type Remote } from 'comlink'
import type { TractSource } from '../client/HorizonLink'
import type { ColumnSource } from '../client/Streamer'
import type { WorkerRoles } from '../workers/roles'
import GameWorker from '../workers/worker?worker&inline'
import type { TerrainRecipe } from '../world/generation/terrain'
import { clamp } from '../world/math'
import { watchWorker } from './watchWorker'

/** Enough to keep a generator busy while the main thread draws a frame. */
const COLUMNS_PER_GENERATOR = 8
const MAX_GENERATORS = 4
/** The page, the simulation and the mesher want cores too. */
const RESERVED_CORES = 3
/** A worker that dies more often than this would only die again. */
const RESTARTS = { count: 3, withinMs: 600_000 }

type Roles = Remote<WorkerRoles>

/** A worker that holds no truth, and so is replaced when it dies. */
interface Replaceable {
  worker: Roles
  /** What is under way. Each is begun again in the replacement. */
  readonly jobs: Set<(worker: Roles) => void>
}

/**
 * Comlink keeps an endpoint until its proxies are collected. A worker's listeners lead back to those through the
 * session, which would then never be freed, so they must end with it.
 */
const endpointOf = (worker: Worker, signal: AbortSignal): Endpoint => ({
  postMessage: worker.postMessage.bind(worker),
  addEventListener: (type, listener) => worker.addEventListener(type, listener, { signal }),
  removeEventListener: worker.removeEventListener.bind(worker),
})

const run = <T>({ worker, jobs }: Replaceable, job: (worker: Roles) => Promise<T>) =>
  new Promise<T>((resolve, reject) => {
    const begin = (worker: Roles) =>
      void job(worker)
        .finally(() => jobs.delete(begin))
        .then(resolve, reject)
    jobs.add(begin)
    begin(worker)
  })

/** The workers of one session. They all start at once, so that they load side by side. */
export class WorkerPool {
  declare private crash: (error: Error) => void
  /** Rejects if the simulation's worker dies, or another does so again and again. */
  readonly crashed = new Promise<never>((_, reject) => (this.crash = reject))
  private readonly terminated = new AbortController()
  private readonly terrain = this.keepAlive('terrain')
  /** Only for a world that lives in this page. */
  readonly simulation?: Roles
  private readonly generators: Replaceable[]

  constructor(isLocal: boolean) {
    if (isLocal) this.simulation = this.spawn('simulation')
    const spareCores = navigator.hardwareConcurrency - RESERVED_CORES
    // With no core to spare, one more worker would only cost its memory and the time to start it.
    this.generators =
      this.simulation && spareCores < 1
        ? [{ worker: this.simulation, jobs: new Set() }]
        : Array.from({ length: clamp(spareCores, 1, MAX_GENERATORS) }, () => this.keepAlive('generator'))
  }

  /** Has every worker load the content while the page does. */
  load(plugins: string[]) {
    // A fault in it is reported by the page's own attempt.
    for (const { worker } of [this.terrain, ...this.generators]) worker.load(plugins).catch(() => {})
  }

  /** Calls `start` with the terrain worker, and with each that replaces it. */
  startTerrain(start: (worker: Roles) => Promise<void>) {
    const begin = (worker: Roles) => void start(worker).catch(this.crash)
    this.terrain.jobs.add(begin)
    begin(this.terrain.worker)
  }

  /** Gives each column, and each tract of the horizon, to the generator that has least to do. */
  source(plugins: string[], recipe: TerrainRecipe): ColumnSource & TractSource {
    const { generators } = this
    for (const generator of generators) run(generator, (worker) => worker.prepare(plugins, recipe)).catch(this.crash)
    const idlest = () => generators.reduce((idlest, other) => (other.jobs.size < idlest.jobs.size ? other : idlest))
    return {
      capacity: generators.length * COLUMNS_PER_GENERATOR,
      generate: (position) => run(idlest(), (worker) => worker.column(plugins, recipe, position)),
      sample: (position) => run(idlest(), (worker) => worker.tract(plugins, recipe, position)),
    }
  }

  thumbnailOf(frame: HTMLCanvasElement) {
    const drawing = run(this.generators[0], async (worker) => {
      const bitmap = await createImageBitmap(frame)
      return worker.thumbnailOf(transfer(bitmap, [bitmap]))
    })
    return Promise.race([drawing, this.crashed])
  }

  terminate() {
    // The default reason is an error, whose stack would hold this pool.
    this.terminated.abort('terminated')
  }

  /** A channel that closes with the workers. */
  channel() {
    const channel = new MessageChannel()
    this.terminated.signal.addEventListener('abort', () => channel.port1.close(), { once: true })
    return channel
  }

  /** Does one job in a worker of its own, whose memory goes with it. If that dies, only the job fails. */
  async runOnce<T>(role: string, job: (worker: Roles) => Promise<T>, signal?: AbortSignal) {
    const over = new AbortController()
    try {
      return await new Promise<T>((resolve, reject) => {
        const stop = AbortSignal.any([this.terminated.signal, signal ?? over.signal])
        const abort = () => reject(signal?.aborted ? (signal.reason as Error) : new Error('The world has closed.'))
        if (stop.aborted) return abort()
        stop.addEventListener('abort', abort, { signal: over.signal })
        job(this.spawn(role, (problem) => reject(new Error(problem)), over)).then(resolve, reject)
      })
    } finally {
      over.abort('over')
    }
  }

  /** It lives until `life` aborts or the pool ends. After an uncaught error it can still be asked to save. */
  private spawn(role: string, onDeath = (problem: string) => this.stop(problem), life = new AbortController()) {
    const { signal } = life
    const worker = new GameWorker({ name: `blockwild-${role}` })
    const remote = wrap<WorkerRoles>(endpointOf(worker, signal))
    this.terminated.signal.addEventListener('abort', () => life.abort('terminated'), { signal })
    signal.addEventListener('abort', () => worker.terminate(), { once: true })
    watchWorker(worker, remote, signal, (reason) => onDeath(`The ${role} worker has failed (${reason}).`))
    return remote
  }

  private stop(problem: string) {
    this.crash(new Error(`The game has stopped. ${problem} What was saved is safe.`))
  }

  private keepAlive(role: string) {
    const deaths: number[] = []
    const start = () => {
      const life = new AbortController()
      const replace = (problem: string) => {
        life.abort('dead')
        const now = performance.now()
        if (now - (deaths.at(-RESTARTS.count) ?? -Infinity) < RESTARTS.withinMs)
          return this.stop(`${problem} Restarting it did not help.`)
        deaths.push(now)
        kept.worker = start()
        for (const begin of kept.jobs) begin(kept.worker)
      }
      return this.spawn(role, replace, life)
    }
    const kept: Replaceable = { worker: start(), jobs: new Set() }
    return kept
  }
}
