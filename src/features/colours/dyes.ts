/** The sixteen dyes, in the order of the block picker. */
export const DYE_COLOURS = {
  white: 0xe9ebe8,
  light_gray: 0x9d9e9a,
  gray: 0x50555c,
  black: 0x212229,
  brown: 0x784d30,
  red: 0xb8352f,
  orange: 0xea7f26,
  yellow: 0xf2c53a,
  lime: 0x7fbf35,
  green: 0x4c7a2c,
  cyan: 0x21929a,
  light_blue: 0x56b0e0,
  blue: 0x3a51b0,
  purple: 0x7d3cb0,
  magenta: 0xc250b4,
  pink: 0xee96b2,
}

export type Dye = keyof typeof DYE_COLOURS

export const DYES = Object.keys(DYE_COLOURS) as Dye[]
