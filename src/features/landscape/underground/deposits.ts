import { SECTION_SIZE } from '../../../world/coords'
import type { ColumnCanvas } from '../../../world/generation/ColumnCanvas'
import { hashPlace, hashText } from '../../../world/generation/random'
import type { TerrainContext } from '../../../world/generation/terrain'
import type { Biome, Land } from '../land'

export interface GroundRange {
  lowest: number
  highest: number
}

interface Deposit {
  block: string
  /** How many a column has. Those that fall above the ground come to nothing. */
  count: number
  /** Its middle lies between these heights, most often half way. */
  heights: readonly [number, number]
  radius: number
  biome?: Biome
}

/** Later ones do not replace earlier ones. A name that ends in `_ore` has a deepslate form. */
const DEPOSITS: readonly Deposit[] = [
  { block: 'diamond_ore', count: 5, heights: [0, 18], radius: 1.25 },
  { block: 'redstone_ore', count: 12, heights: [0, 22], radius: 1.4 },
  { block: 'lapis_ore', count: 5, heights: [6, 40], radius: 1.35 },
  { block: 'gold_ore', count: 8, heights: [2, 38], radius: 1.4 },
  { block: 'gold_ore', count: 14, heights: [36, 90], radius: 1.4, biome: 'badlands' },
  { block: 'emerald_ore', count: 22, heights: [40, 200], radius: 0.9, biome: 'mountains' },
  { block: 'iron_ore', count: 40, heights: [2, 76], radius: 1.45 },
  { block: 'iron_ore', count: 24, heights: [72, 210], radius: 1.45 },
  { block: 'copper_ore', count: 16, heights: [24, 84], radius: 1.7 },
  { block: 'coal_ore', count: 30, heights: [20, 90], radius: 1.9 },
  { block: 'coal_ore', count: 26, heights: [70, 210], radius: 1.9 },
  { block: 'granite', count: 2, heights: [16, 84], radius: 5 },
  { block: 'diorite', count: 2, heights: [16, 84], radius: 4.5 },
  { block: 'andesite', count: 2, heights: [16, 100], radius: 5 },
  { block: 'tuff', count: 1, heights: [4, 24], radius: 4.5 },
  { block: 'gravel', count: 2, heights: [10, 70], radius: 3.5 },
  { block: 'dirt', count: 1, heights: [34, 76], radius: 3.5 },
  { block: 'clay', count: 1, heights: [24, 60], radius: 3 },
]

/** Deposits keep this far below the ground, whose own block the land has chosen, unless they are ore in bare rock. */
const COVER = 3

/** Veins of ore and pockets of other rock. Those of the columns around reach in, so none ends at a border. */
export function createDeposits({ seed, state }: TerrainContext, land: Land) {
  const [stone, deepslate] = [state('stone'), state('deepslate')]
  const deposits = DEPOSITS.map((deposit, i) => {
    const isOre = deposit.block.endsWith('_ore')
    const inStone = state(deposit.block)
    const inDeepslate = isOre ? state(`deepslate_${deposit.block}`) : inStone
    return { ...deposit, seed: hashText(`deposit ${i}`, seed), inStone, inDeepslate, cover: isOre ? 1 : COVER }
  })

  let lowestGround = 0

  function place(
    column: ColumnCanvas,
    deposit: (typeof deposits)[number],
    x: number,
    y: number,
    z: number,
    shape: number,
  ) {
    // Stretched along one axis and off the grid, so that no two look alike.
    const radius = deposit.radius * (0.8 + ((shape & 15) / 15) * 0.4)
    const radiusX = radius * (shape & 16 ? 1.3 : 0.85)
    const radiusZ = radius * (shape & 16 ? 0.85 : 1.3)
    const radiusY = radius * 0.8
    x += ((shape >> 5) & 3) / 4
    y += ((shape >> 7) & 3) / 4
    z += ((shape >> 9) & 3) / 4
    const east = Math.min(Math.floor(x + radiusX), column.x + SECTION_SIZE - 1)
    const south = Math.min(Math.floor(z + radiusZ), column.z + SECTION_SIZE - 1)
    for (let bz = Math.max(Math.ceil(z - radiusZ), column.z) | 0; bz <= south; bz++)
      for (let bx = Math.max(Math.ceil(x - radiusX), column.x) | 0; bx <= east; bx++) {
        const left = 1 - ((bx - x) * (bx - x)) / (radiusX * radiusX) - ((bz - z) * (bz - z)) / (radiusZ * radiusZ)
        if (left <= 0) continue
        const half = radiusY * Math.sqrt(left) + ((hashPlace(shape, bx, bz) & 7) - 3.5) / 10
        let top = Math.floor(y + half)
        if (top > lowestGround - deposit.cover) top = Math.min(top, land.siteAt(bx, bz).height - deposit.cover)
        for (let by = Math.ceil(y - half) | 0; by <= top; by++) {
          const host = column.get(bx, by, bz)
          // Nothing is put over a gap, such as that under an overhang, since some of it could fall.
          if ((host === stone || host === deepslate) && column.get(bx, by - 1, bz))
            column.set(bx, by, bz, host === stone ? deposit.inStone : deposit.inDeepslate)
        }
      }
  }

  return (column: ColumnCanvas, { lowest, highest: highestGround }: GroundRange) => {
    lowestGround = lowest
    for (const deposit of deposits) {
      const { heights, count, biome } = deposit
      const reach = Math.ceil(deposit.radius * 1.6)
      const isNear = (offset: number) => offset >= -reach && offset < SECTION_SIZE + reach
      if (heights[0] - reach > highestGround) continue
      for (let north = column.z - SECTION_SIZE; north <= column.z + SECTION_SIZE; north += SECTION_SIZE)
        for (let left = column.x - SECTION_SIZE; left <= column.x + SECTION_SIZE; left += SECTION_SIZE)
          for (let i = 0; i < count; i++) {
            const roll = hashPlace(deposit.seed, left, i, north)
            const x = left + (roll & 31)
            const z = north + ((roll >> 5) & 31)
            if (!isNear(x - column.x) || !isNear(z - column.z)) continue
            const y =
              heights[0] + Math.floor(((((roll >> 10) & 255) + ((roll >> 18) & 255)) / 510) * (heights[1] - heights[0]))
            if (y - reach <= highestGround && (!biome || land.siteAt(x, z).biome === biome))
              place(column, deposit, x, y, z, hashPlace(roll, x, z))
          }
    }
  }
}
