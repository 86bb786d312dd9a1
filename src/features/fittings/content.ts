import { WHOLE_BLOCK } from '../../world/blocks/shapes'
import type { ContentFeature } from '../../world/content'
import { door } from '../shapes/door'
import { pane } from '../shapes/pane'
import { trapdoor } from '../shapes/trapdoor'
import { shorn } from '../tools/shorn'
import { chain } from './chain'
import { ladder } from './ladder'
import { FITTING_RECIPES } from './recipes'

const IRON = { name: 'iron_bars', hardness: 5, tool: 'pickaxe', harvestLevel: 0 } as const
/** Iron is too heavy to open by hand. */
const HEAVY = { hardness: IRON.hardness, use: undefined }

export const fittings: ContentFeature = (api) => {
  api.block(pane('iron_bars', IRON, 'iron_bars_edge'))
  api.block({ ...door('iron_door', IRON), ...HEAVY })
  api.block({ ...trapdoor('iron_trapdoor', IRON), ...HEAVY })
  api.block(chain)
  api.block(ladder)
  api.block({
    name: 'bookshelf',
    textures: { side: 'bookshelf', end: 'oak_planks' },
    hardness: 1.5,
    tool: 'axe',
    flammability: [30, 20],
    drops: { item: 'book', count: 3 },
    silkTouch: true,
  })
  api.block({
    name: 'cobweb',
    shape: [{ cross: true }],
    pass: 'cutout',
    icon: 'cobweb',
    outline: [WHOLE_BLOCK],
    lightFilter: 1,
    hardness: 4,
    tool: 'sword',
    harvestLevel: 0,
    drops: [shorn('cobweb'), { item: 'string' }],
    entangles: [0.25, 0.05],
  })
  FITTING_RECIPES.forEach(api.recipe)
}
