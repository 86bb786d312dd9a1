import type { BlockState } from '../../world/blocks/definition'
import { blockAt, type BlockView } from '../../world/BlockView'
import type { Vec3 } from '../../world/coords'
import { beside, FACES, opposite, UP, type Face } from '../../world/faces'

/** The `companion` of a block that is two high. */
export const upperHalf: NonNullable<BlockState['block']['companion']> = ({ half }) =>
  half === 'lower' ? { face: UP, properties: { half: 'upper' } } : undefined

function isCompanion(first: BlockState, face: Face, second: BlockState) {
  const wanted = first.block === second.block && first.block.companion?.(first.properties)
  if (!wanted || wanted.face !== face) return false
  return Object.entries(wanted.properties).every(([key, value]) => second.properties[key] === value)
}

/** The other half of a door, a bed or a tall plant, if it is there. */
export function otherHalf(world: BlockView, position: Vec3, own: BlockState) {
  for (const face of FACES) {
    const other = { position: beside(position, face), state: blockAt(world, beside(position, face)) }
    if (isCompanion(own, face, other.state) || isCompanion(other.state, opposite(face), own)) return other
  }
}
