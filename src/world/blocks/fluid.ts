import type { BlockRegistry } from './BlockRegistry'
import { FLUID } from './kinds'

/** How a fluid moves what is in it, and looks from within. Speeds are in blocks a tick. */
export interface FluidDefinition {
  /** The share of a swimmer's speed that is kept each tick. */
  drag: number
  /** The same along the ground, while sprinting. */
  sprintDrag: number
  /** The downward speed that a swimmer gains each tick. */
  gravity: number
  /** The speed that its current adds each tick. */
  push: number
  /** The fog within it: its colour as `0xRRGGBB`, the distance at which it hides all, and whether it needs no daylight. */
  fog: { colour: number; reach: number; glows?: boolean }
}

/** For a fluid that gives no definition. */
export const WATERY: FluidDefinition = {
  drag: 0.8,
  sprintDrag: 0.9,
  gravity: 0.005,
  push: 0.014,
  fog: { colour: 0x1f5c9e, reach: 40 },
}

/** A fluid's `level` property is 0 at a source, 1 to 7 as it runs thinner, and this or more where it falls. */
export const FALLING = 8
/** The amount in a source, and in a falling cell. */
export const FULL_AMOUNT = 8
/** An amount is the height of the surface, in these parts of a block. */
export const AMOUNTS_PER_BLOCK = 9

const amountAtLevel = (level: number) => (level < FALLING ? FULL_AMOUNT - level : FULL_AMOUNT)

/** For each state, how much fluid it holds: 0 if it is no fluid. */
export const compileFluidAmounts = ({ states }: BlockRegistry, kinds: Uint8Array) =>
  kinds.map((kind, id) => (kind === FLUID ? amountAtLevel(Number(states[id].properties.level ?? 0)) : 0))
