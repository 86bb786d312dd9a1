import type { Box, ModelPart } from '../../world/blocks/definition'
import { FACE_NAMES, FACE_U, FACE_V, FACES, type Face } from '../../world/faces'

const sharedLength = (a: Box, b: Box, axis: number) =>
  Math.max(0, Math.min(a[axis + 3], b[axis + 3]) - Math.max(a[axis], b[axis]))
const sharedArea = (a: Box, b: Box, face: Face) => sharedLength(a, b, FACE_U[face]) * sharedLength(a, b, FACE_V[face])

function isHidden(box: Box, face: Face, boxes: readonly Box[]) {
  const own = (face >> 1) + (face & 1 ? 0 : 3)
  const facing = (own + 3) % 6
  const covered = boxes.reduce((sum, other) => sum + (other[facing] === box[own] ? sharedArea(box, other, face) : 0), 0)
  return covered > 0 && covered >= sharedArea(box, box, face)
}

/** Equal parts are one object, so that their quads are worked out once. */
const parts = new Map<string, ModelPart>()

/** The parts for boxes that touch but do not overlap, without the faces that they hide from each other. */
export function solid(boxes: readonly Box[]): readonly ModelPart[] {
  return boxes.map((box) => {
    const faces = FACES.filter((face) => !isHidden(box, face, boxes))
    const key = `${box.join()} ${faces.join()}`
    if (!parts.has(key)) parts.set(key, { box, faces: faces.map((face) => FACE_NAMES[face]) })
    return parts.get(key)!
  })
}
