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

/** Whether there can be any cave where the two fields of tunnels keep this clear of zero, and caverns get this high. */
const mayBeHollow = (a: number, b: number, cavern: number) =>
  cavern + 2 * MAX_ROUGHNESS > 0 || a * a + b * b < (TUNNEL_WIDTH + MAX_ROUGHNESS) * (TUNNEL_WIDTH + MAX_ROUGHNESS)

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

  /** A field on a cell's edge that runs along x, blended along z and y. */
  function blend(at: number, dy: number, dz: number) {
    const low = Math.imul(lattice[at], WIDE - dz) + Math.imul(lattice[at + ALONG_Z], dz)
    const high = Math.imul(lattice[at + ALONG_Y], WIDE - dz) + Math.imul(lattice[at + ALONG_Y + ALONG_Z], dz)
    return (Math.imul(low, HIGH - dy) + Math.imul(high, dy)) | 0
  }

  /** A bit for each hollow block in one row of the cell at `at`. The row starts at x, y, z. */
  function hollowsInRow(at: number, x: number, y: number, z: number) {
    const dy = y & (HIGH - 1)
    const dz = z & (WIDE - 1)
    const westA = blend(at, dy, dz)
    const westB = blend(at + 1, dy, dz)
    const westCavern = blend(at + CAVERN, dy, dz)
    const eastA = blend(at + FIELDS, dy, dz)
    const eastB = blend(at + FIELDS + 1, dy, dz)
    const eastCavern = blend(at + FIELDS + CAVERN, dy, dz)
    const clearA = clearance(Math.min(westA, eastA), Math.max(westA, eastA))
    const clearB = clearance(Math.min(westB, eastB), Math.max(westB, eastB))
    if (!mayBeHollow(clearA * WIDE, clearB * WIDE, Math.max(westCavern, eastCavern) * WIDE)) return 0

    let a = westA * WIDE
    let b = westB * WIDE
    let cavern = westCavern * WIDE

    const rough = roughness.table
    const first = cellIndex(x, y, z)
    let bits = 0
    for (let dx = 0; dx < WIDE; dx++, a += eastA - westA, b += eastB - westB, cavern += eastCavern - westCavern) {
      const width = TUNNEL_WIDTH + rough[first + dx]
      // The sign bit says whether either is inside, with no branch to mispredict.
      const outside =
        (0 - cavern - 2 * rough[first + dx]) | (Math.imul(a, a) + Math.imul(b, b) - Math.imul(width, width))
      bits |= (outside >>> 31) << dx
    }
    return bits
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
    return !mayBeHollow(clearance(minA, maxA) * scale, clearance(minB, maxB) * scale, cavern * scale)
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
      return ((hollowsInRow(0, x & -WIDE, y, z) >> (x & (WIDE - 1))) & 1) === 1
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
            for (let rowY = y; rowY < y + HIGH; rowY++)
              for (let rowZ = north + dz; rowZ < north + dz + WIDE; rowZ++)
                for (let bits = hollowsInRow(at, left + dx, rowY, rowZ); bits !== 0; bits &= bits - 1)
                  visit(left + dx + lowestBit(bits), rowY, rowZ)
          }
    },
  }
}
