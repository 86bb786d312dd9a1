/** How a fluid moves what is in it. */
export interface FluidDefinition {
  /** The share of a swimmer's speed that is kept each tick. */
  drag: number
}
