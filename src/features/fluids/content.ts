import type { ContentFeature } from '../../world/content'

const FLUID = {
  shape: 'fluid',
  properties: { level: Array.from({ length: 16 }, (_, level) => `${level}`) },
  lightFilter: 1,
  replaceable: true,
} as const

export const fluids: ContentFeature = (api) => {
  api.block({ ...FLUID, name: 'water', tags: ['water'], pass: 'translucent', tint: 'water' })
  api.block({ ...FLUID, name: 'lava', tags: ['lava'], light: [15, 9, 3] })
}
