import { clamp, lerp } from '../../world/math'

type Rgb = [red: number, green: number, blue: number]

/** Sixteen ramps, each from its shadow through its own colour to its highlight. */
const RAMPS = [
  [0x000000, 0x747474, 0xffffff], // grey
  [0x05060e, 0x5a6484, 0xdce6f8], // slate
  [0x0c0806, 0x857662, 0xfff4dc], // stone in the sun
  [0x120804, 0x7c5230, 0xecc898], // earth
  [0x1c1204, 0xb89c58, 0xfff8c4], // sand
  [0x200a00, 0xd87418, 0xffe078], // flame
  [0x180204, 0xac2c24, 0xffb09c], // brick
  [0x140814, 0x98687c, 0xffd4c4], // dusk
  [0x0c0418, 0x8440ac, 0xffb4e8], // violet
  [0x04061c, 0x30408c, 0xb0b4f0], // night
  [0x081c48, 0x4c88dc, 0xd4ecff], // sky
  [0x020e1c, 0x286c9c, 0xa4d8ec], // water
  [0x02100e, 0x2c7c6c, 0xb4f4dc], // shallows
  [0x020c06, 0x347030, 0xb4e498], // leaves
  [0x081402, 0x5c9c30, 0xdcf888], // grass
  [0x0e1004, 0x747c38, 0xf4ec68], // moss
]
const SHADES = 16
/** The table of nearest colours has this many entries a side. */
export const TABLE_SIZE = 32

const channelsOf = (hex: number) => [hex >> 16, (hex >> 8) & 255, hex & 255]

const PALETTE = RAMPS.flatMap((stops) =>
  Array.from({ length: SHADES }, (_, shade) => {
    const place = (shade / (SHADES - 1)) * 2
    const from = clamp(Math.floor(place), 0, 1)
    const [dark, light] = [stops[from], stops[from + 1]].map(channelsOf)
    return dark.map((value, channel) => Math.round(lerp(value, light[channel], place - from))) as Rgb
  }),
)

/** The eye minds an error in green most. */
function nearestTo(red: number, green: number, blue: number) {
  let [nearest, least] = [PALETTE[0], Infinity]
  for (const colour of PALETTE) {
    const error = 3 * (colour[0] - red) ** 2 + 4 * (colour[1] - green) ** 2 + 2 * (colour[2] - blue) ** 2
    if (error >= least) continue
    least = error
    nearest = colour
  }
  return nearest
}

/** For each colour, with red changing fastest, the nearest of the palette as RGBA. */
export function tableOfNearest() {
  const table = new Uint8Array(TABLE_SIZE ** 3 * 4).fill(255)
  const level = (index: number) => ((Math.floor(index) % TABLE_SIZE) * 255) / (TABLE_SIZE - 1)
  for (let i = 0; i < TABLE_SIZE ** 3; i++)
    table.set(nearestTo(level(i), level(i / TABLE_SIZE), level(i / TABLE_SIZE ** 2)), i * 4)
  return table
}
