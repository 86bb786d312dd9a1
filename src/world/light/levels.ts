import { SECTION_CELLS } from '../coords'

/*
 * A cell's light is four levels from 0 to 15.
 *
 *   stored, 16 bits   ssss bbbb gggg rrrr                       (sky, blue, green, red)
 *   spread, 32 bits   ....ssss ....gggg ....bbbb ....rrrr
 *
 * The spread form leaves room above each level, so one integer operation works on all four.
 */
export const MAX_LEVEL = 15
export const SKY_SHIFT = 12
export const FULL_SKY = MAX_LEVEL << SKY_SHIFT
export const SPREAD_LEVELS = 0x0f0f0f0f
const SPREAD_ONES = 0x01010101
const SPREAD_GUARDS = 0x10101010

export const packLight = (red: number, green: number, blue: number, sky = 0) =>
  red | (green << 4) | (blue << 8) | (sky << SKY_SHIFT)

export const unpackLight = (light: number) => ({
  red: light & MAX_LEVEL,
  green: (light >> 4) & MAX_LEVEL,
  blue: (light >> 8) & MAX_LEVEL,
  sky: light >> SKY_SHIFT,
})

export const spread = (stored: number) => (stored | (stored << 12)) & SPREAD_LEVELS
export const unspread = (levels: number) => (levels | (levels >>> 12)) & 0xffff

/** Fifteen in each lane whose guard bit has survived a subtraction. */
const survivors = (difference: number) => Math.imul((difference & SPREAD_GUARDS) >>> 4, MAX_LEVEL)

/** Takes `loss` from each spread level, stopping at zero. */
export function dim(levels: number, loss: number) {
  const difference = (levels | SPREAD_GUARDS) - Math.imul(loss, SPREAD_ONES)
  return difference & survivors(difference)
}

/** A guard bit for each of the spread levels `a` that is greater than its fellow in `b`. */
export const excess = (a: number, b: number) => ~((b | SPREAD_GUARDS) - a) & SPREAD_GUARDS

export const exceeds = (a: number, b: number) => excess(a, b) !== 0

/** The greater of each pair of spread levels. */
export function brightest(a: number, b: number) {
  const fromA = survivors((a | SPREAD_GUARDS) - b)
  return (a & fromA) | (b & ~fromA)
}

/** Shared by every section that is wholly dark, or wholly under open sky. Never written. */
export const ALL_DARK = new Uint16Array(SECTION_CELLS)
export const ALL_SKY = new Uint16Array(SECTION_CELLS).fill(FULL_SKY)
