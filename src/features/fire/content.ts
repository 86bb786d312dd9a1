import { AIR } from '../../world/blocks/BlockRegistry'
import { stateAt } from '../../world/BlockView'
import type { ContentFeature } from '../../world/content'
import { beside, DOWN, faceNamed } from '../../world/faces'
import { wear } from '../../world/player/hands'
import { catchingOf, fuelAmong, kindle, MAX_AGE } from './kindle'
import { fireOutline, fireShape, HOLDS } from './shape'
import { shapeless } from '../crafting/patterns'

export const fire: ContentFeature = (api) => {
  api.block({
    name: 'fire',
    properties: {
      age: Array.from({ length: MAX_AGE + 1 }, (_, age) => `${age}`),
      ...Object.fromEntries(HOLDS.map((hold) => [hold, ['false', 'true']])),
    },
    shape: fireShape,
    outline: fireOutline,
    collision: [],
    pass: 'cutout',
    isAnimated: true,
    light: [15, 13, 9],
    hardness: 0,
    harm: { amount: 1, cause: 'fire', ignites: 160 },
    replaceable: true,
    item: false,
    tags: ['fire'],
    adapt({ neighbour, isSupportedFrom }) {
      const hasFloor = isSupportedFrom(DOWN) || catchingOf(neighbour(DOWN)) > 0
      return Object.fromEntries(
        HOLDS.map((hold) => [hold, `${!hasFloor && catchingOf(neighbour(faceNamed(hold))) > 0}`]),
      )
    },
    survives: (surroundings) => surroundings.isSupportedFrom(DOWN) || fuelAmong(surroundings) > 0,
  })
  api.item({
    name: 'flint_and_steel',
    maxStack: 1,
    durability: 64,
    use({ world, player, slot, hit }) {
      const position = hit && beside(hit.block, hit.face)
      const isLit = position !== null && stateAt(world, position) === AIR && kindle(world, position)
      if (isLit) wear(world, player, slot)
      return isLit
    },
  })
  api.recipe(shapeless('flint_and_steel', 1, 'iron_ingot', 'flint'))
}
