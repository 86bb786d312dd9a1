export const SPECIES = ['oak', 'birch', 'spruce', 'jungle', 'acacia', 'dark_oak'] as const
export type Species = (typeof SPECIES)[number]
