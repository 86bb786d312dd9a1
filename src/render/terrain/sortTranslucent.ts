import { cellX, cellY, cellZ, SECTION_SIZE, type Vec3 } from '../../world/coords'
import { MODEL_FACE, QUAD_WORDS, sideOfPlace } from '../../world/mesh/quadFormat'

const KEYS = (3 * SECTION_SIZE + 1) * 3

/**
 * Orders cell-sized quads from far to near, for an eye in the given cell (each coordinate from -1 to 32).
 * On a grid, counting steps along the axes gives an exact order. Within a cell, the far side comes first.
 */
export function sortTranslucent(quads: Int32Array, eye: Vec3) {
  const keys = new Uint16Array(quads.length / QUAD_WORDS)
  const starts = new Uint32Array(KEYS + 1)
  for (let quad = 0; quad < keys.length; quad++) {
    const place = quads[quad * QUAD_WORDS]
    const [x, y, z] = [eye.x - cellX(place), eye.y - cellY(place), eye.z - cellZ(place)]
    const face = sideOfPlace(place)
    const towardEye = (face < 2 ? x : face < 4 ? y : z) * (face & 1 ? -1 : 1)
    const depthInCell = face === MODEL_FACE ? 1 : towardEye > 0 ? 0 : 2
    keys[quad] = KEYS - 1 - ((Math.abs(x) + Math.abs(y) + Math.abs(z)) * 3 + depthInCell)
    starts[keys[quad] + 1]++
  }
  for (let key = 1; key < KEYS; key++) starts[key] += starts[key - 1]

  const sorted = new Int32Array(quads.length)
  for (let quad = 0; quad < keys.length; quad++) {
    const to = starts[keys[quad]]++ * QUAD_WORDS
    for (let word = 0; word < QUAD_WORDS; word++) sorted[to + word] = quads[quad * QUAD_WORDS + word]
  }
  return sorted
}
