import type { BlockDefinition, Box } from '../../world/blocks/definition'
import type { ContentFeature } from '../../world/content'
import { FACE_NAMES, faceNamed } from '../../world/faces'
import { DYES } from '../colours/dyes'
import { redyed } from '../colours/recipes'
import { shaped } from '../crafting/patterns'
import { FLAG, SIDES } from '../shapes/directions'
import { BED_HEIGHT, bedShape } from './shape'

/** It faces from its foot to its head. */
const PROPERTIES = { facing: SIDES, occupied: FLAG, part: ['foot', 'head'] }
const BULK: Box[] = [[0, 0, 0, 16, BED_HEIGHT, 16]]

const bed = (name: string): BlockDefinition => ({
  name,
  properties: PROPERTIES,
  unsaved: ['occupied'],
  tags: ['beds'],
  hardness: 0.2,
  shape: bedShape,
  textures: `${name}_quilt`,
  item: name,
  fallDamage: 0.5,
  collision: BULK,
  outline: BULK,
  place: ({ facing }) => `${name}[facing=${FACE_NAMES[facing]}]`,
  companion: ({ facing, part }) =>
    part === 'foot' ? { face: faceNamed(facing), properties: { facing, part: 'head' } } : undefined,
  use: () => true,
})

export const beds: ContentFeature = (api) => {
  for (const dye of DYES) {
    const name = `${dye}_bed`
    api.block(bed(name))
    api.item({ name, block: name, icon: name, maxStack: 1, tags: ['beds'] })
    api.recipe(shaped(name, 1, ['AAA', 'BBB'], `${dye}_wool`, '#planks'))
    api.recipe(redyed(dye, 'bed'))
  }
}
