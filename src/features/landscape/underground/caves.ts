import { createNoise3D } from 'simplex-noise'
import { cellIndex, SECTION_SIZE } from '../../../world/coords'
import { hashText, Random } from '../../../world/generation/random'
import { lowestBit, smoothstep } from '../../../world/math'
import { MAX_ROUGHNESS, type Roughness } from './roughness'

/** The noise is sampled at the corners of cells of this size, and blended in between. */
const WIDE = 8
const HIGH = 4
const ACROSS = SECTION_SIZE / WIDE + 1
const CAVE_TOP = 128

/** Samples are whole numbers of this scale. Blending those is exact, so no order of operations can change a cave. */
const SAMPLE_SCALE = 64
const BLENDED_SCALE = SAMPLE_SCALE * WIDE * WIDE * HIGH
/** Two fields for tunnels, and one that is positive inside caverns. */
const FIELDS = 3
const CAVERN = 2
/** Steps in the array of samples, and from a cell's first corner to each of its eight. */
const ALONG_Z = ACROSS * FIELDS
const ALONG_Y = ACROSS * ALONG_Z
const CORNERS = Int32Array.from(
  { length: 8 },
  (_, i) => (i & 1) * FIELDS + ((i >> 1) & 1) * ALONG_Z + (i >> 2) * ALONG_Y,
)

/** A tunnel runs where its two fields are within this of zero, give or take the roughness. */
const TUNNEL_WIDTH = Math.round(0.14 * BLENDED_SCALE)
const CAVERN_TOP = 60

/** How far the values between `min` and `max` keep from zero. */
const clearance = (min: number, max: number) => Math.max(min, 0 - max, 0)

/** Each field at the four upright edges of a cell, at the height of one layer. */
const edges = new Int32Array(4 * FIELDS)
const alongZ = (north: number, dz: number) => (Math.imul(edges[north], WIDE - dz) + Math.imul(edges[north + 2], dz)) | 0

