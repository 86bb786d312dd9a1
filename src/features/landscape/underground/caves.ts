import { createNoise3D } from 'simplex-noise'
import { SECTION_SIZE } from '../../../world/coords'
import { hashText, Random } from '../../../world/generation/random'
import { smoothstep } from '../../../world/math'

/** The noise is sampled this many blocks apart, and blended in between. */
const STEP = 4
const ACROSS = SECTION_SIZE / STEP + 1
/** Samples are whole numbers of this scale. Blending those is exact, so no order of operations can change a cave. */
const SCALE = 4096
const FIELDS = 3

/** A tunnel runs where two fields are both within this of zero. */
const TUNNEL_WIDTH = 0.125 * SCALE
export const CAVE_TOP = 128

/** Winding tunnels and large caverns, wherever the land may be. */
export function createCaves(seed: number) {
  const noise = createNoise3D(new Random(hashText('caves', seed)).next)

  /** Writes the fields at a lattice point: two for tunnels, and one that is positive inside caverns. */
  function sample(x: number, y: number, z: number, out: Int32Array, at: number) {
    const rough = noise(x / 15, y / 11 + 300, z / 15)
    // Caverns grow rarer towards the surface, and close above the floor of the world.
    const threshold = 0.6 + 0.5 * smoothstep(30, 62, y) + 0.4 * (1 - smoothstep(2, 12, y))
    out[at] = SCALE * (noise(x / 96, y / 50, z / 96) + rough * 0.035)
    out[at + 1] = SCALE * (noise(x / 96 + 100.5, y / 50 + 100.5, z / 96) - rough * 0.03)
    out[at + 2] = SCALE * (y > 64 ? -1 : noise(x / 120, y / 44 + 200.5, z / 120) + rough * 0.12 - threshold)
  }

  /** The fields at the eight corners of one cell of the lattice, x varying fastest and y slowest. */
  const corners = new Int32Array(8 * FIELDS)

  function blend(field: number, dx: number, dy: number, dz: number) {
    const alongX = (corner: number) =>
      corners[corner * FIELDS + field] * (STEP - dx) + corners[(corner + 1) * FIELDS + field] * dx
    const low = alongX(0) * (STEP - dz) + alongX(2) * dz
    const high = alongX(4) * (STEP - dz) + alongX(6) * dz
    return (low * (STEP - dy) + high * dy) / (STEP * STEP * STEP)
  }

  function isHollow(dx: number, dy: number, dz: number, mayBeCavern = true, mayBeTunnel = true) {
    if (mayBeCavern && blend(2, dx, dy, dz) > 0) return true
    if (!mayBeTunnel) return false
    const a = blend(0, dx, dy, dz)
    const b = blend(1, dx, dy, dz)
    return a * a + b * b < TUNNEL_WIDTH * TUNNEL_WIDTH
  }

  /** How far a field's corners keep from zero, negative if all are below it. */
  function clearanceOf(field: number) {
    let min = Infinity
    let max = -Infinity
    for (let at = field; at < corners.length; at += FIELDS) {
      min = Math.min(min, corners[at])
      max = Math.max(max, corners[at])
    }
    return min > 0 ? min : Math.min(max, 0)
  }

  const lattice = new Int32Array(ACROSS * ACROSS * (CAVE_TOP / STEP + 1) * FIELDS)
  const indexOf = (i: number, j: number, k: number) => ((j * ACROSS + k) * ACROSS + i) * FIELDS

  return {
    contains(x: number, y: number, z: number) {
      if (y >= CAVE_TOP) return false
      const [dx, dy, dz] = [x & (STEP - 1), y & (STEP - 1), z & (STEP - 1)]
      for (let corner = 0; corner < 8; corner++)
        sample(
          x - dx + (corner & 1) * STEP,
          y - dy + (corner >> 2) * STEP,
          z - dz + ((corner >> 1) & 1) * STEP,
          corners,
          corner * FIELDS,
        )
      return isHollow(dx, dy, dz)
    },

    /** Visits every block of a column that lies in a cave, from the bottom up to about `top`. */
    eachIn(left: number, north: number, top: number, visit: (x: number, y: number, z: number) => void) {
      const layers = Math.min(CAVE_TOP / STEP, Math.floor(top / STEP) + 1)
      for (let j = 0; j <= layers; j++)
        for (let k = 0; k < ACROSS; k++)
          for (let i = 0; i < ACROSS; i++)
            sample(left + i * STEP, j * STEP, north + k * STEP, lattice, indexOf(i, j, k))

      for (let j = 0; j < layers; j++)
        for (let k = 0; k < ACROSS - 1; k++)
          for (let i = 0; i < ACROSS - 1; i++) {
            for (let corner = 0; corner < 8; corner++) {
              const from = indexOf(i + (corner & 1), j + (corner >> 2), k + ((corner >> 1) & 1))
              for (let field = 0; field < FIELDS; field++) corners[corner * FIELDS + field] = lattice[from + field]
            }
            // A blend lies between its corners, so most cells are ruled out whole.
            const a = clearanceOf(0)
            const b = clearanceOf(1)
            const mayBeTunnel = a * a + b * b < TUNNEL_WIDTH * TUNNEL_WIDTH
            const mayBeCavern = clearanceOf(2) >= 0
            if (!mayBeTunnel && !mayBeCavern) continue
            for (let dy = 0; dy < STEP; dy++)
              for (let dz = 0; dz < STEP; dz++)
                for (let dx = 0; dx < STEP; dx++)
                  if (isHollow(dx, dy, dz, mayBeCavern, mayBeTunnel))
                    visit(left + i * STEP + dx, j * STEP + dy, north + k * STEP + dz)
          }
    },
  }
}
