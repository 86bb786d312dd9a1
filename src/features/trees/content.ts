import type { ContentFeature } from '../../world/content'
import { PATTERNS, shaped } from '../crafting/patterns'
import { plant } from '../plants/ground'
import { shorn } from '../tools/shorn'
import { leaves } from './leaves'
import { SPECIES } from './species'

/** Leaves of no tree, and the dye that makes them of any others. */
const ORNAMENTALS = { cherry: 'pink', azalea: 'lime', flowering_azalea: 'magenta' }

export const trees: ContentFeature = (api) => {
  for (const species of SPECIES) api.block(leaves(species))
  for (const [kind, dye] of Object.entries(ORNAMENTALS)) {
    const name = `${kind}_leaves`
    api.block({ ...leaves(kind), tint: undefined, drops: shorn(name) })
    api.recipe(shaped(name, 8, PATTERNS.around, '#leaves', `${dye}_dye`))
  }
  for (const species of SPECIES)
    api.block({
      ...plant(`${species}_sapling`),
      properties: { stage: ['0', '1'] },
      outline: [[2, 0, 2, 14, 12, 14]],
      tags: ['saplings'],
    })
}
