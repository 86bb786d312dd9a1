import { FACE_U, FACE_V, FACES, type Face } from '../faces'
import { memoised } from '../memoised'
import { resolve, type BlockState, type Box, type ModelPart } from './definition'

export type BoxPart = Extract<ModelPart, { box: Box }>

/** Texels along the side of a block, and the unit of boxes in definitions. */
export const TEXELS = 16
export const WHOLE_BLOCK: Box = [0, 0, 0, TEXELS, TEXELS, TEXELS]

const NO_PARTS: readonly ModelPart[] = []
const CUBE: readonly ModelPart[] = [{ box: WHOLE_BLOCK }]

export const shapeOf = ({ block, properties }: BlockState) => resolve(block.shape ?? 'cube', properties)

/** The shape as parts, a cube included. */
export function partsOf(state: BlockState): readonly ModelPart[] {
  const shape = shapeOf(state)
  if (shape === 'none') return NO_PARTS
  return typeof shape === 'string' ? CUBE : shape
}

const uprightBoxes = memoised((parts: readonly ModelPart[]): readonly Box[] =>
  parts.filter((part): part is BoxPart => 'box' in part && !part.transform).map((part) => part.box),
)

/** The upright boxes of a shape, in sixteenths. */
export function solidBoxesOf(state: BlockState) {
  const shape = shapeOf(state)
  return uprightBoxes(typeof shape !== 'string' ? shape : shape === 'cube' ? CUBE : NO_PARTS)
}

export const collisionOf = (state: BlockState) =>
  resolve(state.block.collision ?? solidBoxesOf(state), state.properties)
export const outlineOf = (state: BlockState) => resolve(state.block.outline ?? solidBoxesOf(state), state.properties)

/** Whether a box reaches that side of its cell. */
export const touches = (box: Box, face: Face) => (face & 1 ? box[face >> 1] <= 0 : box[3 + (face >> 1)] >= TEXELS)

/** One bit for each side of the cell that boxes, which must not overlap there, cover whole. */
export const coveredFaces = memoised((boxes: readonly Box[]) => {
  const extent = (box: Box, axis: number) => Math.min(box[axis + 3], TEXELS) - Math.max(box[axis], 0)
  let covered = 0
  for (const face of FACES) {
    let area = 0
    for (const box of boxes) if (touches(box, face)) area += extent(box, FACE_U[face]) * extent(box, FACE_V[face])
    if (area >= TEXELS ** 2) covered |= 1 << face
  }
  return covered
})
