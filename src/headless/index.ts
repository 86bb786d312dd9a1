import { loadPlugins } from '../plugins/loadPlugins'
import { openSimulation } from '../plugins/openSimulation'
import { readWorldFile } from '../storage/worldFile'
import type { WorldOptions } from '../storage/WorldLibrary'
import { MemoryStore } from '../storage/WorldStore'
import { toUrl } from './inThisThread'
import { LocalWorld, type HeadlessGame } from './LocalWorld'

export type * from '../publicTypes'
export { SLOTS } from '../world/player/inventory'
export { readBuild, writeBuild, type BuildFileOptions } from './buildFiles'
export { connect, type ConnectOptions } from './connect'
export { rules } from './rules'
export type { HeadlessGame }

export interface CreateWorldOptions extends WorldOptions {
  /** An exported world to open. Its own seed, mode and terrain then hold. */
  from?: Uint8Array | ArrayBuffer
  /** File paths or URLs of plugins. */
  plugins?: readonly (string | URL)[]
}

/** Opens a world in memory, with one player in it. Time moves only when you tick. */
export async function createWorld({ from, plugins = [], ...options }: CreateWorldOptions = {}): Promise<HeadlessGame> {
  const loaded = await loadPlugins(plugins.map(toUrl))
  // Nothing is stored, so terrain can be checked when it is first needed, as that of a save is.
  const file = from && (await readWorldFile(new Uint8Array(from), { checksTerrain: false }))
  const simulation = await openSimulation(loaded, new MemoryStore(file?.records), options)
  return new LocalWorld(simulation, file?.name ?? 'World').join('player')
}
