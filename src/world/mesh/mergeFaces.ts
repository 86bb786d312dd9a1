import { SECTION_ROWS, SECTION_SIZE } from '../coords'
import { lowestBit } from '../math'
import type { Section } from '../Section'
import { CELL_STEPS, type FaceSet } from './FaceSet'
import { lightWord, opennessBits, type QuadBuffer } from './QuadBuffer'
import { FACE_SHIFT, HEIGHT_SHIFT, QUAD_WORDS, WIDTH_SHIFT } from './quadFormat'
import { cornerShade, evenShade, shade, SHADE_ORIGIN, SHADE_STEPS } from './shade'

/** For each u, the place word that a strip in the next row must have to extend the quad that starts there. */
const awaitedPlace = new Int32Array(SECTION_SIZE)
/** For each u, where that quad is in the buffer. */
const awaitingQuad = new Int32Array(SECTION_SIZE)

export interface MergeJob {
  faces: FaceSet
  section: Section
  looks: Int32Array
  /** Bits to add to every look. */
  extraLook: number
  /** Each face is lit evenly by the cell in front of it, so that more of them merge. */
  isFlat: boolean
  out: QuadBuffer
}

/**
 * Turns the faces of one direction into quads, in a single sweep. Faces in a row join into a strip while their look
 * and shade stay the same, and a strip joins the quad below it if the two match in width, look and shade.
 * `inFront` is 1 to take shade from the layer in front of the faces, and 0 for their own layer.
 */
export function mergeFaces({ faces, section, looks, extraLook, isFlat, out }: MergeJob, face: number, inFront: number) {
  const { rows, usedRows } = faces
  const { palette, words, bits } = section
  const indexMask = (1 << bits) - 1
  const cellU = CELL_STEPS.u[face]
  const cellV = CELL_STEPS.v[face]
  const shadeU = SHADE_STEPS.u[face]
  const shadeV = SHADE_STEPS.v[face]
  awaitedPlace.fill(-1)

  for (let slice = 0; slice < SECTION_SIZE; slice++) {
    const plane = face * SECTION_SIZE + slice
    if (usedRows[plane] === 0) continue
    out.reserve(SECTION_ROWS)
    const quads = out.words
    let length = out.length
    const sliceCell = slice * CELL_STEPS.slice[face]
    const sliceShade = SHADE_ORIGIN + (slice + (face & 1 ? -inFront : inFront)) * SHADE_STEPS.slice[face]

    for (let used = usedRows[plane]; used !== 0; used &= used - 1) {
      const v = lowestBit(used)
      let row = rows[plane * SECTION_SIZE + v]

      while (row !== 0) {
        // Adding the lowest bit carries through the first unbroken stretch of faces.
        const carried = (row + (row & -row)) | 0
        const end = carried === 0 ? SECTION_SIZE : lowestBit(carried)
        let u = lowestBit(row)
        row &= carried

        let cell = (sliceCell + Math.imul(v, cellV) + Math.imul(u, cellU)) | 0
        let at = (sliceShade + Math.imul(v, shadeV) + Math.imul(u, shadeU)) | 0
        let low = shade[(at - shadeV) | 0]
        let front = shade[at]
        let high = shade[(at + shadeV) | 0]
        const behind = (at - shadeU) | 0
        // The strip being built: its start, its look, and the shade of its corners at the start and at the end.
        let start = u
        let startCell = cell
        let look = 0
        let lowStart = cornerShade(front, shade[behind], low, shade[(behind - shadeV) | 0])
        let highStart = cornerShade(front, shade[behind], high, shade[(behind + shadeV) | 0])
        if (isFlat) lowStart = highStart = evenShade(front)
        let lowEnd = 0
        let highEnd = 0

        for (; ; u++, cell = (cell + cellU) | 0) {
          let nextLook = -1
          let lowNext = 0
          let highNext = 0
          if (u < end) {
            const bit = Math.imul(cell, bits)
            nextLook = looks[palette[(words[bit >> 5] >>> bit) & indexMask] * 6 + face]
            at = (at + shadeU) | 0
            const lowAhead = shade[(at - shadeV) | 0]
            const ahead = shade[at]
            const highAhead = shade[(at + shadeV) | 0]
            lowNext = cornerShade(front, ahead, low, lowAhead)
            highNext = cornerShade(front, ahead, high, highAhead)
            if (isFlat) lowNext = highNext = evenShade(front)
            low = lowAhead
            front = ahead
            high = highAhead
          }

          const change = (nextLook ^ look) | (lowNext ^ lowEnd) | (highNext ^ highEnd)
          if (u > start && (change | (lowStart ^ lowEnd) | (highStart ^ highEnd)) !== 0) {
            const place = startCell | (face << FACE_SHIFT) | ((u - start - 1) << WIDTH_SHIFT)
            const fullLook = look | extraLook | opennessBits(lowStart, lowEnd, highStart, highEnd)
            const lowLight = lightWord(lowStart, lowEnd)
            const highLight = lightWord(highStart, highEnd)
            const below = awaitingQuad[start]
            if (
              awaitedPlace[start] === place &&
              ((quads[below + 1] ^ fullLook) | (quads[below + 2] ^ lowLight) | (quads[below + 3] ^ highLight)) === 0
            ) {
              quads[below] += 1 << HEIGHT_SHIFT
            } else {
              awaitingQuad[start] = length
              quads[length] = place
              quads[length + 1] = fullLook
              quads[length + 2] = lowLight
              quads[length + 3] = highLight
              length += QUAD_WORDS
            }
            awaitedPlace[start] = v < SECTION_SIZE - 1 ? place + cellV : -1
            start = u
            startCell = cell
            lowStart = isFlat ? lowNext : lowEnd
            highStart = isFlat ? highNext : highEnd
          }
          if (u === end) break
          look = nextLook
          lowEnd = lowNext
          highEnd = highNext
        }
      }
    }
    out.length = length
  }
}
