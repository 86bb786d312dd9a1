import type { Box } from '../blocks/definition'
import { AMOUNTS_PER_BLOCK, FULL_AMOUNT, WATERY, type FluidDefinition } from '../blocks/fluid'
import type { BlockView } from '../BlockView'
import type { Vec3 } from '../coords'
import { EAST, FACE_X, FACE_Z, NORTH, SOUTH, WEST } from '../faces'
import { eachCellIn } from './collision'

/** In a shallower fluid than this, the current has less of a hold. */
const FULL_GRIP_DEPTH = 0.4

const amountIn = (world: BlockView, x: number, y: number, z: number) =>
  world.content.fluidAmounts[world.getState(x, y, z)]

const fluidIn = (world: BlockView, x: number, y: number, z: number) =>
  world.content.blocks.states[world.getState(x, y, z)].block.fluid ?? WATERY

/** The height of the fluid in a cell, or -Infinity if it holds none. */
function surfaceIn(world: BlockView, x: number, y: number, z: number) {
  const amount = amountIn(world, x, y, z)
  if (amount === 0) return -Infinity
  return amountIn(world, x, y + 1, z) > 0 ? y + 1 : y + amount / AMOUNTS_PER_BLOCK
}

/** Calls `visit` for each cell whose fluid reaches into a box, with the height of its surface over the box's bottom. */
function eachWetCell(world: BlockView, box: Box, visit: (depth: number, x: number, y: number, z: number) => void) {
  eachCellIn(box, (x, y, z) => {
    const depth = surfaceIn(world, x, y, z) - box[1]
    if (depth > 0) visit(depth, x, y, z)
  })
}

/** How deep the bottom of a box lies in fluid. */
export function depthInFluid(world: BlockView, box: Box) {
  let deepest = 0
  eachWetCell(world, box, (depth) => (deepest = Math.max(deepest, depth)))
  return deepest
}

/** The thickest fluid that a box is in. */
export function fluidAround(world: BlockView, box: Box) {
  let thickest: FluidDefinition | undefined
  eachWetCell(world, box, (_, x, y, z) => {
    const fluid = fluidIn(world, x, y, z)
    if (!thickest || fluid.drag < thickest.drag) thickest = fluid
  })
  return thickest
}

/** The fluid that a point lies in. */
export function fluidAt(world: BlockView, point: Vec3) {
  const [x, y, z] = [point.x, point.y, point.z].map(Math.floor)
  return point.y < surfaceIn(world, x, y, z) ? fluidIn(world, x, y, z) : undefined
}

/** The way that the fluid in a cell runs: to where there is less of it, and over edges. Its length is 1 or 0. */
function flowIn(world: BlockView, x: number, y: number, z: number) {
  const own = amountIn(world, x, y, z)
  const flow = { x: 0, z: 0 }
  for (const face of [EAST, WEST, SOUTH, NORTH]) {
    const [nextX, nextZ] = [x + FACE_X[face], z + FACE_Z[face]]
    const [beside, below] = [amountIn(world, nextX, y, nextZ), amountIn(world, nextX, y - 1, nextZ)]
    const isEdge = below > 0 && world.content.shapes.collision(world.getState(nextX, y, nextZ)).length === 0
    const fall = beside > 0 ? own - beside : isEdge ? own + FULL_AMOUNT - below : 0
    flow.x += FACE_X[face] * fall
    flow.z += FACE_Z[face] * fall
  }
  const length = Math.sqrt(flow.x ** 2 + flow.z ** 2) || 1
  return { x: flow.x / length, z: flow.z / length }
}

/** The speed along the ground that currents add to a body in one tick. */
export function currentOn(world: BlockView, box: Box) {
  const sum = { x: 0, z: 0 }
  let cells = 0
  eachWetCell(world, box, (depth, x, y, z) => {
    const flow = flowIn(world, x, y, z)
    const strength = fluidIn(world, x, y, z).push * Math.min(1, depth / FULL_GRIP_DEPTH)
    sum.x += flow.x * strength
    sum.z += flow.z * strength
    cells++
  })
  return cells > 0 ? { x: sum.x / cells, z: sum.z / cells } : sum
}
