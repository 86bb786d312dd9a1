import { AIR } from '../../../world/blocks/BlockRegistry'
import { canStand } from '../../../world/BlockView'
import type { TerrainContext } from '../../../world/generation/terrain'
import { hasTag } from '../../shapes/family'
import type { Site } from '../land'
import type { Garden } from './Garden'

/** Gives a function that lays snow on whatever is highest at a place, so the ground under trees stays bare. */
export function createSnowfall({ state, content }: TerrainContext, garden: Garden) {
  const snow = state('snow')
  /** What each block becomes under snow, or air if it takes none. */
  const underSnow = new Map<number, number>()

  function learn(x: number, y: number, z: number, top: number) {
    const { block, properties } = content.blocks.states[top]
    if (hasTag(content.blocks.states[top], 'snow') || !canStand(garden, { x, y: y + 1, z }, snow)) return AIR
    return 'snowy' in properties ? state(`${block.name}[snowy=true]`) : top
  }

  return (x: number, z: number, { height, waterLevel }: Site) => {
    const y = Math.max(height, waterLevel, garden.canopyAt(x, z))
    const top = garden.getState(x, y, z)
    let covered = underSnow.get(top)
    if (covered === undefined) underSnow.set(top, (covered = learn(x, y, z, top)))
    if (covered === AIR || garden.getState(x, y + 1, z) !== AIR) return
    garden.column.set(x, y, z, covered)
    garden.column.set(x, y + 1, z, snow)
  }
}
