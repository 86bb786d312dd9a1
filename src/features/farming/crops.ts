import type { BlockDefinition, ModelPart } from '../../world/blocks/definition'
import { standsOn } from '../plants/ground'
import { upTo } from './farmland'

/** What crops and stems have in common. */
export const sown = (name: string, seed: string): BlockDefinition => ({
  name,
  item: seed,
  pass: 'cutout',
  collision: [],
  hardness: 0,
  tags: ['sown'],
  survives: (surroundings) => standsOn(surroundings, 'farmland'),
})

const WHOLE = [0, 0, 16, 16] as const

/** Four sheets that form a # from above, and reach down to the farmland. */
const ROWS = [4, 12].flatMap((at): ModelPart[] => [
  { box: [0, -1, at, 16, 15, at], faces: ['south'], crop: { south: WHOLE }, isTwoSided: true },
  { box: [at, -1, 0, at, 15, 16], faces: ['east'], crop: { east: WHOLE }, isTwoSided: true },
])

/** `stages` has the number of the picture for each age, and `height` is that of the ripe plant. */
const crop = (name: string, seed: string, stages: readonly number[], height: number): BlockDefinition => ({
  ...sown(name, seed),
  properties: { age: upTo(stages.length - 1) },
  shape: ROWS,
  textures: ({ age }) => `${name}_${stages[Number(age)]}`,
  outline: ({ age }) => [[0, 0, 0, 16, 2 + Math.round(((height - 2) * Number(age)) / (stages.length - 1)), 16]],
  tags: ['sown', 'crops'],
})

const ROOT_STAGES = [0, 0, 1, 1, 2, 2, 2, 3]

export const CROPS: readonly BlockDefinition[] = [
  crop('wheat', 'wheat_seeds', [0, 1, 2, 3, 4, 5, 6, 7], 16),
  crop('carrots', 'carrot', ROOT_STAGES, 9),
  crop('potatoes', 'potato', ROOT_STAGES, 9),
  crop('beetroots', 'beetroot_seeds', [0, 1, 2, 3], 8),
]
