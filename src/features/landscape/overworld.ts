import type { TerrainFactory } from '../../world/generation/terrain'
import { createLand } from './createLand'
import { createGround } from './ground'
import { findSpawnArea } from './spawnArea'

/** Land and water, then what lies under them, then what grows on them. */
export const overworld: TerrainFactory = (context) => {
  const land = createLand(context)
  return {
    stages: [createGround(context, land)],
    biomeAt: land.biomeAt,
    tintsAt: land.tintsAt,
    spawnArea: () => findSpawnArea(land),
  }
}
