import { acacia, birch, bushOf, darkOak, largeOak, oak, swampOak, tallBirch } from '../../trees/shapes/broadleaf'
import { giantSpruce, pine, slenderSpruce, spruce } from '../../trees/shapes/conifers'
import { giantJungleTree, wildJungleTree } from '../../trees/shapes/jungle'
import type { Biome } from '../land'
import { boulder, fallenLog, tree } from './fixtures'

export const FIXTURES = {
  oak: tree(oak),
  largeOak: tree(largeOak),
  swampOak: tree(swampOak, 2),
  birch: tree(birch),
  tallBirch: tree(tallBirch),
  darkOak: tree(darkOak),
  acacia: tree(acacia),
  spruce: tree(spruce),
  slenderSpruce: tree(slenderSpruce),
  pine: tree(pine),
  giantSpruce: tree(giantSpruce),
  jungleTree: tree(wildJungleTree),
  giantJungleTree: tree(giantJungleTree),
  bush: tree(bushOf('oak')),
  jungleBush: tree(bushOf('jungle')),
  fallenOak: fallenLog('oak'),
  fallenBirch: fallenLog('birch'),
  fallenSpruce: fallenLog('spruce'),
  boulder: boulder(0.1),
  mossyBoulder: boulder(0.55),
}

export type FixtureName = keyof typeof FIXTURES

/** The percentage of plots that each fixture takes. The rest stay empty. */
export type Mix = Partial<Record<FixtureName, number>>

/** What stands in most of a biome, and what stands in its groves instead. */
export const STANDS: Partial<Record<Biome, { usual: Mix; grove?: Mix }>> = {
  plains: {
    usual: { oak: 0.3, largeOak: 0.25, bush: 0.5, boulder: 0.2 },
    grove: { oak: 5, largeOak: 1.5, birch: 1, bush: 3 },
  },
  forest: {
    usual: { oak: 40, largeOak: 7, birch: 10, bush: 4, fallenOak: 3, mossyBoulder: 0.6 },
    grove: { darkOak: 52, oak: 6, fallenOak: 2 },
  },
  birch_forest: {
    usual: { birch: 46, tallBirch: 12, bush: 2, fallenBirch: 4 },
    grove: { tallBirch: 56, birch: 10, fallenBirch: 3 },
  },
  taiga: {
    usual: { spruce: 28, slenderSpruce: 16, pine: 8, giantSpruce: 0.7, fallenSpruce: 3, mossyBoulder: 2 },
    grove: { giantSpruce: 17, spruce: 12, pine: 8, fallenSpruce: 4, mossyBoulder: 7 },
  },
  tundra: {
    usual: { spruce: 0.8, slenderSpruce: 0.4, boulder: 0.5 },
    grove: { spruce: 10, slenderSpruce: 8, fallenSpruce: 1 },
  },
  savanna: {
    usual: { acacia: 6.5, bush: 1.2, boulder: 0.2 },
    grove: { acacia: 12, oak: 1.5, bush: 2 },
  },
  jungle: {
    usual: { jungleTree: 32, giantJungleTree: 6, largeOak: 3, jungleBush: 36 },
    grove: { giantJungleTree: 16, jungleTree: 22, jungleBush: 36 },
  },
  swamp: {
    usual: { swampOak: 12, bush: 2, fallenOak: 1.5 },
    grove: { swampOak: 26, bush: 3, fallenOak: 2 },
  },
  mountains: {
    usual: { spruce: 3, pine: 1.5, oak: 0.6, boulder: 1.5 },
    grove: { spruce: 16, slenderSpruce: 10, pine: 4, boulder: 1.5 },
  },
}
