import type { BehaviourFeature } from '../../sim/behaviour'
import { AIR } from '../../world/blocks/BlockRegistry'
import { setStateAt, stateAt } from '../../world/BlockView'
import { beside } from '../../world/faces'
import { otherHalf } from './halves'
import { change } from './opening'

/** Keeps doors whole, and beds and tall plants too. */
export const doors: BehaviourFeature = (api) =>
  api.blocks((block) => block.companion, {
    // A command sets one block at a time.
    onPlaced(world, position, state) {
      const companion = state.block.companion!(state.properties)
      if (companion && stateAt(world, beside(position, companion.face)) === AIR)
        change(world, beside(position, companion.face), state, companion.properties)
    },
    // The half that is left vanishes rather than breaks, since the other has given the item.
    onNeighbourChanged(world, position, state) {
      if (!otherHalf(world, position, state)) setStateAt(world, position, AIR)
    },
  })
