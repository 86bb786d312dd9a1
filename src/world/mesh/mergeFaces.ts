import { SECTION_CELLS, SECTION_ROWS, SECTION_SIZE } from '../coords'
import { lowestBit } from '../math'
import type { Section } from '../Section'
import { CELL_STEPS, type FaceSet } from './FaceSet'
import { lightWord, opennessBits, type QuadBuffer } from './QuadBuffer'
import { FACE_SHIFT, HEIGHT_SHIFT, QUAD_WORDS, WIDTH_SHIFT } from './quadFormat'
import { cornerShade, evenShade, shade, SHADE_ORIGIN, SHADE_STEPS } from './shade'

const LAST = SECTION_SIZE - 1
const STRIP_WORDS = SECTION_ROWS * QUAD_WORDS

// Scratch space. Arrays that are never replaced are much faster to index.
/** The look of each entry of the section's palette, in the direction at hand. */
const paletteLooks = new Int32Array(SECTION_CELLS)
/** Those of one slice, as quads. */
const strips = new Int32Array(STRIP_WORDS)
/** Eight words for each u: the last strip that started there, and then where its quad is in the buffer. */
const lastStrips = new Int32Array(SECTION_SIZE * 8)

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
 * Turns the faces of one direction into quads. `inFront` is 1 to take shade from the layer in front of the faces, and
 * 0 for their own layer.
 */
export function mergeFaces(job: MergeJob, face: number, inFront: number) {
  const { faces, section, looks, extraLook, out } = job
  const { palette } = section
  for (let index = 0; index < palette.length; index++)
    paletteLooks[index] = looks[palette[index] * 6 + face] | extraLook
  lastStrips.fill(-1)
  for (let slice = 0; slice < SECTION_SIZE; slice++)
    if (faces.usedRows[face * SECTION_SIZE + slice] !== 0) stackStrips(findStrips(job, face, slice, inFront), face, out)
}

/** Faces in a row join into a strip while their look and shade stay the same. Gives the number of words in `strips`. */
function findStrips({ faces, section, isFlat }: MergeJob, face: number, slice: number, inFront: number) {
  const { rows, usedRows } = faces
  const { words, bits } = section
  const indexMask = (1 << bits) - 1
  const cellU = CELL_STEPS.u[face]
  const cellV = CELL_STEPS.v[face]
  const shadeU = SHADE_STEPS.u[face]
  const shadeV = SHADE_STEPS.v[face]
  const plane = face * SECTION_SIZE + slice
  const sliceCell = slice * CELL_STEPS.slice[face]
  const sliceShade = SHADE_ORIGIN + (slice + (face & 1 ? -inFront : inFront)) * SHADE_STEPS.slice[face]
  let length = 0

  for (let used = usedRows[plane]; used !== 0; used &= used - 1) {
    const v = lowestBit(used)
    let row = rows[plane * SECTION_SIZE + v]

    while (row !== 0) {
      const u = lowestBit(row)
      // Adding the lowest bit carries through the first unbroken stretch of faces.
      const carried = (row + (row & -row)) | 0
      let stretch = row & ~carried
      row &= carried

      let cell = (sliceCell + Math.imul(v, cellV) + Math.imul(u, cellU)) | 0
      let at = (sliceShade + Math.imul(v, shadeV) + Math.imul(u, shadeU)) | 0
      let front = shade[at]
      let below = shade[(at - shadeV) | 0]
      let above = shade[(at + shadeV) | 0]
      const behind = (at - shadeU) | 0
      let lowStart = cornerShade(front, shade[behind], below, shade[(behind - shadeV) | 0])
      let highStart = cornerShade(front, shade[behind], above, shade[(behind + shadeV) | 0])
      // The last strip's words. No look has all of its bits.
      let lastLook = -1
      let lastLow = 0
      let lastHigh = 0

      for (; stretch !== 0; stretch &= (stretch - 1) | 0, cell = (cell + cellU) | 0) {
        at = (at + shadeU) | 0
        const ahead = shade[at]
        const belowAhead = shade[(at - shadeV) | 0]
        const aboveAhead = shade[(at + shadeV) | 0]
        let lowEnd = cornerShade(front, ahead, below, belowAhead)
        let highEnd = cornerShade(front, ahead, above, aboveAhead)
        if (isFlat) lowStart = lowEnd = highStart = highEnd = evenShade(front)
        const bit = Math.imul(cell, bits)
        const look =
          paletteLooks[(words[bit >> 5] >>> bit) & indexMask] | opennessBits(lowStart, lowEnd, highStart, highEnd)
        const low = lightWord(lowStart, lowEnd)
        const high = lightWord(highStart, highEnd)
        if (((look ^ lastLook) | (low ^ lastLow) | (high ^ lastHigh)) === 0) {
          strips[length - QUAD_WORDS] += 1 << WIDTH_SHIFT
        } else {
          strips[length] = cell | (face << FACE_SHIFT)
          strips[(length + 1) | 0] = lastLook = look
          strips[(length + 2) | 0] = lastLow = low
          strips[(length + 3) | 0] = lastHigh = high
          length = (length + QUAD_WORDS) | 0
        }
        front = ahead
        below = belowAhead
        above = aboveAhead
        lowStart = lowEnd
        highStart = highEnd
      }
    }
  }
  return length
}

/** Each strip joins the quad below it if the two match in width, look and shade, and else becomes one. */
function stackStrips(words: number, face: number, out: QuadBuffer) {
  out.reserve(words / QUAD_WORDS)
  const quads = out.words
  let { length } = out
  const shiftU = lowestBit(CELL_STEPS.u[face])
  const cellV = CELL_STEPS.v[face]
  for (let at = 0; at < words; at += QUAD_WORDS) {
    // The mask changes nothing, and spares the checks of bounds.
    const from = at & (STRIP_WORDS - QUAD_WORDS)
    const place = strips[from]
    const look = strips[from + 1]
    const low = strips[from + 2]
    const high = strips[from + 3]
    const last = ((place >> shiftU) & LAST) * 8
    const change =
      (lastStrips[last] ^ (place - cellV)) |
      (lastStrips[last + 1] ^ look) |
      (lastStrips[last + 2] ^ low) |
      (lastStrips[last + 3] ^ high)
    lastStrips[last] = place
    // A step back from a slice's first row leads into another slice.
    if (change === 0 && (place & (cellV * LAST)) !== 0) {
      quads[lastStrips[last + 4]] += 1 << HEIGHT_SHIFT
    } else {
      lastStrips[last + 4] = length
      quads[length] = place
      quads[(length + 1) | 0] = lastStrips[last + 1] = look
      quads[(length + 2) | 0] = lastStrips[last + 2] = low
      quads[(length + 3) | 0] = lastStrips[last + 3] = high
      length = (length + QUAD_WORDS) | 0
    }
  }
  out.length = length
}
