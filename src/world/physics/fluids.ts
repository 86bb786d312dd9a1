import type { Box } from '../blocks/definition'
import { FLUID } from '../blocks/kinds'
import type { BlockView } from '../BlockView'
import type { Vec3 } from '../coords'
import { FLUID_DROP } from '../mesh/quadFormat'
import { eachCellIn } from './collision'

/** The height of the fluid in a cell, or -Infinity if it holds none. */
function surfaceIn(world: BlockView, x: number, y: number, z: number) {
  const { kinds } = world.content
  if (kinds[world.getState(x, y, z)] !== FLUID) return -Infinity
  return kinds[world.getState(x, y + 1, z)] === FLUID ? y + 1 : y + 1 - FLUID_DROP
}

/** How deep the bottom of a box lies in fluid. */
export function depthInFluid(world: BlockView, box: Box) {
  let depth = 0
  eachCellIn(box, (x, y, z) => (depth = Math.max(depth, surfaceIn(world, x, y, z) - box[1])))
  return depth
}

export const isInFluid = (world: BlockView, { x, y, z }: Vec3) =>
  y < surfaceIn(world, Math.floor(x), Math.floor(y), Math.floor(z))
