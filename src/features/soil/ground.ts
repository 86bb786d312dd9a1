import type { Ramp } from '../../render/art/colour'
import { patches } from '../../render/art/patterns'
import type { TexelMap, Tile } from '../../render/art/Tile'
import { TEXELS } from '../../world/blocks/shapes'
import type { Random } from '../../world/generation/random'
import { modulo } from '../../world/math'

// Ground is seen by the field, where a row, a column or a corner that is lighter than the rest shows as a grid.

const LINE = Array.from({ length: TEXELS }, (_, i) => i)
const AROUND = [-2, -1, 0, 1, 2]
const meanOf = (over: number[], value: (i: number) => number) =>
  over.reduce((sum, i) => sum + value(i), 0) / over.length

function tabled(map: TexelMap<number>): TexelMap<number> {
  const table = LINE.flatMap((y) => LINE.map((x) => map(x, y)))
  return (x, y) => table[modulo(y, TEXELS) * TEXELS + modulo(x, TEXELS)]
}

/** Only the fine detail of a pattern: every row, column and patch of it averages about zero. */
export function detailOf(pattern: TexelMap<number>): TexelMap<number> {
  const whole = tabled(pattern)
  const across = tabled((x, y) => meanOf(AROUND, (dx) => whole(x + dx, y)))
  const fine = tabled((x, y) => whole(x, y) - meanOf(AROUND, (dy) => across(x, y + dy)))
  const rows = LINE.map((y) => meanOf(LINE, (x) => fine(x, y)))
  const columns = LINE.map((x) => meanOf(LINE, (y) => fine(x, y)))
  return (x, y) => fine(x, y) - rows[y] - columns[x]
}

/** Small lumps that are lit from above, from about -1 to 1. */
export function lumps(random: Random) {
  const height = patches(random, 8)
  return detailOf((x, y) => height(x, y) * 0.6 + (height(x, y + 1) - height(x, y - 1)) * 0.6)
}

/** Strews sprites so that each has a row and a column to itself. `stride` is the columns from one to the next. */
export function strew(tile: Tile, sprites: string[], ramp: Ramp, count: number, stride: number) {
  const step = TEXELS / count
  const [left, top] = [tile.random.int(0, TEXELS), tile.random.int(0, TEXELS)]
  for (let i = 0; i < count; i++) {
    const x = left + Math.round(i * stride * step) + tile.random.int(-1, 1)
    tile.sprite(sprites[i % sprites.length], ramp, x, top + Math.round(i * step))
  }
}
