import type { Box } from '../../world/blocks/definition'
import { TEXELS } from '../../world/blocks/shapes'
import { FACE_NAMES, faceNamed, opposite } from '../../world/faces'

/** The horizontal directions, clockwise as seen from above. */
export const SIDES = ['north', 'east', 'south', 'west'] as const
export type Side = (typeof SIDES)[number]

export const FLAG = ['false', 'true'] as const

const quarterTurns = (side: string) => SIDES.indexOf(side as Side)

export const rightOf = (side: string) => SIDES[(quarterTurns(side) + 1) % 4]
export const leftOf = (side: string) => SIDES[(quarterTurns(side) + 3) % 4]
export const behind = (side: string) => FACE_NAMES[opposite(faceNamed(side))] as Side
export const isCrosswise = (a: string, b: string) => (quarterTurns(a) + quarterTurns(b)) % 2 === 1

/** The same value, or one worked out from the side, for all four sides. */
export const bySide = <T>(valueOn: (side: Side) => T): Record<Side, T> => ({
  north: valueOn('north'),
  east: valueOn('east'),
  south: valueOn('south'),
  west: valueOn('west'),
})

/** A box that was drawn for a block facing north, turned about the middle of the cell to face another side. */
export function turnedTo(side: string, box: Box): Box {
  for (let turns = quarterTurns(side); turns > 0; turns--)
    box = [TEXELS - box[5], box[1], box[0], TEXELS - box[2], box[4], box[3]]
  return box
}
