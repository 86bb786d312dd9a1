import type { ArtFeature } from '../../render/art/Art'
import { itemArt } from './itemArt'
import { MINERALS } from './minerals'
import { storageArt } from './storageArt'
import { paintOre } from './veins'

export const oreArt: ArtFeature = (api) => {
  for (const { name } of MINERALS) {
    api.texture(`${name}_ore`, (tile) => paintOre(tile, 'stone', name))
    api.texture(`deepslate_${name}_ore`, (tile) => paintOre(tile, 'deepslate', name))
  }
  api.texture('nether_quartz_ore', (tile) => paintOre(tile, 'netherrack', 'quartz'))
  storageArt(api)
  itemArt(api)
}
