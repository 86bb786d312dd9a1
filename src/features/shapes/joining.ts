import { hasTag, type Box, type Properties, type Surroundings } from '../../world/blocks/definition'
import { faceNamed } from '../../world/faces'
import { bySide, FLAG, isCrosswise, SIDES, turnedTo, type Side } from './directions'

/** The properties of a block that has an arm, or has none, on each side. */
export const ARMS = bySide(() => FLAG)

export const armsOf = (properties: Properties) =>
  SIDES.filter((side) => properties[side] !== 'false' && properties[side] !== 'none')

/** Whether an arm reaches out to a solid face on that side, or to a block with one of the tags. */
export function joins({ neighbour, isSupportedFrom }: Surroundings, side: Side, tags: readonly string[]) {
  const other = neighbour(faceNamed(side))
  if (!tags.some((tag) => hasTag(other, tag))) return isSupportedFrom(faceNamed(side)) && !hasTag(other, 'leaves')
  return !hasTag(other, 'fence_gates') || isCrosswise(other.properties.facing, side)
}

/** The `adapt` hook of a block with `ARMS`. */
export const joining = (tags: readonly string[]) => (surroundings: Surroundings) =>
  bySide((side) => String(joins(surroundings, side, tags)))

export const post = (width: number, height: number): Box => [
  8 - width / 2,
  0,
  8 - width / 2,
  8 + width / 2,
  height,
  8 + width / 2,
]

/** A box from a post to the edge of the cell. */
export const arm = (side: Side, postWidth: number, width: number, top: number, bottom = 0) =>
  turnedTo(side, [8 - width / 2, bottom, 0, 8 + width / 2, top, 8 - postWidth / 2])

/** A post and arms that are as wide as each other. */
export const postWithArms = (properties: Properties, width: number, height: number) => [
  post(width, height),
  ...armsOf(properties).map((side) => arm(side, width, width, height)),
]

/** Fences, walls and gates are too high to jump, though they look a block high. */
export const BARRIER_HEIGHT = 24
