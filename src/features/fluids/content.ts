import type { ContentFeature } from '../../world/content'

export const fluids: ContentFeature = (api) =>
  api.block({ name: 'water', shape: 'fluid', pass: 'translucent', tint: 'water', lightFilter: 1, replaceable: true })
