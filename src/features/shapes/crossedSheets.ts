import type { ModelPart } from '../../world/blocks/definition'
import type { Vec3 } from '../../world/coords'

type Rectangle = readonly [number, number, number, number]

/**
 * Two upright sheets that cross diagonally in the middle of the cell. Each spans `[left, bottom, right, top]` and shows
 * some texels. `move` then places both.
 */
export const crossedSheets = (
  [left, bottom, right, top]: Rectangle,
  texels: Rectangle,
  move = (corner: Vec3) => corner,
): ModelPart[] =>
  [1, -1].map((slant) => ({
    box: [left, bottom, 8, right, top, 8],
    faces: ['south'],
    crop: { south: texels },
    isTwoSided: true,
    transform: ({ x, y }) => move({ x: 8 + (x - 8) * Math.SQRT1_2, y, z: 8 + (x - 8) * Math.SQRT1_2 * slant }),
  }))
