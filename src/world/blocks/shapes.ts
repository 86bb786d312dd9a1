import { FACE_U, FACE_V, FACES, type Face } from '../faces'
import { resolve, type BlockState, type Box, type ModelPart } from './definition'

/** Texels along the side of a block, and the unit of boxes in definitions. */
export const TEXELS = 16
export const WHOLE_BLOCK: Box = [0, 0, 0, TEXELS, TEXELS, TEXELS]

export const shapeOf = ({ block, properties }: BlockState) => resolve(block.shape ?? 'cube', properties)

/** The shape as parts, a cube included. */
export function partsOf(state: BlockState): readonly ModelPart[] {
  const shape = shapeOf(state)
  if (shape === 'none') return []
  return typeof shape === 'string' ? [{ box: WHOLE_BLOCK }] : shape
}

/** The upright boxes of a shape, in sixteenths. */
export function solidBoxesOf(state: BlockState) {
  if (shapeOf(state) === 'fluid') return []
  return partsOf(state).flatMap((part) => ('box' in part && !part.transform ? [part.box] : []))
}

export const collisionOf = (state: BlockState) =>
  resolve(state.block.collision ?? solidBoxesOf(state), state.properties)
export const outlineOf = (state: BlockState) => resolve(state.block.outline ?? solidBoxesOf(state), state.properties)

/** Whether a box reaches that side of its cell. */
export const touches = (box: Box, face: Face) => (face & 1 ? box[face >> 1] <= 0 : box[3 + (face >> 1)] >= TEXELS)

/** One bit for each side of the cell that boxes, which must not overlap there, cover whole. */
export function coveredFaces(boxes: readonly Box[]) {
  const extent = (box: Box, axis: number) => Math.min(box[axis + 3], TEXELS) - Math.max(box[axis], 0)
  let covered = 0
  for (const face of FACES) {
    let area = 0
    for (const box of boxes) if (touches(box, face)) area += extent(box, FACE_U[face]) * extent(box, FACE_V[face])
    if (area >= TEXELS ** 2) covered |= 1 << face
  }
  return covered
}
