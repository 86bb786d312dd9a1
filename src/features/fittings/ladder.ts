import type { BlockDefinition, Box, ModelPart } from '../../world/blocks/definition'
import { behind, bySide, SIDES, turnedTo, type Side } from '../shapes/directions'
import { awayFromWall, hasWallBehind } from '../shapes/mounting'

const RAILS = [2, 12].map((x): Box => [x, 0, 14, x + 2, 16, 16])
const RUNGS = [1, 5, 9, 13].map((y): Box => [4, y, 14.5, 12, y + 2, 15.5])

const SHAPES = bySide((facing): ModelPart[] => {
  const textures = { [facing]: 'ladder', all: 'stripped_oak_log' }
  const rungFaces = [facing, behind(facing), 'up', 'down'] as const
  return [
    ...RAILS.map((box) => ({ box: turnedTo(facing, box), textures })),
    ...RUNGS.map((box) => ({ box: turnedTo(facing, box), textures, faces: rungFaces })),
  ]
})
const BOXES = bySide((facing) => [turnedTo(facing, [0, 0, 13, 16, 16, 16])])

export const ladder: BlockDefinition = {
  name: 'ladder',
  properties: { facing: SIDES },
  hardness: 0.4,
  tool: 'axe',
  climbable: true,
  icon: 'ladder',
  shape: ({ facing }) => SHAPES[facing as Side],
  collision: ({ facing }) => BOXES[facing as Side],
  outline: ({ facing }) => BOXES[facing as Side],
  place(placement) {
    const facing = awayFromWall(placement)
    return facing && `ladder[facing=${facing}]`
  },
  survives: hasWallBehind,
}
