import type { ContentFeature } from '../../world/content'

export const soil: ContentFeature = (api) => {
  api.block({
    name: 'grass_block',
    textures: { up: 'grass_block_top', down: 'dirt', side: 'grass_block_side' },
    tint: 'grass',
    hardness: 0.6,
    drops: { item: 'dirt', count: 1 },
    tags: ['soil'],
  })
  api.block({ name: 'dirt', hardness: 0.5, tags: ['soil'] })
  api.block({ name: 'sand', hardness: 0.5 })
  api.block({ name: 'gravel', hardness: 0.6 })
  api.block({ name: 'snow_block', hardness: 0.2 })
}
