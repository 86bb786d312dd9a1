import { CLEAR, FLUID, MODEL, OPAQUE } from '../blocks/kinds'
import { COLUMN_SECTIONS, SECTION_CELLS, SECTION_SIZE, WORLD_HEIGHT } from '../coords'
import { DOWN, UP } from '../faces'
import { lowestBit } from '../math'
import { isVacant } from '../Occupancy'
import type { VoxelColumn } from '../VoxelGrid'
import { ALL_DARK, ALL_SKY, FULL_SKY } from './levels'
import type { LightTables } from './LightTables'
import { spotAt } from './LightWindow'

const LIDS = (1 << UP) | (1 << DOWN)

/** For each z, a bit for each x where the sun still shines straight down. */
const sunlit = new Int32Array(SECTION_SIZE)
/** Cells of the current layer that the sun misses but that can take light, with an empty row at both ends. */
const shaded = new Int32Array(SECTION_SIZE + 2)

/**
 * The light of a column from sun that falls straight down, found a row of 32 cells at a time.
 * `seeds` are the spots from which it may spread further, and `sources` those that make their own sky light.
 */
export function castSunbeams(column: VoxelColumn, { filter, closedFaces }: LightTables) {
  const light: Uint16Array[] = new Array(COLUMN_SECTIONS).fill(ALL_DARK)
  const seeds: number[] = []
  const sources: number[] = []
  sunlit.fill(-1)

  let sy = COLUMN_SECTIONS - 1
  while (sy >= 0 && isVacant(column.occupancy[sy])) light[sy--] = ALL_SKY

  for (let anySun = -1; sy >= 0 && anySun !== 0; sy--) {
    const section = column.sections[sy]
    const { [OPAQUE]: opaque, [CLEAR]: clear, [FLUID]: fluid, [MODEL]: model } = column.occupancy[sy]
    const cells = (light[sy] = new Uint16Array(SECTION_CELLS))

    for (let layer = SECTION_SIZE - 1; layer >= 0 && anySun !== 0; layer--) {
      const y = sy * SECTION_SIZE + layer
      let allSun = -1
      anySun = 0
      for (let z = 0, row = layer * SECTION_SIZE; z < SECTION_SIZE; z++, row++) {
        let sun = sunlit[z] & ~opaque[row]
        for (let doubtful = sun & (clear[row] | fluid[row] | model[row]); doubtful; doubtful &= doubtful - 1) {
          const x = lowestBit(doubtful)
          const state = section.get(row * SECTION_SIZE + x)
          if (filter[state] === 0 && !(closedFaces[state] & LIDS)) continue
          sun &= ~(1 << x)
          if (y === WORLD_HEIGHT - 1) sources.push(spotAt(x, y, z))
          else seeds.push(spotAt(x, y + 1, z))
        }
        sunlit[z] = sun
        shaded[z + 1] = ~sun & ~opaque[row]
        anySun |= sun
        allSun &= sun
      }

      const first = layer * SECTION_SIZE ** 2
      if (allSun === -1) {
        cells.fill(FULL_SKY, first, first + SECTION_SIZE ** 2)
        continue
      }
      for (let z = 0; z < SECTION_SIZE; z++) {
        for (let sun = sunlit[z]; sun; sun &= sun - 1) cells[first + z * SECTION_SIZE + lowestBit(sun)] = FULL_SKY
        const besideShade = shaded[z] | shaded[z + 2] | (shaded[z + 1] << 1) | (shaded[z + 1] >>> 1)
        for (let edge = sunlit[z] & besideShade; edge; edge &= edge - 1) seeds.push(spotAt(lowestBit(edge), y, z))
      }
    }
  }
  return { light, seeds, sources }
}
