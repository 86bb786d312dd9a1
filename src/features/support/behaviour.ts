import type { BehaviourFeature } from '../../sim/behaviour'
import { AIR } from '../../world/blocks/BlockRegistry'
import { canStand, stateAt } from '../../world/BlockView'

/** A torch or a plant breaks when what carried it is gone. */
export const support: BehaviourFeature = (api) =>
  api.onNeighbourChanged((world, position) => {
    if (!canStand(world, position, stateAt(world, position))) world.setState(position.x, position.y, position.z, AIR)
  })
