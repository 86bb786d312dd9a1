import { expose, transfer } from 'comlink'
import type { SessionOptions } from '../app/Session'
import type { Client } from '../client/Client'
import type { SectionCache } from '../client/SectionCache'
import { portTransport, type ClientTransport } from '../protocol/Transport'
import type { WorkerPool } from './WorkerPool'

/** Where the truth about a world lives: in a worker of this page, or on a server. */
export interface Authority {
  transport: ClientTransport
  cache?: SectionCache
  hostOf(client: Client): { save(): Promise<void>; exportWorld(): Promise<Uint8Array> }
  /** Left out for a world that others play in too. */
  setPaused?(paused: boolean): Promise<void>
}

export const farEnd = ({ port2 }: MessageChannel) => transfer(port2, [port2])

export async function localAuthority(
  { world, save, plugins }: SessionOptions,
  workers: WorkerPool,
): Promise<Authority> {
  const [game, store] = [workers.channel(), workers.channel()]
  if (save) expose(save.store, store.port1)
  const simulation = await workers.simulation!.simulation(plugins, world, farEnd(game), save && farEnd(store))
  return {
    transport: portTransport(game.port1),
    hostOf: () => ({ save: () => simulation.save(), exportWorld: () => simulation.exportWorld(save?.name ?? 'World') }),
    setPaused: (paused) => simulation.setPaused(paused),
  }
}
