/** The numbers of a furnace's own slots. */
export const INPUT = 0
export const FUEL = 1
export const OUTPUT = 2
