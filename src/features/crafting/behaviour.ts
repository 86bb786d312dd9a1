import type { BehaviourFeature } from '../../sim/behaviour'
import { blockAt } from '../../world/BlockView'
import { CRAFTING_TABLE } from './content'

export const craftingTables: BehaviourFeature = (api) =>
  api.blocks(CRAFTING_TABLE, {
    onUse: (world, position, player) =>
      world.screens.show(player, {
        type: CRAFTING_TABLE,
        position,
        read: () => (blockAt(world, position).block.name === CRAFTING_TABLE ? {} : null),
      }),
  })