/** Winding tunnels and large caverns, wherever the land may be. */
export function createCaves(seed: number, roughness: Roughness) {
  const noise = createNoise3D(new Random(hashText('caves', seed)).next)

  /** The samples of one column. `contains` borrows its first cell. */
  const lattice = new Int32Array((CAVE_TOP / HIGH + 1) * ACROSS * ACROSS * FIELDS)

  function sample(x: number, y: number, z: number, at: number) {
    lattice[at] = SAMPLE_SCALE * noise(x / 88, y / 52, z / 88)
    lattice[at + 1] = SAMPLE_SCALE * noise(x / 88 + 100.5, y / 52 + 100.5, z / 88)
    // Caverns grow rarer towards the surface, and close above the floor of the world.
    const threshold = 0.56 + 0.55 * smoothstep(30, CAVERN_TOP, y) + 0.4 * (1 - smoothstep(2, 12, y))
    lattice[at + CAVERN] = SAMPLE_SCALE * (y >= CAVERN_TOP ? -1 : noise(x / 130, y / 46 + 200.5, z / 130) - threshold)
  }

  /** For one layer of a cell, a bit along x for each hollow block, by z. */
  const rows = new Uint8Array(WIDE)

  /** Fills `rows` for the layer of the cell at `at` that starts at x, y, z. Fields step along by addition alone. */
  function scanLayer(at: number, x: number, y: number, z: number) {
    const dy = y & (HIGH - 1)
    for (let i = 0; i < edges.length; i++) {
      const low = at + CORNERS[i & 3] + (i >> 2)
      edges[i] = Math.imul(lattice[low], HIGH - dy) + Math.imul(lattice[low + ALONG_Y], dy)
    }
    const rough = roughness.table
    for (let dz = 0; dz < WIDE; dz++) {
      const westA = alongZ(0, dz)
      const westB = alongZ(4, dz)
      const westCavern = alongZ(8, dz)
      const stepA = (alongZ(1, dz) - westA) | 0
      const stepB = (alongZ(5, dz) - westB) | 0
      const stepCavern = (alongZ(9, dz) - westCavern) | 0
      let a = Math.imul(westA, WIDE)
      let b = Math.imul(westB, WIDE)
      let cavern = Math.imul(westCavern, WIDE)
      const first = cellIndex(x, y, z + dz)
      let bits = 0
      for (let dx = 0; dx < WIDE; dx++) {
        const bump = rough[first + dx]
        const width = (TUNNEL_WIDTH + bump) | 0
        // The sign bit says whether either is inside, with no branch to mispredict.
        const outside = (0 - cavern - bump - bump) | (Math.imul(a, a) + Math.imul(b, b) - Math.imul(width, width))
        bits |= (outside >>> 31) << dx
        a = (a + stepA) | 0
        b = (b + stepB) | 0
        cavern = (cavern + stepCavern) | 0
      }
      rows[dz] = bits
    }
  }

  /** A blend lies between its corners, so most cells are ruled out whole. */
  function isSolidCell(at: number) {
    let minA = lattice[at]
    let maxA = minA
    let minB = lattice[at + 1]
    let maxB = minB
    let cavern = lattice[at + CAVERN]
    for (let i = 1; i < 8; i++) {
      const corner = at + CORNERS[i]
      minA = Math.min(minA, lattice[corner])
      maxA = Math.max(maxA, lattice[corner])
      minB = Math.min(minB, lattice[corner + 1])
      maxB = Math.max(maxB, lattice[corner + 1])
      cavern = Math.max(cavern, lattice[corner + CAVERN])
    }
    const scale = BLENDED_SCALE / SAMPLE_SCALE
    const [a, b, widest] = [clearance(minA, maxA) * scale, clearance(minB, maxB) * scale, TUNNEL_WIDTH + MAX_ROUGHNESS]
    return cavern * scale + 2 * MAX_ROUGHNESS <= 0 && a * a + b * b >= widest * widest
  }

  return {
    contains(x: number, y: number, z: number) {
      if (y >= CAVE_TOP) return false
      for (let i = 0; i < 8; i++)
        sample(
          (x & -WIDE) + (i & 1) * WIDE,
          (y & -HIGH) + (i >> 2) * HIGH,
          (z & -WIDE) + ((i >> 1) & 1) * WIDE,
          CORNERS[i],
        )
      scanLayer(0, x & -WIDE, y, z & -WIDE)
      return ((rows[z & (WIDE - 1)] >> (x & (WIDE - 1))) & 1) === 1
    },

    /** Visits every block of a column that lies in a cave, between about these heights. */
    eachIn(left: number, north: number, bottom: number, top: number, visit: (x: number, y: number, z: number) => void) {
      const [lowest, highest] = [bottom & -HIGH, Math.min(top, CAVE_TOP - 1) & -HIGH]
      const indexOf = (dx: number, y: number, dz: number) =>
        (y / HIGH) * ALONG_Y + (dz / WIDE) * ALONG_Z + (dx / WIDE) * FIELDS
      for (let y = lowest; y <= highest + HIGH; y += HIGH)
        for (let dz = 0; dz <= SECTION_SIZE; dz += WIDE)
          for (let dx = 0; dx <= SECTION_SIZE; dx += WIDE) sample(left + dx, y, north + dz, indexOf(dx, y, dz))

      for (let y = lowest; y <= highest; y += HIGH)
        for (let dz = 0; dz < SECTION_SIZE; dz += WIDE)
          for (let dx = 0; dx < SECTION_SIZE; dx += WIDE) {
            const at = indexOf(dx, y, dz)
            if (isSolidCell(at)) continue
            for (let layer = y; layer < y + HIGH; layer++) {
              scanLayer(at, left + dx, layer, north + dz)
              for (let row = 0; row < WIDE; row++)
                for (let bits = rows[row]; bits !== 0; bits &= bits - 1)
                  visit(left + dx + lowestBit(bits), layer, north + dz + row)
            }
          }
    },
  }
}
