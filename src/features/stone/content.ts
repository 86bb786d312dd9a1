import type { ContentFeature } from '../../world/content'
import { pillar } from '../shapes/pillar'
import { slab } from '../shapes/slab'
import { dropping, rock } from './rock'

export const stone: ContentFeature = (api) => {
  const plain = rock('stone', 1.5, dropping('cobblestone'))
  api.block(plain)
  api.block(slab('stone_slab', plain))
  for (const name of ['cobblestone', 'mossy_cobblestone', 'bricks']) api.block(rock(name, 2))
  for (const name of ['stone_bricks', 'granite', 'diorite', 'andesite', 'tuff']) api.block(rock(name, 1.5))
  api.block(rock('calcite', 0.75))
  api.block(
    rock('deepslate', 3, { ...pillar('deepslate', 'deepslate', 'deepslate_top'), ...dropping('cobbled_deepslate') }),
  )
  api.block(rock('cobbled_deepslate', 3.5))
  for (const name of ['sandstone', 'red_sandstone'])
    api.block(rock(name, 0.8, { textures: { side: name, end: `${name}_top` } }))
  api.block(rock('obsidian', 50, { harvestLevel: 3 }))
  api.block({ name: 'bedrock', hardness: Infinity })
}
