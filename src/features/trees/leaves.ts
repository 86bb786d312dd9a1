import { hasTag, type BlockDefinition, type BlockState } from '../../world/blocks/definition'
import { FACES } from '../../world/faces'
import { shorn } from '../tools/shorn'

/** Leaves this many steps from a log, through other leaves, are cut off. */
export const CUT_OFF = 7

function distanceOf(state: BlockState) {
  if (hasTag(state, 'logs')) return 0
  return hasTag(state, 'leaves') ? Number(state.properties.distance) : CUT_OFF
}

/** The odds of a drop, and those with each level of fortune. */
const oneIn = (plain: number, ...lucky: number[]) => ({
  chance: 1 / plain,
  fortune: { chances: lucky.map((odds) => 1 / odds) },
})

export const leaves = (species: string): BlockDefinition => ({
  name: `${species}_leaves`,
  whenPushed: 'breaks',
  properties: { distance: ['7', '1', '2', '3', '4', '5', '6'], persistent: ['false', 'true'] },
  pass: 'cutout',
  sway: 'whole',
  group: 'leaves',
  tint: 'foliage',
  lightFilter: 1,
  hardness: 0.2,
  tool: 'hoe',
  flammability: [30, 60],
  drops: [
    shorn(`${species}_leaves`),
    { item: `${species}_sapling`, ...(species === 'jungle' ? oneIn(40, 36, 32, 24) : oneIn(20, 16, 12, 10)) },
    { item: 'stick', count: [1, 2], ...oneIn(50, 45, 40, 30) },
    ...(species.endsWith('oak') ? [{ item: 'apple', ...oneIn(200, 180, 160, 120) }] : []),
  ],
  silkTouch: true,
  tags: ['leaves'],
  place: () => `${species}_leaves[persistent=true]`,
  adapt: ({ neighbour }) => ({
    distance: String(Math.min(CUT_OFF, ...FACES.map((face) => distanceOf(neighbour(face)) + 1))),
  }),
})
