import { SECTION_CELLS } from '../coords'
import type { VoxelColumn } from '../VoxelGrid'
import { ALL_DARK, ALL_SKY } from './levels'

/** Light comes and goes all the time as terrain streams in, and fresh memory costs more than filling it does. */
const spare: Uint16Array[] = []
const MAX_SPARE = 64

/** The light of one section, with the same stored value in every cell. */
export const allocateLight = (value: number) => (spare.pop() ?? new Uint16Array(SECTION_CELLS)).fill(value)

export function dropLight(column: VoxelColumn) {
  for (const light of column.light ?? [])
    if (light !== ALL_DARK && light !== ALL_SKY && spare.length < MAX_SPARE) spare.push(light)
  column.light = null
}
