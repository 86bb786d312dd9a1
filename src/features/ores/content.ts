import type { ContentFeature } from '../../world/content'
import { dropping, rock } from '../stone/rock'
import { MINERALS } from './minerals'

export const ores: ContentFeature = (api) => {
  for (const { name, yields, harvestLevel } of MINERALS) {
    const ore = { harvestLevel, ...dropping(...yields) }
    api.block(rock(`${name}_ore`, 3, ore))
    api.block(rock(`deepslate_${name}_ore`, 4.5, ore))
  }
  for (const { yields } of MINERALS) api.item({ name: yields[0] })
}
