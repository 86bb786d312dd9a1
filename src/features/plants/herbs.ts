import type { BlockDefinition } from '../../world/blocks/definition'
import { DOWN } from '../../world/faces'
import { upperHalf } from '../shapes/halves'
import { shorn } from '../tools/shorn'
import { plant, standsOn } from './ground'

export const FLOWERS = [
  'dandelion',
  'poppy',
  'blue_orchid',
  'allium',
  'azure_bluet',
  'red_tulip',
  'orange_tulip',
  'white_tulip',
  'pink_tulip',
  'oxeye_daisy',
  'cornflower',
  'lily_of_the_valley',
] as const
export type Flower = (typeof FLOWERS)[number]

const herb = (name: string): BlockDefinition => ({ ...plant(name), flammability: [60, 100] })

const weed = (name: string): BlockDefinition => ({
  ...herb(name),
  outline: [[2, 0, 2, 14, 12, 14]],
  replaceable: true,
})

/** Wild beetroot turns up now and then, since nothing else gives the first of it. */
const GLEANINGS = [
  { item: 'wheat_seeds', chance: 1 / 8, isInstead: true, fortune: { adds: 2 } },
  { item: 'beetroot_seeds', chance: 1 / 100, isInstead: true },
]

const grass = (name: string): BlockDefinition => ({ ...weed(name), tint: 'grass', drops: [shorn(name), ...GLEANINGS] })

/** Each is grown from two of a small flower. */
export const TALL_FLOWERS = { sunflower: 'dandelion', lilac: 'allium', rose_bush: 'poppy', peony: 'pink_tulip' }

const tall = (name: string): BlockDefinition => ({
  ...herb(name),
  properties: { half: ['lower', 'upper'] },
  textures: ({ half }) => `${name}_${half}`,
  sway: ({ half }) => (half === 'lower' ? 'rooted' : 'upper'),
  icon: `${name}_upper`,
  outline: [[2, 0, 2, 14, 16, 14]],
  companion: upperHalf,
  survives(surroundings, { half }) {
    if (half === 'lower') return standsOn(surroundings, 'soil', 'farmland')
    const { block, properties } = surroundings.neighbour(DOWN)
    return block.name === name && properties.half === 'lower'
  },
})

const tallGrass = (name: string, short: string): BlockDefinition => ({
  ...grass(name),
  ...tall(name),
  drops: [shorn(short, 2), ...GLEANINGS],
})

const mushroom = (name: string): BlockDefinition => ({
  ...plant(name),
  sway: undefined,
  outline: [[4, 0, 4, 12, 8, 12]],
  survives: (surroundings) => surroundings.isSupportedFrom(DOWN) && !standsOn(surroundings, 'leaves'),
})

export const HERBS: readonly BlockDefinition[] = [
  grass('short_grass'),
  tallGrass('tall_grass', 'short_grass'),
  grass('fern'),
  tallGrass('large_fern', 'fern'),
  {
    ...weed('dead_bush'),
    drops: [shorn('dead_bush'), { item: 'stick', count: [0, 2] }],
    survives: (surroundings) => standsOn(surroundings, 'soil', 'sand', 'terracotta'),
  },
  ...FLOWERS.map((name) => ({ ...herb(name), tags: ['flowers'] })),
  ...Object.keys(TALL_FLOWERS).map(tall),
  { ...mushroom('brown_mushroom'), light: [1, 1, 1] },
  mushroom('red_mushroom'),
]
