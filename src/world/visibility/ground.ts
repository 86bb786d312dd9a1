import { SECTION_SIZE, WORLD_HEIGHT } from '../coords'
import { lowestBit } from '../math'
import { ALL_CELLS, NO_CELLS } from '../Occupancy'

/** The ground is measured in plots of this many blocks along x and z. A column's are numbered `z * PLOTS + x`. */
export const PLOT_SIZE = 4
export const PLOTS = SECTION_SIZE / PLOT_SIZE

/** For each plot of a section, a bit for each layer that is opaque all over. One number stands for all plots. */
export type SolidLayers = Int32Array | number

/** A roof or a tree's crown hides less than the ground below it. */
const THINNEST = 4

export function findSolidLayers(opaque: Int32Array): SolidLayers {
  if (opaque === NO_CELLS || opaque === ALL_CELLS) return opaque[0]
  const layers = new Int32Array(PLOTS * PLOTS)
  for (let y = 0, row = 0; y < SECTION_SIZE; y++)
    for (let z = 0; z < PLOTS; z++, row += PLOT_SIZE) {
      const cells = opaque[row] & opaque[row + 1] & opaque[row + 2] & opaque[row + 3]
      const pairs = cells & (cells >>> 1)
      for (let plots = pairs & (pairs >>> 2) & 0x11111111; plots !== 0; plots &= plots - 1)
        layers[z * PLOTS + (lowestBit(plots) >> 2)] |= 1 << y
    }
  return layers
}

/** For each plot of a column, the bottom and the top of its highest thick slab. They are equal if there is none. */
export function groundOf(sections: readonly ({ solidLayers: SolidLayers } | undefined)[]) {
  const ground = new Uint16Array(PLOTS * PLOTS * 2)
  for (let plot = 0; plot < PLOTS * PLOTS; plot++) {
    let top = WORLD_HEIGHT
    let bottom = top
    while (bottom > 0) {
      const all = sections[(bottom - 1) >> 5]?.solidLayers ?? 0
      const left = ((bottom - 1) & 31) + 1
      const below = (typeof all === 'number' ? all : all[plot]) << (SECTION_SIZE - left)
      if (below < 0) bottom -= Math.clz32(~below)
      else if (top - bottom >= THINNEST) break
      else top = bottom -= Math.min(Math.clz32(below), left)
    }
    ground[plot * 2] = bottom
    ground[plot * 2 + 1] = top
  }
  return ground
}
