import type { BlockState, Properties } from '../../world/blocks/definition'
import { setStateAt, type EditableBlocks } from '../../world/BlockView'
import type { Vec3 } from '../../world/coords'

/** How thick a door or a trapdoor is. */
export const LEAF = 3

export const toggled = ({ properties }: BlockState) => ({ open: String(properties.open === 'false') })

export const change = (world: EditableBlocks, position: Vec3, { id }: BlockState, changes: Properties) =>
  setStateAt(world, position, world.content.blocks.with(id, changes))
