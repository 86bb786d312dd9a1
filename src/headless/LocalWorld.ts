import { Client } from '../client/Client'
import { createHandle } from '../client/createHandle'
import type { GameHandle } from '../client/GameHandle'
import type { ClientMessage, ServerMessage } from '../protocol/messages'
import { localTransports } from '../protocol/Transport'
import type { Simulation } from '../sim/Simulation'
import type { ColumnPosition } from '../world/coords'
import { TICK_MS } from '../world/time'
import { buildFiles } from './buildFiles'
import { inThisThread, whenLoaded } from './inThisThread'

export interface HeadlessGame extends GameHandle {
  /** Moves time on for the whole world. Nothing else does. */
  tick(ticks?: number): Promise<void>
  /** Adds another player, and gives their handle. */
  join(name: string): Promise<HeadlessGame>
}

/** A simulation and its players' clients in one thread, stepped together so that a run repeats exactly. */
export class LocalWorld {
  private readonly clients = new Set<Client>()
  private ticks = 0
  private stepping: Promise<unknown> = Promise.resolve()

  constructor(
    private readonly simulation: Simulation,
    private readonly name: string,
    private readonly clientOptions = inThisThread,
  ) {}

  /** When the first player closes their handle, the world closes with it. */
  async join(name: string): Promise<HeadlessGame> {
    const { simulation } = this
    const { content } = simulation.world
    const [transport, serverEnd] = localTransports<ClientMessage, ServerMessage[]>()
    const connection = await simulation.join(name, serverEnd)
    const client = await Client.connect({ ...this.clientOptions(content), transport })
    const isFirst = this.clients.size === 0
    this.clients.add(client)
    client.events.on('close', () => {
      this.clients.delete(client)
      connection.close()
      if (isFirst) for (const other of this.clients) other.close()
    })
    await this.settle()

    const ifOpen = <T>(work: () => Promise<T>) =>
      client.closeReason === null ? work() : Promise.reject(new Error(client.closeReason))
    const handle = createHandle(client, {
      ...buildFiles(content),
      worldName: null,
      now: () => this.ticks * TICK_MS,
      reveal: (columns) => this.settle(columns),
      whenLoaded: () => whenLoaded(client),
      save: () => simulation.saver.save(),
      exportWorld: () => simulation.exportWorld(this.name),
      close: async () => {
        if (client.closeReason === null) await client.request({ type: 'sync' })
        client.close()
        await this.settle()
      },
    })
    return Object.assign(handle, {
      tick: (ticks = 1) => ifOpen(() => this.tick(ticks)),
      join: (other: string) => ifOpen(() => this.join(other)),
    })
  }

  private async tick(ticks: number) {
    if (!Number.isSafeInteger(ticks) || ticks < 0) throw new Error(`Expected a whole number of ticks, not ${ticks}.`)
    // Calls that overlap take turns.
    const run = this.stepping.then(async () => {
      for (let i = 0; i < ticks; i++) await this.step()
    })
    this.stepping = run.catch(() => {})
    return run
  }

  private async step() {
    for (const client of this.clients) client.tick()
    await this.forAll((client) => client.request({ type: 'sync' }))
    await this.simulation.loadActiveColumns()
    this.simulation.tick()
    this.ticks++
    await this.settle()
  }

  /** Resolves when every client has heard all that the simulation has said, and has its terrain. */
  private async settle(columns: readonly ColumnPosition[] = []) {
    // Local messages travel in microtasks, so all have arrived by the next task.
    await new Promise((resolve) => setImmediate(resolve))
    await this.forAll((client) => client.reveal(columns).then(() => whenLoaded(client)))
  }

  /** A player who leaves meanwhile does not fail the others. */
  private forAll(work: (client: Client) => Promise<unknown>) {
    return Promise.allSettled([...this.clients].map(work))
  }
}
