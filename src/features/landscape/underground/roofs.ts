import { AIR } from '../../../world/blocks/BlockRegistry'
import { SECTION_SIZE } from '../../../world/coords'
import type { ColumnCanvas } from '../../../world/generation/ColumnCanvas'
import { hashPlace, hashText, Random } from '../../../world/generation/random'
import type { TerrainContext } from '../../../world/generation/terrain'
import type { Land } from '../land'

/** Clusters hang at least this far below the ground, and have this much room under them. */
const DEPTH = 14
const HEADROOM = 4
const HIGHEST = 56

/** Pockets of glowstone and nests of cobwebs in the roofs of caves. Each is small enough to stay inside its column. */
export function createRoofs({ seed, state }: TerrainContext, land: Land) {
  const ownSeed = hashText('roofs', seed)
  // One try a column for each. Glowstone starts within the rock, and webs only fill air.
  const glowstone = { block: state('glowstone'), isEmbedded: true }
  const clusters = [glowstone, glowstone, { block: state('cobweb'), isEmbedded: false }]

  /** The height of the air just under the first roof at x, z, or 0. */
  function roofAt(column: ColumnCanvas, x: number, z: number) {
    let air = 0
    for (let y = Math.min(land.siteAt(x, z).height - DEPTH, HIGHEST); y > 0; y--) {
      air = column.get(x, y, z) === AIR ? air + 1 : 0
      if (air === HEADROOM && column.get(x, y + air, z) !== AIR) return y + air - 1
    }
    return 0
  }

  return (column: ColumnCanvas) => {
    const random = new Random(hashPlace(ownSeed, column.x, column.z))
    for (const { block, isEmbedded } of clusters) {
      const [x, z] = [column.x + random.int(1, SECTION_SIZE - 2), column.z + random.int(1, SECTION_SIZE - 2)]
      const top = roofAt(column, x, z)
      for (let cell = 0; top > 0 && cell < 9; cell++) {
        const [bx, bz] = [x + (cell % 3) - 1, z + Math.floor(cell / 3) - 1]
        const length = cell === 4 ? 3 : random.int(0, cell % 2 ? 2 : 1)
        for (let y = top + +isEmbedded, left = length; left > 0; y--, left--)
          if (isEmbedded || column.get(bx, y, bz) === AIR) column.set(bx, y, bz, block)
      }
    }
  }
}
