import type { Box } from './blocks/definition'
import { TEXELS } from './blocks/shapes'
import { columnKey, columnsAround, type Vec3 } from './coords'
import { FACE_U, FACE_V, FACE_X, FACE_Y, FACE_Z, faceNamed, type FaceName } from './faces'
import { MAX_LEVEL, packLight } from './light/levels'
import type { WritingSurface } from './writing'

/** Text on one face of a block. */
export interface MarkedFace {
  face: FaceName
  /** The way that its writer faced. On the top or the bottom, it reads upright for whoever faces the same way. */
  facing: FaceName
  lines: readonly string[]
}

/** What a builder has added to a block. Any block may have them, beside a block entity of its own. */
export type Marks = {
  readonly texts: readonly MarkedFace[]
  readonly isLight: boolean
  /** That of the stack which it was placed from. Its screen shows it, and it drops with it. */
  readonly name?: string
}

/** The name of their block entity type. */
export const MARKS = 'marks'
export const NO_MARKS: Marks = { texts: [], isLight: false }
export const isBlank = ({ texts, isLight, name }: Marks) => texts.length === 0 && !isLight && !name
/** A block's marks are kept and sent under its `slotInColumn` plus this. */
export const MARKS_SLOT = 1 << 18
export const offsetOf = (type: string) => (type === MARKS ? MARKS_SLOT : 0)

/** Intents, whose value is `x y z face`. */
export const EDIT_MARK = 'editMark'
export const SWITCH_LIGHT = 'switchLight'

/** The stored light of a lamp, which is a block that has been switched into a light. */
export const LAMP_LIGHT = packLight(MAX_LEVEL, 14, 12)

/** The lamps of a column, by `slotInColumn`. */
export type Lamps = ReadonlySet<number>

/** Whether the light of a lamp may reach a place. `lamps` is by `columnKey`. */
export const hasLampsNear = (lamps: ReadonlyMap<number, Lamps>, position: Vec3) =>
  lamps.size > 0 && columnsAround(position, MAX_LEVEL).some(({ cx, cz }) => lamps.has(columnKey(cx, cz)))

/** Those that only one of the two has. */
export const switchedLamps = (a?: Lamps, b?: Lamps) =>
  [...(a ?? []), ...(b ?? [])].filter((slot) => !(a?.has(slot) && b?.has(slot)))

const CHALK = { ink: 0xffffff, rim: 0x16121c }
/** Text on a rod or a torch overhangs it, since it could not be read otherwise. In blocks. */
const NARROWEST = 0.5

/** Where text lies on a block with that outline: on the box that reaches furthest out, and of several the largest. */
export function surfaceOf(outline: readonly Box[], { face: name, facing }: MarkedFace): WritingSurface | undefined {
  const face = faceNamed(name)
  const [axis, tilt] = [face >> 1, FACE_Y[face]]
  const side = tilt ? faceNamed(facing) ^ 1 : face
  const [across, up] = [FACE_U[side], tilt ? side >> 1 : FACE_V[side]]
  const sizeOf = (box: Box, axis: number) => box[axis + 3] - box[axis]
  const widthOn = (box: Box) => Math.min(sizeOf(box, across), sizeOf(box, up) * 2)
  const reachOf = (box: Box) => (face & 1 ? 1 - box[axis] : box[axis + 3])
  const [box] = outline.toSorted((a, b) => reachOf(b) - reachOf(a) || widthOn(b) - widthOn(a))
  if (!box) return
  const [x, y, z] = [0, 1, 2].map((i) => (box[i] + sizeOf(box, i) * (i !== axis ? 0.5 : face & 1 ? 0 : 1)) * TEXELS)
  const width = Math.max(widthOn(box), NARROWEST) * TEXELS
  return {
    ...CHALK,
    middle: { x, y, z },
    width,
    normal: { x: FACE_X[side], z: FACE_Z[side] },
    tilt,
    litFrom: reachOf(box) < 1 ? undefined : face,
  }
}
