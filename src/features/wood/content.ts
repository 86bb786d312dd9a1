import type { ContentFeature } from '../../world/content'
import { pillar } from '../shapes/pillar'
import { slab } from '../shapes/slab'

export const WOODS = ['oak', 'birch', 'spruce'] as const
export type Wood = (typeof WOODS)[number]

export const wood: ContentFeature = (api) => {
  for (const kind of WOODS) {
    const planks = { name: `${kind}_planks`, hardness: 2 }
    api.block({ ...pillar(`${kind}_log`, `${kind}_log`, `${kind}_log_top`), hardness: 2, tags: ['logs'] })
    api.block(planks)
    api.block(slab(`${kind}_slab`, planks))
  }
}
