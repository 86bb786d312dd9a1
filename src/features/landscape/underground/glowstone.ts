import { AIR } from '../../../world/blocks/BlockRegistry'
import { SECTION_SIZE } from '../../../world/coords'
import type { ColumnCanvas } from '../../../world/generation/ColumnCanvas'
import { hashPlace, hashText, Random } from '../../../world/generation/random'
import type { TerrainContext } from '../../../world/generation/terrain'
import type { Land } from '../land'

const GLOWSTONE_TRIES = 2
/** Pockets hang at least this far below the ground, and have this much room under them. */
const DEPTH = 14
const HEADROOM = 4

/** Pockets of glowstone in the roofs of caves. Each is small enough to be kept inside its column. */
export function createGlowstone({ seed, state }: TerrainContext, land: Land) {
  const ownSeed = hashText('glowstone', seed)
  const glowstone = state('glowstone')

  return (column: ColumnCanvas) => {
    const random = new Random(hashPlace(ownSeed, column.x, column.z))
    for (let i = 0; i < GLOWSTONE_TRIES; i++) {
      const [x, z] = [column.x + random.int(1, SECTION_SIZE - 2), column.z + random.int(1, SECTION_SIZE - 2)]
      const isRoof = (y: number) =>
        column.get(x, y + 1, z) !== AIR &&
        [...Array(HEADROOM).keys()].every((down) => column.get(x, y - down, z) === AIR)
      let y = Math.min(land.siteAt(x, z).height - DEPTH, 56)
      while (y > 0 && (column.get(x, y, z) !== AIR || !isRoof(y))) y--
      if (y <= 0) continue
      for (let cell = 0; cell < 9; cell++) {
        const [bx, bz] = [x + (cell % 3) - 1, z + Math.floor(cell / 3) - 1]
        const length = cell === 4 ? 3 : random.int(0, cell % 2 ? 2 : 1)
        for (let down = 0; down < length; down++) column.set(bx, y + 1 - down, bz, glowstone)
      }
    }
  }
}
