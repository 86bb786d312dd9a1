import { AMOUNTS_PER_BLOCK, FULL_AMOUNT } from '../blocks/fluid'
import { FLUID, OPAQUE } from '../blocks/kinds'
import { cellIndex, cellX, cellY, cellZ, SECTION_ROWS, SECTION_SIZE } from '../coords'
import { FACE_X, FACE_Y, FACE_Z, FACES, UP } from '../faces'
import { lowestBit } from '../math'
import { hasCell } from '../Occupancy'
import type { MeshTables } from './MeshTables'
import { MIDDLE, neighbourAt, type Neighbourhood } from './Neighbourhood'
import { lightWord, type QuadBuffer } from './QuadBuffer'
import { FACE_SHIFT, SIDE_SHIFT, SLOPE_BITS, SLOPE_FACE, SLOPE_SHIFT, SLOPE_STEPS } from './quadFormat'
import { cornerToward, inFrontOf, SHADE_STEPS, shadeIndex } from './shade'

const LAST = SECTION_SIZE - 1
const STEPS_PER_AMOUNT = SLOPE_STEPS / AMOUNTS_PER_BLOCK

// Coordinates here are those of the middle section, and may lie one cell outside it.
const sectionAt = (around: Neighbourhood, x: number, y: number, z: number) =>
  around[neighbourAt(x >> 5, y >> 5, z >> 5)]

const isKind = (around: Neighbourhood, kind: number, x: number, y: number, z: number) =>
  hasCell(sectionAt(around, x, y, z).occupancy[kind], cellIndex(x, y, z))

const fluidRow = (around: Neighbourhood, x: number, y: number, z: number) =>
  sectionAt(around, x, y, z).occupancy[FLUID][cellIndex(0, y, z) >> 5]

/** The cells with fluid both in and above them, in the row that holds this cell. */
const submergedRow = (around: Neighbourhood, x: number, y: number, z: number) =>
  fluidRow(around, x, y, z) & fluidRow(around, x, y + 1, z)

/** Which of a row's surface cells are not level: those that run thin, and those that touch a submerged cell. */
export function slopedAmong(around: Neighbourhood, { fluidAmounts }: MeshTables, row: number, surface: number) {
  const y = row >> 5
  let sloped = 0
  for (let z = (row & LAST) - 1; z <= (row & LAST) + 1; z++) {
    const middle = submergedRow(around, 0, y, z)
    sloped |= middle | (middle << 1) | (middle >>> 1)
    sloped |= (submergedRow(around, -1, y, z) >>> LAST) | (submergedRow(around, SECTION_SIZE, y, z) << LAST)
  }
  const { section } = around[MIDDLE]
  for (let bits = surface & ~sloped; bits !== 0; bits &= bits - 1)
    if (fluidAmounts[section.get(row * SECTION_SIZE + lowestBit(bits))] < FULL_AMOUNT) sloped |= bits & -bits
  return sloped & surface
}

/**
 * The height of the surface at the low x and z corner of a cell. It depends only on the four cells around that corner,
 * so they all agree on it. A full cell keeps its own height, which is what lets sources stay level and merged.
 */
function cornerHeight(around: Neighbourhood, amounts: Uint8Array, cornerX: number, y: number, cornerZ: number) {
  let sum = 0
  let count = 0
  let isFull = false
  for (let z = cornerZ - 1; z <= cornerZ; z++)
    for (let x = cornerX - 1; x <= cornerX; x++) {
      if (isKind(around, OPAQUE, x, y, z)) continue
      const amount = amounts[sectionAt(around, x, y, z).section.get(cellIndex(x, y, z))]
      if (amount > 0 && isKind(around, FLUID, x, y + 1, z)) return SLOPE_STEPS
      isFull ||= amount === FULL_AMOUNT
      sum += amount
      count++
    }
  return isFull ? FULL_AMOUNT * STEPS_PER_AMOUNT : Math.ceil((sum * STEPS_PER_AMOUNT) / count)
}

/** Adds a quad for each visible face of the fluid cells in `sloped`. */
export function addSlopes(around: Neighbourhood, tables: MeshTables, sloped: Int32Array, out: QuadBuffer) {
  for (let row = 0; row < SECTION_ROWS; row++)
    for (let bits = sloped[row]; bits !== 0; bits &= bits - 1)
      addCell(around, tables, row * SECTION_SIZE + lowestBit(bits), out)
}

function addCell(around: Neighbourhood, { looks, fluidAmounts }: MeshTables, cell: number, out: QuadBuffer) {
  const [x, y, z] = [cellX(cell), cellY(cell), cellZ(cell)]
  const edge = (edgeZ: number) =>
    (cornerHeight(around, fluidAmounts, x, y, edgeZ) |
      (cornerHeight(around, fluidAmounts, x + 1, y, edgeZ) << SLOPE_BITS)) <<
    SLOPE_SHIFT
  const place = cell | (SLOPE_FACE << FACE_SHIFT) | edge(z)
  const southEdge = edge(z + 1)
  const state = around[MIDDLE].section.get(cell)

  for (const face of FACES) {
    const isBeside = (kind: number) => isKind(around, kind, x + FACE_X[face], y + FACE_Y[face], z + FACE_Z[face])
    if (face !== UP && (isBeside(FLUID) || isBeside(OPAQUE))) continue
    const at = face === UP ? shadeIndex(cell) : inFrontOf(shadeIndex(cell), face)
    const u = SHADE_STEPS.u[face]
    const v = SHADE_STEPS.v[face]
    const light = (toward: number) => lightWord(cornerToward(at, -u, toward), cornerToward(at, u, toward))
    out.push(place | (face << SIDE_SHIFT), looks[state * 6 + face] | southEdge, light(-v), light(v))
  }
}
