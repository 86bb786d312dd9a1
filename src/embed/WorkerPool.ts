import { wrap, type Remote } from 'comlink'
import type { ColumnSource } from '../client/Streamer'
import type { WorkerRoles } from '../workers/roles'
import GameWorker from '../workers/worker?worker&inline'
import type { TerrainRecipe } from '../world/generation/terrain'
import { clamp } from '../world/math'

/** Enough to keep a generator busy while the main thread draws a frame. */
const COLUMNS_PER_GENERATOR = 8
const MAX_GENERATORS = 4
/** The page, the simulation and the mesher want cores too. */
const RESERVED_CORES = 3

/** The workers of one session. They all start at once, so that they load side by side. */
export class WorkerPool {
  readonly simulation: Remote<WorkerRoles>
  readonly terrain: Remote<WorkerRoles>
  /** Rejects if a worker crashes. */
  readonly crashed: Promise<never>
  private readonly generators: Remote<WorkerRoles>[]
  private readonly workers: Worker[] = []

  constructor() {
    this.simulation = this.spawn('simulation')
    this.terrain = this.spawn('terrain')
    const length = clamp(navigator.hardwareConcurrency - RESERVED_CORES, 1, MAX_GENERATORS)
    this.generators = Array.from({ length }, () => this.spawn('generator'))
    this.crashed = new Promise((_, reject) => {
      for (const worker of this.workers)
        worker.onerror = ({ message }) =>
          reject(new Error(`The game has stopped: ${message ?? 'a worker could not start.'}`))
    })
  }

  /** Gives each column to the generator that has least to do. */
  columnSource(plugins: string[], recipe: TerrainRecipe): ColumnSource {
    const generators = this.generators.map((worker) => ({ ready: worker.generator(plugins, recipe), busy: 0 }))
    return {
      capacity: generators.length * COLUMNS_PER_GENERATOR,
      async generate(position) {
        const generator = generators.reduce((idlest, other) => (other.busy < idlest.busy ? other : idlest))
        generator.busy++
        return (await generator.ready)(position).finally(() => generator.busy--)
      },
    }
  }

  terminate() {
    for (const worker of this.workers) worker.terminate()
  }

  private spawn(role: string) {
    const worker = new GameWorker({ name: `blockwild-${role}` })
    this.workers.push(worker)
    return wrap<WorkerRoles>(worker)
  }
}
