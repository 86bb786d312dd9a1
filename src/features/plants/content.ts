import type { BlockDefinition } from '../../world/blocks/definition'
import type { ContentFeature } from '../../world/content'
import { DOWN } from '../../world/faces'

const FLOWERS = ['poppy', 'dandelion', 'cornflower', 'oxeye_daisy']

const plant = (name: string): BlockDefinition => ({
  name,
  shape: [{ cross: true }],
  pass: 'cutout',
  icon: name,
  outline: [[4, 0, 4, 12, 12, 12]],
  hardness: 0,
  survives: ({ neighbour }) => Boolean(neighbour(DOWN).block.tags?.includes('soil')),
})

export const plants: ContentFeature = (api) => {
  api.block({
    ...plant('short_grass'),
    tint: 'grass',
    outline: [[2, 0, 2, 14, 11, 14]],
    replaceable: true,
    drops: null,
  })
  for (const flower of FLOWERS) api.block(plant(flower))
}
