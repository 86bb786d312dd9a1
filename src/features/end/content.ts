import type { BlockDefinition } from '../../world/blocks/definition'
import type { ContentFeature } from '../../world/content'
import { DOWN } from '../../world/faces'
import { plant, standsOn } from '../plants/ground'
import { shorn } from '../tools/shorn'
import { END_AIR } from './air'
import { floatingIslands, OUTER_RING } from './islands'
import { END, PLATFORM } from './layout'
import { monuments } from './monuments'

const starry = (name: string): BlockDefinition => ({
  name,
  textures: 'end_portal',
  isAnimated: true,
  light: [7, 11, 13],
  collision: [],
  outline: [],
  hardness: Infinity,
  item: false,
  drops: null,
})

export const end: ContentFeature = (api) => {
  api.block({ ...starry('end_portal'), shape: [{ box: [0, 0, 0, 16, 12, 16], faces: ['up'], isTwoSided: true }] })
  api.block({ ...starry('end_gateway'), shape: [{ box: [0, 0, 6, 16, 16, 10], faces: ['north', 'south'] }] })
  api.block({
    name: 'star_crystal',
    light: [10, 11, 15],
    glowing: [],
    insulates: true,
    hardness: 1.5,
    tool: 'pickaxe',
    experience: [0, 1],
  })
  api.block({
    ...plant('starbloom'),
    light: [8, 6, 3],
    drops: [shorn('starbloom'), { item: 'star_fruit' }],
    survives: (surroundings) =>
      surroundings.neighbour(DOWN).block.name === 'end_stone' || standsOn(surroundings, 'soil'),
  })
  api.item({ name: 'star_fruit', food: { hunger: 8, saturation: 16, isAlwaysEdible: true } })

  api.dimension({
    name: END,
    scale: 1,
    air: END_AIR,
    music: 'weightless',
    terrain: (context) => ({
      stages: [floatingIslands(context), monuments(context)],
      biomeAt: (x, z) => (x * x + z * z < (OUTER_RING * OUTER_RING) / 2 ? 'end' : 'end_highlands'),
      tintsAt: () => ({ grass: 0xbfb755, foliage: 0xaea42a, water: 0x3f86d6 }),
      snowLineAt: () => null,
      spawnArea: () => ({ x: PLATFORM.x, z: PLATFORM.z }),
    }),
  })
}
