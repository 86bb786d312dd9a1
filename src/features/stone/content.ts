import type { ContentFeature } from '../../world/content'
import { slab } from '../shapes/slab'

export const stone: ContentFeature = (api) => {
  const plain = { name: 'stone', hardness: 1.5, drops: { item: 'cobblestone', count: 1 } }
  api.block(plain)
  api.block(slab('stone_slab', plain))
  api.block({ name: 'cobblestone', hardness: 2 })
  api.block({ name: 'stone_bricks', hardness: 1.5 })
  api.block({ name: 'bricks', hardness: 2 })
  api.block({ name: 'sandstone', textures: { side: 'sandstone', end: 'sandstone_top' }, hardness: 0.8 })
  api.block({ name: 'bedrock', hardness: Infinity })
}
