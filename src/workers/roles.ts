import { proxy, transfer, wrap } from 'comlink'
import { loadPlugins, type Plugins } from '../plugins/loadPlugins'
import { openSimulation } from '../plugins/openSimulation'
import { portTransport } from '../protocol/Transport'
import type { WorldOptions } from '../storage/WorldLibrary'
import { MemoryStore, type WorldStore } from '../storage/WorldStore'
import type { Build } from '../world/Build'
import type { ColumnPosition } from '../world/coords'
import { Generator } from '../world/generation/Generator'
import type { TerrainRecipe } from '../world/generation/terrain'
import { sampleTract, type TractPosition } from '../world/horizon/tracts'
import type { Numbering } from '../world/mesh/MeshTables'
import { buffersOf } from '../world/Section'
import { runSimulation } from './simulationRole'
import { runTerrain } from './terrainRole'
import { thumbnailOf } from './thumbnail'

const loadFormats = () => import('../builds')

let loading: Promise<Plugins> | undefined
/** A worker serves one session, so every job names the same plugins. */
const load = (plugins: string[]) => (loading ??= loadPlugins(plugins))
const loadContent = async (plugins: string[]) => (await load(plugins)).content

const generators = new Map<string, Promise<Generator>>()

/** Each job says which terrain it is for, so that a new worker can take it over. */
function generatorOf(plugins: string[], recipe: TerrainRecipe) {
  const key = JSON.stringify(recipe)
  const generator = generators.get(key) ?? loadContent(plugins).then((content) => new Generator(content, recipe))
  generators.set(key, generator)
  return generator
}

/** One script serves every role, so that content ships once. A worker takes those that it is asked to. */
export const roles = {
  ping() {},

  /** Resolves once it has the lock, which it keeps for life. */
  holdLock: (name: string) =>
    new Promise<void>((resolve, reject) => {
      navigator.locks.request(name, () => new Promise(() => resolve())).catch(reject)
    }),

  /** With no `storePort`, the world lives in memory. */
  async simulation(plugins: string[], options: WorldOptions, port: MessagePort, storePort?: MessagePort) {
    const store = storePort ? wrap<WorldStore>(storePort) : new MemoryStore()
    const simulation = await openSimulation(await load(plugins), store, options)
    return proxy(await runSimulation(simulation, portTransport(port)))
  },

  /** Spares the first job the wait. */
  load: async (plugins: string[]) => void (await load(plugins)),

  async terrain(plugins: string[], numbering: Numbering, port: MessagePort) {
    runTerrain(await loadContent(plugins), portTransport(port), numbering)
  },

  prepare: async (plugins: string[], recipe: TerrainRecipe) => void (await generatorOf(plugins, recipe)),

  async column(plugins: string[], recipe: TerrainRecipe, position: ColumnPosition) {
    const column = (await generatorOf(plugins, recipe)).column(position)
    return transfer(column, buffersOf(column.sections))
  },

  async tract(plugins: string[], recipe: TerrainRecipe, position: TractPosition) {
    const tract = sampleTract((await generatorOf(plugins, recipe)).terrain, position)
    return transfer(tract, [tract.heights.buffer, tract.blocks.buffer])
  },

  thumbnailOf,

  async readBuild(plugins: string[], bytes: Uint8Array | ArrayBuffer, onProgress: (share: number) => unknown) {
    const build = await (await loadFormats()).readBuild(await loadContent(plugins), bytes, onProgress)
    return transfer(build, [build.cells.buffer])
  },

  async writeBuild(plugins: string[], build: Build) {
    return (await loadFormats()).writeSchematic(await loadContent(plugins), build)
  },
}

export type WorkerRoles = typeof roles
