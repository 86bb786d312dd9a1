/*
 * A quad is four 32-bit words, which the GPU reads as one RGBA32UI texel.
 *
 *   place   ....hhhh hwwwwwff fyyyyyzz zzzxxxxx    a cube's face: its cell, face, and width and height less one
 *           ssssssss ssssss11 1yyyyyzz zzzxxxxx    a model's quad: its cell, and its number in the sheet table
 *
 *   look    oooooooo ...fppgl rrttLLLL LLLLLLLL    Layer, tint, turns, lowered, glowing, pass, fluid, and for each
 *                                                  corner how many of the three cells beside it are open
 *
 *   light   two words, for the corners at low v and at high v. Each holds two spread lights:
 *           the corner at low u in the low half of each byte, and the one at high u in the high half.
 */
export const QUAD_WORDS = 4

export const CELL_MASK = 0x7fff
export const FACE_SHIFT = 15
export const WIDTH_SHIFT = 18
export const HEIGHT_SHIFT = 23
export const MODEL_FACE = 7
export const SHEET_SHIFT = 18
export const MAX_SHEETS = 1 << 14

export const LAYER_MASK = 0xfff
export const TINT_SHIFT = 12
export const TURNS_SHIFT = 14
/** The top edge is a little below the top of the cell, as on the surface of a fluid. */
export const LOWERED = 1 << 16
/** The block gives light, so it is drawn at full brightness. */
export const GLOWING = 1 << 17
export const PASS_SHIFT = 18
export const OF_FLUID = 1 << 20
export const OPENNESS_SHIFT = 24

export const PASSES = ['opaque', 'cutout', 'translucent'] as const
export const TRANSLUCENT = 2 << PASS_SHIFT

/** How far below the top of its cell a fluid's surface lies. */
export const FLUID_DROP = 1 / 8

export const faceOfPlace = (place: number) => (place >> FACE_SHIFT) & 7
export const widthOfPlace = (place: number) => ((place >> WIDTH_SHIFT) & 31) + 1
export const heightOfPlace = (place: number) => ((place >> HEIGHT_SHIFT) & 31) + 1

/** A mesh lists its quads in runs: opaque faces by direction (0 to 5), then these two. */
export const CUTOUT_RUN = 6
export const TRANSLUCENT_RUN = 7
export const RUN_COUNT = 8

export interface SectionMesh {
  quads: Int32Array
  /** Run `i` is the quads from `runStarts[i]` up to `runStarts[i + 1]`. */
  runStarts: number[]
  /** Whether translucent quads can overlap on screen. If so, each is one cell large, so that they can be sorted. */
  needsSorting: boolean
}
