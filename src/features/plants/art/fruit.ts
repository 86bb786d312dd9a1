import type { ArtFeature } from '../../../render/art/Art'
import { rampAround, type Ramp } from '../../../render/art/colour'
import { inset, patches } from '../../../render/art/patterns'
import type { Tile } from '../../../render/art/Tile'
import { podSize } from '../fruit'

const PUMPKIN: Ramp = [0x8f4318, 0xbc5f18, 0xdc7e1e, 0xf09a2c, 0xfbb94c]
const MELON: Ramp = [0x27562e, 0x3a7430, 0x5c9634, 0x8cba44, 0xb8d468]
const STALK: Ramp = [0x3f3a22, 0x5f6230, 0x858a42]
const PODS = [0x7fa23c, 0xd0a040, 0xb45f26].map((colour) => rampAround(colour, 1.2))

/** 0 is the cut edge, and 1 and 2 are the hollow behind it. */
const FACE = `
  ..0......0..
  .010....010.
  01221..01221
  ............
  .....00.....
  .....12.....
  00........00
  .100.00.001.
  .1221221221.
  ..122.2221..`

const BEANS = `
  ......000...
  .....04330..
  .....03120..
  .000.03120..
  04330.0210..
  031220.00...
  0321210.000.
  .02210.04330
  ..000.031220
  ......02210.
  .......000..`

/** Which of `count` wedges around the middle of the tile a texel is in, with the part of the way across it. */
const wedge = (x: number, y: number, count: number) => (Math.atan2(y - 7.5, x - 7.5) / (2 * Math.PI) + 1) * count

function paintPumpkinSide(tile: Tile, lightness = 0) {
  const lobes = [1, 2.6, 2, 0.6, 2.6, 3.4, 2.6, 2, 0.6, 2.6, 3.4, 2.4, 0.6, 2.4, 2.2, 1]
  const bulge = (y: number) => (y === 0 ? -0.6 : y < 5 ? 0.4 : y < 12 ? 0 : (11 - y) * 0.35)
  const grain = patches(tile.random, 16, 4)
  tile.shade(PUMPKIN, (x, y) => lightness + lobes[x] + bulge(y) + grain(x, y) * 0.25)
}

function paintPumpkinTop(tile: Tile) {
  const dome = [1.8, 2.6, 3, 3, 2.8, 2, 1, 1]
  tile.shade(PUMPKIN, (x, y) => dome[inset(x, y)] - ((wedge(x, y, 8) + 0.6) % 1 < 0.24 ? 1.6 : 0))
  tile.sprite('.22. 2210 2110 .00.', STALK, 6, 6)
}

function paintMelonSide(tile: Tile) {
  const waver = patches(tile.random, 4, 8)
  const stripes = [0.6, 1, 3.2, 2.6]
  tile.shade(MELON, (x, y) => stripes[Math.round(x + 4 + waver(x, y) * 0.8) % 4] + (y < 4 ? 0.4 : y > 12 ? -0.6 : 0))
}

function paintMelonTop(tile: Tile) {
  tile.shade(MELON, (x, y) => (wedge(x, y, 12) % 1 < 0.5 && inset(x, y) < 6 ? 3.2 : 1.2))
  tile.sprite('21 10', STALK, 7, 7)
}

/** The side at the top left, the end beside it, and the stalk along the bottom. */
function paintPod(tile: Tile, ramp: Ramp, age: number) {
  const [width, height] = podSize(age)
  tile.shade(ramp, (x, y) => {
    if (x >= 8) return Math.min(x - 8, y, 7 + width - x, width - 1 - y) > 0 ? 3 : 2
    return (x % 2 === 1 ? 3 : 1.8) + (y === 1 ? 0.8 : y >= height - 2 ? -1 : 0)
  })
  tile.sprite('2221 1110', STALK, 0, 14)
}

export const fruitArt: ArtFeature = ({ texture }) => {
  texture('pumpkin_side', paintPumpkinSide)
  texture('pumpkin_top', paintPumpkinTop)
  const hollows = { carved_pumpkin: [0x24121a, 0x3d1c18, 0x552814], jack_o_lantern: [0x5c2812, 0xffd84a, 0xfff6b0] }
  for (const [name, hollow] of Object.entries(hollows))
    texture(name, (tile) => {
      paintPumpkinSide(tile, name === 'jack_o_lantern' ? -1.1 : 0)
      tile.sprite(FACE, hollow, 2, 3)
    })
  texture('melon_side', paintMelonSide)
  texture('melon_top', paintMelonTop)
  PODS.forEach((ramp, age) => texture(`cocoa_${age}`, (tile) => paintPod(tile, ramp, age)))
  texture('cocoa_beans', (tile) => tile.sprite(BEANS, [0x2e1a16, 0x54301f, 0x7a482a, 0x9c6438, 0xc48c54], 2, 2))
}
