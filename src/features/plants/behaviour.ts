import type { BehaviourFeature, BlockHook } from '../../sim/behaviour'
import { AIR } from '../../world/blocks/BlockRegistry'
import { blockAt, canStand, setStateAt, stateAt } from '../../world/BlockView'
import { beside, UP } from '../../world/faces'
import { RIPE } from './fruit'
import { growOlder, isRipe, onBoneMeal, ripening } from './growing'
import { growsInto, sowMeadow } from './meadow'

const TALLEST_STALK = 3
const RIPENING_CHANCE = 1 / 5

const growStalk: BlockHook = (world, position, state) => {
  const top = beside(position, UP)
  let height = 1
  while (blockAt(world, { ...position, y: position.y - height }).block === state.block) height++
  if (height >= TALLEST_STALK || stateAt(world, top) !== AIR) return
  if (!isRipe(state)) return growOlder(world, position, state)

  const shoot = world.content.blocks.with(state.id, { age: '0' })
  setStateAt(world, position, shoot)
  setStateAt(world, top, shoot)
  if (!canStand(world, top, shoot)) world.destroy(top)
}

export const plantLife: BehaviourFeature = (api) => {
  api.blocks('#stalks', { onRandomTick: growStalk })

  api.blocks('sugar_cane', {
    // Its water is no neighbour of its own, so it is not told when that goes.
    onRandomTick(world, position, { id }) {
      if (!canStand(world, position, id)) world.destroy(position)
    },
  })

  api.blocks('cocoa', {
    ticksRandomly: ({ age }) => Number(age) < RIPE,
    onRandomTick(world, position, state) {
      if (world.random.chance(RIPENING_CHANCE)) growOlder(world, position, state)
    },
  })

  onBoneMeal(
    api,
    'cocoa',
    ripening(() => 1),
  )
  onBoneMeal(api, 'grass_block', sowMeadow)
  onBoneMeal(api, 'short_grass', growsInto('tall_grass'))
  onBoneMeal(api, 'fern', growsInto('large_fern'))
}
