import { AIR } from '../../world/blocks/BlockRegistry'
import { SEA_LEVEL, WORLD_HEIGHT } from '../../world/coords'
import type { ColumnCanvas } from '../../world/generation/ColumnCanvas'
import type { TerrainContext } from '../../world/generation/terrain'
import type { Landscape } from './createLand'

const LOWEST_BAND = SEA_LEVEL - 4

/** The stage that draws rock, soil and water. */
export function createGround({ state }: TerrainContext, land: Landscape) {
  const [stone, water, ice] = ['stone', 'water', 'ice'].map(state)

  /** Draws one place, where there is already stone up to `floor`. */
  function drawPillar(column: ColumnCanvas, x: number, z: number, floor: number) {
    const { height, ground, cover, footing, overhang, waterLevel, isCold } = land.siteAt(x, z)
    const soilBottom = height - cover.depth
    column.fillPillar(x, z, floor + 1, soilBottom - 1, stone)
    if (cover.isBanded) {
      const tilt = land.strata.tiltAt(x, z)
      for (let y = LOWEST_BAND; y < soilBottom; y++) column.set(x, y, z, land.strata.terracotta(y, tilt))
    }
    if (cover.base !== stone) column.fillPillar(x, z, soilBottom - cover.depth, soilBottom - 1, cover.base)
    column.fillPillar(x, z, soilBottom, height - 1, cover.soil)
    column.set(x, height, z, ground)

    for (let y = footing + 1; y < height; y++) if (((overhang >> (y - footing - 1)) & 1) === 0) column.set(x, y, z, AIR)

    if (waterLevel < 0) return
    column.fillPillar(x, z, height + 1, waterLevel, water)
    if (isCold) column.set(x, waterLevel, z, ice)
  }

  return (column: ColumnCanvas) => {
    let floor = WORLD_HEIGHT
    column.eachPlace((x, z) => (floor = Math.min(floor, land.siteAt(x, z).height)))
    column.fillLayers(0, floor, stone)
    column.eachPlace((x, z) => drawPillar(column, x, z, floor))
  }
}
