import { decodeLevel, LEVEL_KEY, SAVE_FORMAT, type Level } from '../storage/records'
import { createStateNames } from '../storage/stateNames'
import type { WorldOptions } from '../storage/WorldLibrary'
import { parseSeed } from '../storage/worldName'
import type { WorldStore } from '../storage/WorldStore'
import type { Content } from '../world/content'
import { Generator } from '../world/generation/Generator'
import { GENERATOR_VERSION } from '../world/generation/terrain'
import { parseGameMode } from '../world/player/modes'
import { DEFAULT_SETTINGS, parseDifficulty } from '../world/settings'
import { Columns } from './Columns'
import { SavedColumns } from './SavedColumns'
import { DIMENSION } from './Saver'
import { findSpawn } from './spawn'
import { World } from './World'

/** Mid-morning. */
const STARTING_TIME = 2000

/** Reads the world in a store. If the store is empty, makes one from `options`. Writes nothing. */
export async function openLevel(content: Content, store: WorldStore, options: WorldOptions) {
  const [bytes] = await store.read([LEVEL_KEY])
  const saved = bytes && decodeLevel(bytes)
  const { seed, terrain, mode } = saved ?? {
    seed: parseSeed(options.seed),
    terrain: options.terrain ?? 'default',
    mode: parseGameMode(options.mode ?? 'survival'),
  }

  const generator = new Generator(content, { seed, terrain })
  const columns = new SavedColumns(store, DIMENSION, createStateNames(content.blocks))
  const world = new World(content, new Columns(generator, columns))
  const level: Level = saved ?? {
    format: SAVE_FORMAT,
    generator: GENERATOR_VERSION,
    seed,
    terrain,
    mode,
    allowsCommands: options.allowsCommands ?? true,
    time: STARTING_TIME,
    settings: { ...DEFAULT_SETTINGS, difficulty: parseDifficulty(options.difficulty ?? DEFAULT_SETTINGS.difficulty) },
    spawn: await findSpawn(world, generator.terrain.spawnArea()),
  }
  return { store, columns, world, level, terrain: generator.terrain }
}

export type OpenLevel = Awaited<ReturnType<typeof openLevel>>
