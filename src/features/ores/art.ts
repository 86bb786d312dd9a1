import type { ArtFeature } from '../../render/art/Art'
import { MINERALS } from './minerals'
import { RAMPS } from './ramps'
import { paintOre } from './veins'

const LUMP = '..0000.. .045430. 04433320 03332210 .022110. ..0000..'

export const oreArt: ArtFeature = ({ texture }) => {
  for (const { name, yields } of MINERALS) {
    texture(`${name}_ore`, (tile) => paintOre(tile, 'stone', name))
    texture(`deepslate_${name}_ore`, (tile) => paintOre(tile, 'deepslate', name))
    texture(yields[0], (tile) => tile.sprite(LUMP, RAMPS[name], 4, 5))
  }
}
