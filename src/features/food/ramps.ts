import type { Colour, Ramp } from '../../render/art/colour'
import type { Palette } from '../../render/art/Tile'

/** Icons by the names of their items. */
export type Icons = Record<string, readonly [shape: string, palette: Palette]>

/** A ramp for the digits, and more colours for letters. */
export const mixed = (ramp: Ramp, letters: Record<string, Colour>): Palette =>
  Object.assign(Object.fromEntries(ramp.entries()), letters)

// Each starts with the colour of the outline.
export const GOLD: Ramp = [0x5a3410, 0xb0701a, 0xdc9c22, 0xf7c832, 0xffe866, 0xfffbd0]
export const CRUST: Ramp = [0x452212, 0x83471e, 0xad6a28, 0xcf8f3c, 0xe6b35c, 0xf8dd9a]
export const ROAST: Ramp = [0x3a1a10, 0x733618, 0x9c5220, 0xc2762e, 0xdf9f48, 0xf4cd80]
export const SEARED: Ramp = [0x24110e, 0x4a2317, 0x69351f, 0x874a2a, 0xa66739, 0xc68c54]
export const RED_MEAT: Ramp = [0x3f0f1c, 0x7f1c2c, 0xab2a34, 0xcf4242, 0xe86c5e, 0xf8a898]
export const PINK_MEAT: Ramp = [0x5c2232, 0xb0505e, 0xd66f78, 0xee9094, 0xf9b2ac, 0xffd8cc]
export const PALE_MEAT: Ramp = [0x5e3430, 0xb87c6e, 0xd99e8a, 0xeebca4, 0xf9d6c0, 0xffeede]
