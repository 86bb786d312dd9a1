import type { ArtFeature } from '../../../render/art/Art'
import { shadeOf, TINTED, type Ramp } from '../../../render/art/colour'
import type { Tile } from '../../../render/art/Tile'
import { TEXELS } from '../../../world/blocks/shapes'
import { drawPlant } from './drawPlant'

/** Darker at the root and paler at the tip than the turf, so that it shows against it. */
const BLADE: Ramp = [0x5f707e, 0x76868e, 0x9aa6a4, 0xdadcc0, 0xfffcd8]

const GRASS = `
  .......4........
  ...4...3....4...
  ...3...3...43...
  ...3..43...3....
  4..33.32..43..4.
  33..3.32..32..3.
  .3..2.22.322.33.
  .32.2322.221.2..
  ..2.2221221.22..
  ..2212212212212.
  .1112111121111..`

const VINE = `
  ..1..343...1....
  .341.322..31.33.
  33221.21.3421322
  .221..1..3221.21
  ..11..1...21...1
  ...1.331...1....
  ...134221..133..
  .33.1221...13422
  3421..1...1..221
  3221..1.331...1.
  .21...134221..1.
  ..1..1..221...1.
  ..133.1..1..331.
  ..13421..1.34221
  ..1.221...1.221.
  ..1...1...1..1..`

const FERN = `
  ........4.......
  .......43.......
  ........23......
  ......432.......
  ..4.....233..4..
  .433.3432...333.
  4..23...23.32..3
  ..332.332.321...
  .3..123.2.1.23..
  ...321..121...2.
  .43..1..1..1233.
  3.232.1.1.12.2.3
  ..2.12101011....
  ......000.......`

const LARGE_FERN = `
  .......4........
  .......34.......
  ......43........
  .......334......
  .....4332.......
  ..4.....2333....
  .433.34322...44.
  4..33...233.33.4
  ..432.3322.323..
  .3..23..2..2..3.
  ...3322.2.2233..
  .33..2..2.2...3.
  ...232331.1232..
  ..2...1.121...2.
  .44..21.1.12....
  3..32.1.1.1.343.
  ..3.221.11.32..3
  .3..2.1.1.221.3.
  ...2..1.1.1.2...
  .343..1.1.1..2..
  3..23.1.1.1.....
  ..2.22.010.1233.
  .2..2.1.0.12.2.3
  ...1...000..1...
  .......00.......`

/** Each blade: where it is rooted, how long it is, and how far its tip bends aside. */
const TALL_BLADES = [
  [2, 19, -2],
  [13, 21, 2],
  [5, 27, -3],
  [10, 26, 3],
  [7, 30, 0],
  [4, 11, -4],
  [11, 12, 4],
  [8, 21, 2],
  [6, 16, -2],
]

/** Paints the part of the grass that begins `floor` texels above its root. */
function paintTallGrass(tile: Tile, floor: number) {
  TALL_BLADES.forEach(([root, length, bend], blade) => {
    for (let up = floor; up < Math.min(length, floor + TEXELS); up++) {
      const share = up / length
      const [x, y] = [Math.round(root + bend * share ** 2), floor + TEXELS - 1 - up]
      const level = Math.round(1 + share * 3)
      tile.set(x, y, BLADE[level])
      if (share < 0.75 && blade < 5) tile.set(x + 1, y, BLADE[level - 1])
    }
  })
}

/** The plants that take the terrain's colour. */
export const greenArt: ArtFeature = ({ texture }) => {
  const shaded = TINTED.map((colour) => shadeOf(colour, -1.2))
  const fernRows = LARGE_FERN.trim().split(/\s+/)
  texture('short_grass', (tile) => drawPlant(tile, GRASS, BLADE))
  texture('tall_grass_lower', (tile) => paintTallGrass(tile, 0))
  texture('tall_grass_upper', (tile) => paintTallGrass(tile, TEXELS))
  texture('fern', (tile) => drawPlant(tile, FERN, shaded))
  texture('large_fern_lower', (tile) => drawPlant(tile, fernRows.slice(-TEXELS).join(' '), shaded))
  texture('large_fern_upper', (tile) => drawPlant(tile, fernRows.slice(0, -TEXELS).join(' '), shaded))
  texture('vine', (tile) => tile.sprite(VINE, shaded))
}
