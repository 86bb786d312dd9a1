import type { BlockRegistry } from './BlockRegistry'
import type { BlockState } from './definition'
import { shapeOf } from './shapes'

/** How light and the mesher treat a state. Each kind but `EMPTY` has bit rows in an `Occupancy`. */
export const OPAQUE = 0
export const CLEAR = 1
export const FLUID = 2
export const MODEL = 3
export const EMPTY = 4

export function kindOf(state: BlockState) {
  const shape = shapeOf(state)
  if (shape === 'cube') return (state.block.pass ?? 'opaque') === 'opaque' ? OPAQUE : CLEAR
  return shape === 'fluid' ? FLUID : shape === 'none' ? EMPTY : MODEL
}

export const compileKinds = (registry: BlockRegistry) => Uint8Array.from(registry.states, kindOf)
