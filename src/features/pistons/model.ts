import type { Box, ModelPart, Textures } from '../../world/blocks/definition'
import { TEXELS } from '../../world/blocks/shapes'
import { FACE_NAMES, FACE_U, FACES, opposite, type Face } from '../../world/faces'
import { mirrorsU, mirrorsV } from '../../world/mesh/sheets'

/** The thickness of the head's plate. */
const PLATE = 4
/** The sleeve stops this short of its cell's end, where it would flicker through the plate that slides over it. */
const CLEARANCE = 0.125

/** A piece around the axis, from `back` to `front` as the piston faces. */
function piece(facing: Face, back: number, front: number, width = TEXELS): Box {
  const [near, far] = [(TEXELS - width) / 2, (TEXELS + width) / 2]
  const box: [...Box] = [near, near, near, far, far, far]
  box[facing >> 1] = facing & 1 ? TEXELS - front : back
  box[3 + (facing >> 1)] = facing & 1 ? TEXELS - back : front
  return box
}

/** The quarter turns that have the top of a texture on one face point towards another. */
function turnsTowards(face: Face, facing: Face) {
  const isForwards = (facing & 1) === 0
  if (facing >> 1 === FACE_U[face]) return isForwards !== mirrorsU(face) ? 1 : 3
  return isForwards !== mirrorsV(face) ? 2 : 0
}

const wrapped = (facing: Face, front: string, side: string, back: string): Textures =>
  Object.fromEntries(
    FACES.map((face) => [
      FACE_NAMES[face],
      face === facing ? front : face === opposite(facing) ? back : { name: side, turns: turnsTowards(face, facing) },
    ]),
  )

const rod = (facing: Face, back: number, front: number, width: number): ModelPart => ({
  box: piece(facing, back, front, width),
  textures: wrapped(facing, 'piston_inner', 'piston_rod', 'piston_rod'),
  faces: FACE_NAMES.filter((_, face) => face !== opposite(facing)),
})

/** The looks of one kind of piston for each facing. Its textures' names end with `suffix`. */
export function modelsOf(suffix: string) {
  const [top, side] = [`piston_top${suffix}`, `piston_side${suffix}`]
  return FACES.map((facing) => ({
    closed: wrapped(facing, top, side, 'piston_bottom'),
    open: [
      { box: piece(facing, 0, TEXELS - PLATE), textures: wrapped(facing, 'piston_inner', side, 'piston_bottom') },
      rod(facing, TEXELS - PLATE, TEXELS - CLEARANCE, 6),
    ],
    head: [
      { box: piece(facing, TEXELS - PLATE, TEXELS), textures: wrapped(facing, top, side, 'piston_top') },
      rod(facing, 0, TEXELS - PLATE, 4),
    ],
  }))
}
