import type { ContentFeature } from '../../world/content'

export const ROD = 'fishing_rod'

export const fishing: ContentFeature = (api) => {
  // Only the simulation has the bobber, so it does the casting and reeling.
  api.item({ name: ROD, maxStack: 1, durability: 64, use: () => true })
}
