import type { ArtFeature } from '../../../render/art/Art'
import type { Ramp } from '../../../render/art/colour'
import { inset } from '../../../render/art/patterns'
import type { Tile } from '../../../render/art/Tile'
import { drawPlant, type Drawing } from './drawPlant'

const STALK = { W: 0xf2e6cf, w: 0xc9b79c }

const DRAWINGS: Record<string, Drawing> = {
  brown_mushroom: {
    colours: { ...STALK, B: 0xcfa377, b: 0xa67850, s: 0x6f4c3a },
    grid: `
      ..BBBb....
      .BBBbbbb..
      BBbbbbbbs.
      .ssswsss..
      ...Ww..Bb.
      ...Ww.Bbbs
      ...Ww..w..`,
  },
  red_mushroom: {
    colours: { ...STALK, R: 0xf2594b, r: 0xd1302f, s: 0x92202e },
    grid: `
      ..RRRr..
      .RWRrrr.
      RRRrrWrs
      RrWrrrrs
      .ssssss.
      ...ww...
      ...Ww...
      ...Ww...`,
  },
  dead_bush: {
    colours: { T: 0xb98d55, t: 0x8f6438, s: 0x634228 },
    grid: `
      ......T.......
      ..T...t...T...
      ..t..Tt...t..T
      T.t...t..t..t.
      .tt...t.Tt.t..
      ..tt..tt.tt...
      ...t.T.t.s....
      TT.st..ts..TT.
      ..t.s.ts.tt...
      ...ttssss.....
      ......ss......
      ......ss......`,
  },
  lily_pad: {
    colours: { L: 0x689e48, l: 0x467f38, v: 0x356833, d: 0x244c30 },
    grid: `
      ....LLLLLL....
      ..LLllllllLl..
      .LlllllvllllL.
      .LlvlllvlllvL.
      LlllvllvllvllL
      Lllllvlvlvllld
      Lllllllvvlllld
      LlvvvvvL.ddddd
      Lllllvvl......
      Llllvlvld.....
      .llvllvlld....
      .dllllvllld...
      ..ddlllllld...
      ....dddddd....
      ..............`,
  },
}

const CANE: Ramp = [0x3c5e34, 0x557e3a, 0x709a46, 0x8eb258, 0xb8c884]
const CACTUS: Ramp = [0x24503a, 0x2f6b3a, 0x438a40, 0x5ea64a, 0x86c260]
const SPINE = 0xf0e6b4

function paintCane(tile: Tile) {
  for (const [x, joint] of [
    [2, 2],
    [7, 6],
    [12, 4],
  ])
    for (let y = 0; y < 16; y += 8) {
      tile.sprite('43 10 32 32 32 32 21 21', CANE, x, y + joint)
      tile.sprite(y > 0 ? '..3 .2. 1..' : '3. 2. .1', CANE, y > 0 ? x + 2 : x - 2, y + joint - 2)
    }
}

function paintCactusSide(tile: Tile) {
  const ribs = [null, 1, 3, 2, 0, 2, 4, 3, 1, 0, 2, 3, 2, 0, 1, null]
  tile.shade(CACTUS, (x) => ribs[x])
  for (const [x, first] of [
    [0, 3],
    [2, 6],
    [6, 1],
    [11, 4],
    [15, 7],
  ])
    for (const y of [first, first + 8]) {
      tile.set(x, y, SPINE)
      if (ribs[x] !== null) tile.set(x, y + 1, CACTUS[0])
    }
}

function paintCactusTop(tile: Tile) {
  tile.shade(CACTUS, (x, y) => {
    const [across, down] = [Math.abs(x - 7.5), Math.abs(y - 7.5)]
    const isRib = across === down || Math.min(across, down) < 1
    return 0.8 + inset(x, y) * 0.3 + (isRib ? 1 : 0)
  })
  tile.sprite('..s... ...... .....s s..... ...... ...s..', { s: SPINE }, 5, 5)
}

/** The plants of shade, shore and desert. */
export const wildArt: ArtFeature = ({ texture }) => {
  for (const [name, { colours, grid }] of Object.entries(DRAWINGS))
    texture(name, (tile) => drawPlant(tile, grid, colours))
  texture('sugar_cane', paintCane)
  texture('cactus_side', paintCactusSide)
  texture('cactus_top', paintCactusTop)
}
