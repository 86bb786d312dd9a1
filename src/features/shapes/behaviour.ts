import type { BehaviourFeature } from '../../sim/behaviour'
import { AIR } from '../../world/blocks/BlockRegistry'
import { setStateAt } from '../../world/BlockView'
import { otherHalf } from './door'
import { change } from './opening'

/** Keeps doors whole, and tall plants too. */
export const doors: BehaviourFeature = (api) =>
  api.blocks((block) => block.companion, {
    // A command sets one block at a time.
    onPlaced(world, position, state) {
      const other = otherHalf(world, position, state)
      if (state.properties.half === 'lower' && other.state.id === AIR)
        change(world, other.position, state, { half: 'upper' })
    },
    // The half that is left vanishes rather than breaks, since the other has given the item.
    onNeighbourChanged(world, position, state) {
      if (!otherHalf(world, position, state).isThere) setStateAt(world, position, AIR)
    },
  })
