import type { ContentFeature } from '../../world/content'
import { plant } from '../plants/ground'
import { leaves } from './leaves'
import { SPECIES } from './species'

export const trees: ContentFeature = (api) => {
  for (const species of SPECIES) api.block(leaves(species))
  for (const species of SPECIES)
    api.block({
      ...plant(`${species}_sapling`),
      properties: { stage: ['0', '1'] },
      outline: [[2, 0, 2, 14, 12, 14]],
      tags: ['saplings'],
    })
}
