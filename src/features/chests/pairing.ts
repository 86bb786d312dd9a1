import type { BlockState, Placement, Properties, Surroundings } from '../../world/blocks/definition'
import { blockAt, type BlockView } from '../../world/BlockView'
import type { Vec3 } from '../../world/coords'
import { beside, DOWN, FACE_NAMES, faceNamed, opposite, UP } from '../../world/faces'
import { behind, isCrosswise, leftOf, rightOf } from '../shapes/directions'

/** Left and right are the chest's own, as it looks out of its front. */
const HALVES = ['left', 'right'] as const

const otherType = (type: string) => (type === 'left' ? 'right' : 'left')
const towardsPartner = (facing: string, type: string) => faceNamed(type === 'left' ? rightOf(facing) : leftOf(facing))

const isChest = ({ block, properties }: BlockState, facing: string, type: string) =>
  block.name === 'chest' && properties.facing === facing && properties.type === type

/** A chest joins a single one beside it. A player who sneaks joins only the one whose side they click. */
export function placedChest({ face, facing: looking, isSneaking, neighbour }: Placement) {
  const clicked = neighbour(opposite(face))
  const isOnEnd =
    face !== UP &&
    face !== DOWN &&
    isChest(clicked, clicked.properties.facing, 'single') &&
    isCrosswise(clicked.properties.facing, FACE_NAMES[face])
  const facing = isSneaking && isOnEnd ? clicked.properties.facing : behind(FACE_NAMES[looking])
  const type = HALVES.find((half) => {
    const side = towardsPartner(facing, half)
    return isChest(neighbour(side), facing, 'single') && (!isSneaking || side === opposite(face))
  })
  return `chest[facing=${facing},type=${type ?? 'single'}]`
}

/** A single chest takes up a half that turns to it, and a half that has lost its partner is single again. */
export function pairedType({ neighbour }: Surroundings, { facing, type }: Properties) {
  const hasBeside = (half: string, theirs: string) => isChest(neighbour(towardsPartner(facing, half)), facing, theirs)
  if (type === 'single') return { type: HALVES.find((half) => hasBeside(half, otherType(half))) ?? type }
  return { type: hasBeside(type, otherType(type)) || hasBeside(type, 'single') ? type : 'single' }
}

/** The blocks of the container at a position, in the order of their slots. Only a double chest has two. */
export function blocksOfContainer(world: BlockView, position: Vec3) {
  const { facing, type = 'single' } = blockAt(world, position).properties
  if (type === 'single') return [position]
  const partner = beside(position, towardsPartner(facing, type))
  if (!isChest(blockAt(world, partner), facing, otherType(type))) return [position]
  return type === 'right' ? [position, partner] : [partner, position]
}
