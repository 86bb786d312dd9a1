import { outwards, SEA_LEVEL } from '../../world/coords'
import type { Landscape } from './createLand'

const STEP = 32
const SEARCH_STEPS = 400

/** The nearest gentle meadow to the origin that has a wood beside it. */
export function findSpawnArea(land: Landscape) {
  const isWood = (x: number, z: number) => ['forest', 'birch_forest'].includes(land.biomeAt(x, z))

  function isPleasant(x: number, z: number) {
    if (land.biomeAt(x, z) !== 'plains') return false
    const { height, river, lake, temperature } = land.surveyAt(x, z)
    if (height < SEA_LEVEL + 3 || Math.min(river, lake) < 12 || temperature < -0.2) return false
    return land.slopeAt(x, z) < 0.3 && [...outwards(1)].some(([dx, dz]) => isWood(x + dx * 20, z + dz * 20))
  }

  for (const [i, j] of outwards(SEARCH_STEPS)) if (isPleasant(i * STEP, j * STEP)) return { x: i * STEP, z: j * STEP }
  return { x: 0, z: 0 }
}
