import { cellX, cellY, cellZ } from '../coords'
import { CELL_STEPS } from '../mesh/FaceSet'
import { QuadBuffer } from '../mesh/QuadBuffer'
import {
  CELL_MASK,
  faceOfPlace,
  heightOfPlace,
  QUAD_WORDS,
  SLOPE_FACE,
  TRANSLUCENT_RUN,
  widthOfPlace,
  type SectionMesh,
} from '../mesh/quadFormat'

/** Quads are culled and drawn this many at a time. Each run of a mesh starts a new batch. */
export const BATCH_QUADS = 16

/** A box of cells is one number: its lowest cell, and above those bits its highest. */
export const HIGHEST_SHIFT = 15

const BRICKS = 512
/** A brick is 4 cells along each side. They are numbered like cells. */
const brickOf = (place: number) => ((place >> 2) & 7) | ((place >> 4) & 0o70) | ((place >> 6) & 0o700)

/** Each brick's turn on a winding way that finishes every cube of bricks before it starts on the next. */
const TURNS = new Uint16Array(BRICKS)
for (let turn = 0; turn < BRICKS; turn++) {
  const gray = turn ^ (turn >> 1)
  const along = (shift: number) => {
    const bits = ((gray >> shift) & 1) | ((gray >> (shift + 2)) & 2) | ((gray >> (shift + 4)) & 4)
    return bits ^ (bits >> 1) ^ (bits >> 2)
  }
  TURNS[along(1) | (along(2) << 3) | (along(0) << 6)] = turn
}

const starts = new Int32Array(BRICKS + 1)
const unsorted = new QuadBuffer()

/** A counting sort, which keeps the order within a cell. */
function sortByPlace(quads: Int32Array, from: number, to: number) {
  const { words } = unsorted
  starts.fill(0)
  starts[0] = from
  for (let at = from; at < to; at += QUAD_WORDS) starts[TURNS[brickOf(words[at])] + 1] += QUAD_WORDS
  for (let turn = 1; turn < BRICKS; turn++) starts[turn] += starts[turn - 1]
  for (let at = from; at < to; at += QUAD_WORDS) {
    const end = (starts[TURNS[brickOf(words[at])]] += QUAD_WORDS)
    quads[end - 4] = words[at]
    quads[end - 3] = words[at + 1]
    quads[end - 2] = words[at + 2]
    quads[end - 1] = words[at + 3]
  }
}

/** A bit for each x, y and z that the boxes so far reach. */
const reached = new Int32Array(3)

function boxOf(xs: number, ys: number, zs: number) {
  const highest = (x: number, y: number, z: number) =>
    CELL_MASK - Math.clz32(x) - (Math.clz32(z) << 5) - (Math.clz32(y) << 10)
  return highest(xs & -xs, ys & -ys, zs & -zs) | (highest(xs, ys, zs) << HIGHEST_SHIFT)
}

function boxAround(quads: Int32Array, from: number, to: number) {
  let xs = 0
  let ys = 0
  let zs = 0
  for (let at = from; at < to; at += QUAD_WORDS) {
    const place = quads[at]
    const face = faceOfPlace(place)
    const last =
      face >= SLOPE_FACE
        ? place
        : place + (widthOfPlace(place) - 1) * CELL_STEPS.u[face] + (heightOfPlace(place) - 1) * CELL_STEPS.v[face]
    xs |= (1 << cellX(place)) | (1 << cellX(last))
    ys |= (1 << cellY(place)) | (1 << cellY(last))
    zs |= (1 << cellZ(place)) | (1 << cellZ(last))
  }
  reached[0] |= xs
  reached[1] |= ys
  reached[2] |= zs
  return boxOf(xs, ys, zs)
}

/**
 * Reorders a mesh so that the quads of each batch lie close together. Gives the box around each batch, and last the one
 * around them all. Translucent quads are ordered by the eye instead, so they have no boxes of their own.
 */
export function gatherBatches({ quads, runStarts }: SectionMesh) {
  const boxes: number[] = []
  unsorted.reserve(quads.length / QUAD_WORDS)
  unsorted.words.set(quads)
  reached.fill(0)
  const step = BATCH_QUADS * QUAD_WORDS
  for (let run = 0; run < TRANSLUCENT_RUN; run++) {
    const from = runStarts[run] * QUAD_WORDS
    const to = runStarts[run + 1] * QUAD_WORDS
    if (to - from > step) sortByPlace(quads, from, to)
    for (let at = from; at < to; at += step) boxes.push(boxAround(quads, at, Math.min(at + step, to)))
  }
  boxAround(quads, runStarts[TRANSLUCENT_RUN] * QUAD_WORDS, quads.length)
  boxes.push(boxOf(reached[0], reached[1], reached[2]))
  return boxes
}
