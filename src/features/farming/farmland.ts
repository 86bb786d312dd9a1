import type { BlockDefinition } from '../../world/blocks/definition'

/** The moisture of farmland near water. Without any, it loses one with each random tick. */
export const SOAKED = 7

/** The values of a property that counts from 0. */
export const upTo = (last: number) => Array.from({ length: last + 1 }, (_, value) => `${value}`)

export const farmland: BlockDefinition = {
  name: 'farmland',
  properties: { moisture: upTo(SOAKED) },
  shape: [{ box: [0, 0, 0, 16, 15, 16] }],
  textures: ({ moisture }) => ({ all: 'dirt', up: Number(moisture) === SOAKED ? 'farmland_moist' : 'farmland' }),
  hardness: 0.6,
  tool: 'shovel',
  drops: { item: 'dirt', count: 1 },
  tags: ['farmland'],
}
