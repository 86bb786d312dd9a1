import { OPAQUE } from '../blocks/kinds'
import { cellX, cellY, cellZ, SECTION_SIZE } from '../coords'
import { spread, SPREAD_LEVELS } from '../light/levels'
import { lowestBit } from '../math'
import { stepsByFace } from './FaceSet'
import { neighbourAt, type Neighbour, type Neighbourhood } from './Neighbourhood'

const LAST = SECTION_SIZE - 1
const SIDE = SECTION_SIZE + 2
const LAYER = SIDE * SIDE

/** Lies in the spare bits of a spread light, where up to three can be added up. */
const OPEN = 1 << 6
const SPREAD_SUMS = 0x3f3f3f3f
/** Sixteen divided by 1, 2, 3 and 4, a byte each. With the rounding below, 5 is exact when all levels agree. */
const SIXTEENTHS = 0x04050810

/**
 * The section and one cell around it: zero for an opaque cell, else its spread light and `OPEN`.
 * Only cells that touch something visible are filled in.
 */
export const shade = new Int32Array(SIDE * LAYER)
export const SHADE_STEPS = stepsByFace([1, LAYER, SIDE])
export const SHADE_ORIGIN = 1 + SIDE + LAYER
export const shadeIndex = (cell: number) => SHADE_ORIGIN + cellX(cell) + cellY(cell) * LAYER + cellZ(cell) * SIDE

/** Exposed cells widened by one along z, with two empty layers at each end. */
const widened = new Int32Array((SECTION_SIZE + 4) * SIDE)

/** Fills `shade` around the cells marked in `exposed`. */
export function gatherShade(neighbourhood: Neighbourhood, exposed: Int32Array) {
  let layers = 0
  for (let y = 0; y < SECTION_SIZE; y++) {
    let before = 0
    let current = 0
    let any = 0
    for (let z = 0; z < SIDE; z++) {
      const next = z < SECTION_SIZE ? exposed[y * SECTION_SIZE + z] : 0
      widened[(y + 2) * SIDE + z] = before | current | next
      before = current
      current = next
      any |= next
    }
    if (any !== 0) layers |= 1 << y
  }
  if (layers === 0) return

  const lowest = lowestBit(layers) - 1
  const highest = SECTION_SIZE - Math.clz32(layers)
  shade.fill(0, (lowest + 1) * LAYER, (highest + 2) * LAYER)
  for (let y = lowest; y <= highest; y++)
    for (let z = -1; z <= SECTION_SIZE; z++) {
      const at = (y + 2) * SIDE + z + 1
      const near = widened[at - SIDE] | widened[at] | widened[at + SIDE]
      if (near === 0) continue
      const slot = neighbourAt(0, y >> 5, z >> 5)
      const row = (y & LAST) * SECTION_SIZE + (z & LAST)
      const first = SHADE_ORIGIN + y * LAYER + z * SIDE
      copyOpenCells(neighbourhood[slot], row, near | (near << 1) | (near >>> 1), first)
      if (near & 1) copyOpenCells(neighbourhood[slot - 1], row, 1 << LAST, first - SECTION_SIZE)
      if (near < 0) copyOpenCells(neighbourhood[slot + 1], row, 1, first + SECTION_SIZE)
    }
}

function copyOpenCells({ occupancy, light }: Neighbour, row: number, wanted: number, first: number) {
  for (let bits = wanted & ~occupancy[OPAQUE][row]; bits !== 0; bits &= bits - 1) {
    const x = lowestBit(bits)
    shade[first + x] = spread(light[row * SECTION_SIZE + x]) | OPEN
  }
}

export const CORNER_OPENNESS_SHIFT = 4

/**
 * The shade at a corner of a face, from the open cell in front of it, the two beside that and the one diagonal to it.
 * Gives the mean spread light of the open ones, and at `CORNER_OPENNESS_SHIFT` how many of the three are open.
 * Faces that meet at a corner agree on it, so shading has no seams.
 */
export function cornerShade(front: number, sideA: number, sideB: number, diagonal: number) {
  // Two opaque sides seal the corner off from the diagonal cell.
  const around = (sideA + sideB + (diagonal & (((sideA | sideB) << 25) >> 31))) | 0
  const open = (around >> 6) & 3
  const sum = (around + (front & SPREAD_LEVELS)) & SPREAD_SUMS
  const mean = (Math.imul(sum, (SIXTEENTHS >> (open << 3)) & 0xff) + SPREAD_LEVELS) >> 4
  return (mean & SPREAD_LEVELS) | (open << CORNER_OPENNESS_SHIFT)
}

/** The corner of the face in front of which `at` lies, that is reached by the steps `u` and `v`. */
export const cornerToward = (at: number, u: number, v: number) =>
  cornerShade(shade[at], shade[at + u], shade[at + v], shade[at + u + v])

export const inFrontOf = (at: number, face: number) =>
  face & 1 ? at - SHADE_STEPS.slice[face] : at + SHADE_STEPS.slice[face]

/** The corner of something that is lit by one cell alone. */
export const evenShade = (front: number) => (front & SPREAD_LEVELS) | (3 << CORNER_OPENNESS_SHIFT)
