import { outwards, SEA_LEVEL, SECTION_SIZE } from '../../world/coords'
import type { Landscape } from './createLand'
import type { IsCarved } from './land'

const SEARCH_COLUMNS = 400

/** The nearest gentle meadow to the origin that has a wood beside it, and no pit in it. */
export function findSpawnArea(land: Landscape, isCarved: IsCarved) {
  const isWood = (x: number, z: number) => ['forest', 'birch_forest'].includes(land.biomeAt(x, z))
  const isPit = (x: number, z: number) => isCarved(x, land.siteAt(x, z).height, z)

  function isPleasant(x: number, z: number) {
    if (land.biomeAt(x, z) !== 'plains') return false
    const { height, river, lake, temperature } = land.surveyAt(x, z)
    if (height < SEA_LEVEL + 3 || Math.min(river, lake) < 12 || temperature < -0.2) return false
    return (
      land.slopeAt(x, z) < 0.3 &&
      [...outwards(1)].some(([dx, dz]) => isWood(x + dx * 16, z + dz * 16)) &&
      ![...outwards(4)].some(([dx, dz]) => isPit(x + dx * 2, z + dz * 2))
    )
  }

  for (const [i, j] of outwards(SEARCH_COLUMNS)) {
    const [x, z] = [(i + 0.5) * SECTION_SIZE, (j + 0.5) * SECTION_SIZE]
    if (isPleasant(x, z)) return { x, z }
  }
  return { x: 0, z: 0 }
}
