import type { BlockDefinition } from '../../world/blocks/definition'
import type { ContentFeature } from '../../world/content'
import { carpet } from '../shapes/carpet'
import { rock } from '../stone/rock'
import { DYES } from './dyes'
import { COLOUR_RECIPES } from './recipes'

const wool = (dye: string): BlockDefinition => ({
  name: `${dye}_wool`,
  hardness: 0.8,
  flammability: [30, 60],
  tags: ['wool'],
})

export const colours: ContentFeature = (api) => {
  for (const dye of DYES) api.block(wool(dye))
  for (const dye of DYES) api.block({ ...carpet(`${dye}_carpet`, wool(dye)), flammability: [60, 20] })
  for (const dye of DYES) api.block(rock(`${dye}_concrete`, 1.8))
  api.block(rock('terracotta', 1.25, { tags: ['terracotta'] }))
  for (const dye of DYES) api.block(rock(`${dye}_terracotta`, 1.25, { tags: ['terracotta'] }))
  COLOUR_RECIPES.forEach(api.recipe)
}
