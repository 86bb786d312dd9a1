import type { ArtFeature } from '../../../render/art/Art'
import { shadeOf, TINTED } from '../../../render/art/colour'
import type { Tile } from '../../../render/art/Tile'
import { drawPlant } from './drawPlant'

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

/** A blade or frond: where it is rooted, how long it is, and how far its tip bends aside. */
type Stroke = readonly [root: number, length: number, bend: number]
type Plot = (x: number, up: number, level: number) => void

const TALL_BLADES: readonly Stroke[] = [
  [3, 21, -3],
  [12, 23, 3],
  [5, 28, -2],
  [10, 27, 2],
  [8, 31, -1],
  [6, 22, 2],
  [2, 13, -2],
  [13, 14, 2],
  [9, 18, -3],
  [4, 11, 2],
  [11, 16, 1],
  [7, 12, 1],
]
const FRONDS: readonly Stroke[] = [
  [6, 9, -5],
  [9, 10, 5],
  [8, 15, -1],
]
const TALL_FRONDS: readonly Stroke[] = [
  [7, 23, -5],
  [8, 21, 6],
  [6, 11, -5],
  [9, 12, 5],
  [7, 30, 1],
]

const placeOn = ([root, length, bend]: Stroke, up: number) => Math.round(root + bend * (up / length) ** 2)

function blade(plot: Plot, stroke: Stroke) {
  const length = stroke[1]
  for (let up = 0; up < length; up++) {
    const level = 1 + (3.2 * up) / length
    plot(placeOn(stroke, up), up, level)
    if (up < length * 0.55) plot(placeOn(stroke, up) + 1, up, level - 1)
  }
}

/** A rib with pairs of leaflets, which are longest in the middle. */
function frond(plot: Plot, stroke: Stroke) {
  const length = stroke[1]
  for (let up = 0; up < length; up++) {
    const [x, share] = [placeOn(stroke, up), up / length]
    plot(x, up, share * 3)
    if ((length - up) % 2 === 1 || share < 0.25) continue
    const span = Math.min(length > 12 ? 3 : 2, Math.ceil((length - up) / 3))
    for (let out = 1; out <= span; out++) {
      plot(x - out, up, 1.4 + share * 2 + out * 0.3)
      plot(x + out, up, 0.8 + share * 2 + out * 0.3)
    }
  }
}

/** Paints the part of a plant that begins `floor` texels above its root. */
const strokes = (draw: typeof blade, all: readonly Stroke[], floor: number) => (tile: Tile) => {
  const levels = new Map<string, number>()
  for (const stroke of all) draw((x, up, level) => levels.set(`${x} ${up}`, level), stroke)
  tile.shade(TINTED, (x, y) => levels.get(`${x} ${floor + 15 - y}`) ?? null)
}

/** The plants that take the terrain's colour. */
export const greenArt: ArtFeature = ({ texture }) => {
  texture('short_grass', (tile) => drawPlant(tile, GRASS, TINTED))
  texture('fern', strokes(frond, FRONDS, 0))
  texture('vine', (tile) =>
    tile.sprite(
      VINE,
      TINTED.map((colour) => shadeOf(colour, -1.2)),
    ),
  )
  for (const [half, floor] of Object.entries({ lower: 0, upper: 16 })) {
    texture(`tall_grass_${half}`, strokes(blade, TALL_BLADES, floor))
    texture(`large_fern_${half}`, strokes(frond, TALL_FRONDS, floor))
  }
}
