import { cellY } from '../coords'
import { UP } from '../faces'
import { CELL_STEPS } from './FaceSet'
import type { QuadBuffer } from './QuadBuffer'
import {
  faceOfPlace,
  heightOfPlace,
  LOWERED,
  MODEL_FACE,
  QUAD_WORDS,
  SLOPE_FACE,
  TRANSLUCENT,
  WIDTH_SHIFT,
  widthOfPlace,
} from './quadFormat'

/** Appends the quads of `mixed` that are drawn without blending. */
export function appendCutout({ words, length }: QuadBuffer, out: QuadBuffer) {
  for (let at = 0; at < length; at += QUAD_WORDS)
    if (!(words[at + 1] & TRANSLUCENT)) out.push(words[at], words[at + 1], words[at + 2], words[at + 3])
}

/** False when all translucent quads lie in one level plane, as on a lake: those cannot hide each other. */
export function needsSorting({ words, length }: QuadBuffer) {
  let level = -1
  for (let at = 0; at < length; at += QUAD_WORDS) {
    if (!(words[at + 1] & TRANSLUCENT)) continue
    const ownLevel = cellY(words[at]) | (words[at + 1] & LOWERED)
    if (faceOfPlace(words[at]) !== UP || (level >= 0 && ownLevel !== level)) return true
    level = ownLevel
  }
  return false
}

/** Appends the translucent quads. With `asCells` they are cut back into cells, as merged ones may have no right order. */
export function appendTranslucent({ words, length }: QuadBuffer, out: QuadBuffer, asCells: boolean) {
  for (let at = 0; at < length; at += QUAD_WORDS) {
    if (!(words[at + 1] & TRANSLUCENT)) continue
    const place = words[at]
    const face = faceOfPlace(place)
    if (!asCells || face === MODEL_FACE || face === SLOPE_FACE) {
      out.push(place, words[at + 1], words[at + 2], words[at + 3])
      continue
    }
    const firstCell = place & ((1 << WIDTH_SHIFT) - 1)
    for (let v = 0; v < heightOfPlace(place); v++)
      for (let u = 0; u < widthOfPlace(place); u++)
        out.push(
          firstCell + u * CELL_STEPS.u[face] + v * CELL_STEPS.v[face],
          words[at + 1],
          words[at + 2],
          words[at + 3],
        )
  }
}
