import type { ContentFeature } from '../../world/content'
import { leaves } from './leaves'
import { SPECIES } from './species'

export const trees: ContentFeature = (api) => {
  for (const species of SPECIES) api.block(leaves(species))
}
