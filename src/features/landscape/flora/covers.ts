import type { Flower } from '../../plants/herbs'
import type { Biome } from '../land'

/** One kind of small plant in a biome. It grows only where its block can stand, or on soil if that has no rule. */
export interface Cover {
  /** With several, each bed has one of them. */
  blocks: readonly string[]
  /** The percentage of places that it takes, where it may grow. */
  percent: number
  /** It keeps to patches: about how far apart they are, and how high the noise must be, up to 1. */
  patch?: readonly [spacing: number, threshold: number]
  /** It stands from one block high to this many. */
  tallest?: number
  needsShade?: boolean
  needsShore?: boolean
  /** It lies on water that is no deeper than this. */
  floats?: number
}

const strewn = (block: string, percent: number): Cover => ({ blocks: [block], percent })
const clumps = (block: string, percent: number): Cover => ({ ...strewn(block, percent), patch: [22, 0.45] })
const rare = (block: string, threshold: number): Cover => ({ ...strewn(block, 6), patch: [41, threshold] })
const beds = (percent: number, ...blocks: Flower[]): Cover => ({ blocks, percent, patch: [17, 0.62] })
const meadows = (...blocks: Flower[]): Cover => ({ blocks, percent: 22, patch: [110, 0.6] })
const mushrooms = (percent: number): Cover => ({
  blocks: ['brown_mushroom', 'red_mushroom'],
  percent,
  needsShade: true,
})
const cacti = (percent: number): Cover => ({ ...strewn('cactus', percent), tallest: 3 })

const CANE: Cover = { ...strewn('sugar_cane', 40), patch: [29, 0.25], tallest: 3, needsShore: true }
const PUMPKINS = rare('pumpkin', 0.92)
const TULIPS: Flower[] = ['red_tulip', 'orange_tulip', 'white_tulip', 'pink_tulip']

/** The percentages of a biome add up to no more than 100. Where snow lies, plants grow only under trees. */
export const COVERS: Partial<Record<Biome, readonly Cover[]>> = {
  beach: [CANE],
  river: [CANE, strewn('short_grass', 10)],
  plains: [
    strewn('short_grass', 11),
    clumps('tall_grass', 9),
    beds(10, 'dandelion', 'poppy', 'oxeye_daisy', 'cornflower', 'azure_bluet'),
    meadows(...TULIPS, 'allium', 'poppy', 'cornflower', 'oxeye_daisy', 'dandelion'),
    PUMPKINS,
    CANE,
  ],
  forest: [
    strewn('short_grass', 7),
    clumps('fern', 5),
    beds(9, 'dandelion', 'poppy', 'lily_of_the_valley'),
    meadows('allium', 'lily_of_the_valley', 'azure_bluet', 'red_tulip'),
    mushrooms(0.6),
    PUMPKINS,
    CANE,
  ],
  birch_forest: [
    strewn('short_grass', 9),
    clumps('tall_grass', 4),
    beds(12, 'lily_of_the_valley', 'dandelion', 'oxeye_daisy', 'allium'),
    mushrooms(0.3),
    CANE,
  ],
  taiga: [strewn('fern', 6), strewn('short_grass', 3), clumps('large_fern', 9), mushrooms(1.2), PUMPKINS],
  tundra: [strewn('fern', 8)],
  desert: [cacti(0.45), strewn('dead_bush', 0.6), CANE],
  savanna: [strewn('short_grass', 17), clumps('tall_grass', 18), strewn('dead_bush', 0.15), CANE],
  badlands: [cacti(0.25), strewn('dead_bush', 1.4), CANE],
  jungle: [
    strewn('short_grass', 9),
    strewn('fern', 8),
    clumps('large_fern', 10),
    beds(4, 'poppy', 'blue_orchid'),
    rare('melon', 0.65),
    CANE,
  ],
  swamp: [
    strewn('short_grass', 8),
    clumps('tall_grass', 8),
    beds(12, 'blue_orchid'),
    mushrooms(2.5),
    { ...strewn('lily_pad', 11), patch: [19, -0.1], floats: 4 },
    CANE,
  ],
  mountains: [strewn('short_grass', 6), beds(8, 'cornflower', 'azure_bluet', 'oxeye_daisy', 'allium')],
}
