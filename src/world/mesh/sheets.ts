import type { Box, ModelPart, Textures, TextureUse } from '../blocks/definition'
import { TEXELS, touches, type BoxPart } from '../blocks/shapes'
import type { Vec3 } from '../coords'
import { DOWN, EAST, FACE_NAMES, FACE_U, FACE_V, FACES, NORTH, SOUTH, UP, WEST, type Face } from '../faces'
import { memoised } from '../memoised'

/** A corner of a sheet, in blocks, with its place in the texture from 0 to 1. */
export interface SheetCorner extends Vec3 {
  u: number
  v: number
}

/** The geometry of one quad of a model. Many blocks share one. */
export interface Sheet {
  /** As seen from the front: top left, top right, bottom left, bottom right. */
  corners: SheetCorner[]
  /** The way it faces, or null if it is slanted. A slanted sheet is lit evenly by its own cell. */
  face: Face | null
  /** It lies on the side of its cell, where an opaque neighbour hides it. */
  isFlush: boolean
  isTwoSided: boolean
}

export interface TexturedSheet {
  sheet: Sheet
  texture: TextureUse
}

const CORNERS = [0, 1].flatMap((down) => [0, 1].map((right) => ({ right, down })))

/** Whether a texture runs against the face's u axis, and against its v axis, when seen from the front. */
export const mirrorsU = (face: Face) => face === EAST || face === NORTH || face === DOWN
export const mirrorsV = (face: Face) => face !== UP && face !== DOWN

export function textureOn(textures: Textures, face: Face): TextureUse {
  if (typeof textures === 'string') return textures
  const isSide = face === EAST || face === WEST || face === SOUTH || face === NORTH
  const texture = textures[FACE_NAMES[face]] ?? textures[isSide ? 'side' : 'end'] ?? textures.all
  if (!texture) throw new Error(`${JSON.stringify(textures)} names no texture for the ${FACE_NAMES[face]} face.`)
  return texture
}

export const textureUse = (use: TextureUse) => (typeof use === 'string' ? { name: use, turns: 0 } : use)

/** A place in a texture after some quarter turns. */
export const turned = (u: number, v: number, turns: number): [number, number] =>
  turns === 0 ? [u, v] : turned(v, 1 - u, turns - 1)

const inBlocks = ({ x, y, z }: Vec3, u: number, v: number): SheetCorner => ({
  x: x / TEXELS,
  y: y / TEXELS,
  z: z / TEXELS,
  u: u / TEXELS,
  v: v / TEXELS,
})

function boxSheet({ box, crop, transform, isTwoSided = false }: BoxPart, face: Face): Sheet {
  const texels = crop?.[FACE_NAMES[face]]
  const [flipsU, flipsV] = [mirrorsU(face), mirrorsV(face)]
  const point = [0, 0, 0]
  point[face >> 1] = box[(face >> 1) + (face & 1 ? 0 : 3)]
  const corners = CORNERS.map(({ right, down }) => {
    const across = (point[FACE_U[face]] = box[FACE_U[face] + (right ^ +flipsU) * 3])
    const along = (point[FACE_V[face]] = box[FACE_V[face] + (down ^ +flipsV) * 3])
    const u = texels?.[right * 2] ?? (flipsU ? TEXELS - across : across)
    const v = texels?.[down * 2 + 1] ?? (flipsV ? TEXELS - along : along)
    const corner = { x: point[0], y: point[1], z: point[2] }
    return inBlocks(transform?.(corner) ?? corner, u, v)
  })
  return {
    corners,
    face: transform ? null : face,
    isFlush: !transform && !isTwoSided && touches(box, face),
    isTwoSided,
  }
}

const plainSheetsOf = memoised<Box, Sheet[]>(() => [])

/** Parts that differ only in their textures or their choice of faces share sheets, if they share one `box`. */
function sharedSheet(part: BoxPart, face: Face) {
  if (part.crop || part.transform || part.isTwoSided) return boxSheet(part, face)
  return (plainSheetsOf(part.box)[face] ??= boxSheet(part, face))
}

/** A diagonal of this inset is 16 texels long, so a plant's texels are square. */
const CROSS_INSET = (TEXELS * (1 - Math.SQRT1_2)) / 2

function crossSheet(diagonal: number): Sheet {
  const end = (far: number) => (far ? TEXELS - CROSS_INSET : CROSS_INSET)
  const corners = CORNERS.map(({ right, down }) =>
    inBlocks({ x: end(right), y: down ? 0 : TEXELS, z: end(right ^ diagonal) }, right * TEXELS, down * TEXELS),
  )
  return { corners, face: null, isFlush: false, isTwoSided: true }
}

const CROSS = [0, 1].map((diagonal) => ({ sheet: crossSheet(diagonal), face: NORTH as Face }))

/** The quads of a part, each with the face whose texture it shows. */
export const sheetsOfPart = memoised((part: ModelPart) => {
  if ('cross' in part) return CROSS
  const faces = FACES.filter((face) => part.faces?.includes(FACE_NAMES[face]) ?? true)
  return faces.map((face) => ({ sheet: sharedSheet(part, face), face }))
})

/** The quads that draw a list of parts. */
export const sheetsOf = (parts: readonly ModelPart[], blockTextures: Textures): TexturedSheet[] =>
  parts.flatMap((part) =>
    sheetsOfPart(part).map(({ sheet, face }) => ({ sheet, texture: textureOn(part.textures ?? blockTextures, face) })),
  )
