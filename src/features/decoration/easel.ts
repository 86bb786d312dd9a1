import { mixColours, shadeOf, type Colour } from '../../render/art/colour'
import type { TexelMap, Tile } from '../../render/art/Tile'
import { Random, randomAt } from '../../world/generation/random'
import { clamp, lerp } from '../../world/math'

/** `0xRGB`, which is colours enough for a painting. */
type Hue = number
type Paint = Hue | TexelMap<Hue>

const widened = (hue: Hue): Colour => (((hue & 0xf00) << 8) | ((hue & 0xf0) << 4) | (hue & 0xf)) * 17

/** A blend goes from one hue to the next through a chequer. */
export const blend =
  (level: TexelMap<number>, ...hues: Hue[]): TexelMap<Hue> =>
  (x, y) =>
    hues[clamp(Math.floor(level(x, y) * hues.length + ((x + y) & 1 ? 0.17 : -0.17)), 0, hues.length - 1)]

/** From one row down to another. */
export const fade = (top: number, bottom: number, ...hues: Hue[]) =>
  blend((_, y) => (y - top) / (bottom - top), ...hues)

/** From a point outwards. */
export const glow = (left: number, top: number, radius: number, ...hues: Hue[]) =>
  blend((x, y) => Math.hypot(x - left, y - top) / radius, ...hues)

/** A canvas, and the strokes that all paintings are made of. They measure in texels from the top left. */
export function createEasel(width: number, height: number, tileOf: (texture: string) => Tile) {
  const texels = new Uint32Array(width * height)
  const random = new Random(width + height).next

  function each(visit: TexelMap<Colour | false>, top = 0, bottom = height) {
    for (let y = Math.max(0, Math.ceil(top)); y < Math.min(height, bottom); y++)
      for (let x = 0; x < width; x++) {
        const colour = visit(x, y)
        if (colour !== false) texels[y * width + x] = colour
      }
  }
  const colourAt = (x: number, y: number) => texels[y * width + x]
  /** A stroke that knows its rows is spared the others. */
  const fill = (paint: Paint, isIn: TexelMap<boolean> = () => true, top?: number, bottom?: number) =>
    each((x, y) => isIn(x, y) && widened(typeof paint === 'number' ? paint : paint(x, y)), top, bottom)
  const rect = (paint: Paint, left: number, top: number, across = 1, down = 1) =>
    fill(paint, (x) => x >= left && x < left + across, top, top + down)
  const oval = (paint: Paint, left: number, top: number, across: number, down = across) =>
    fill(paint, (x, y) => ((x - left) / across) ** 2 + ((y - top) / down) ** 2 < 1, top - down, top + down)

  /** Its corners are `x, y, x, y…`. */
  function shape(paint: Paint, ...corners: number[]) {
    const rows = corners.filter((_, i) => i % 2)
    const isIn: TexelMap<boolean> = (x, y) => {
      let isInside = false
      for (let i = 0; i < corners.length; i += 2) {
        const [x0, y0, x1, y1] = [corners.at(i - 2)!, corners.at(i - 1)!, corners[i], corners[i + 1]]
        if (y0 > y !== y1 > y && x < lerp(x0, x1, (y - y0) / (y1 - y0))) isInside = !isInside
      }
      return isInside
    }
    fill(paint, isIn, Math.min(...rows), Math.max(...rows))
  }

  return {
    colourAt,
    fill,
    rect,
    oval,
    shape,
    /** Land from a rolling skyline down. */
    hills: (paint: Paint, top: number, swell: number, span: number) =>
      fill(paint, (x, y) => y > top + swell * (Math.sin(x / span + top) + Math.sin((x * 2.3) / span) / 3)),
    /** A mountain whose left is in the light. */
    peak(lit: Paint, shaded: Paint, left: number, top: number) {
      const rough = (y: number, side: number) => randomAt(left, y >> 1, side) * 2 - 1
      const isIn: TexelMap<boolean> = (x, y) => Math.abs(x - left) < (y - top) * 1.1 + rough(y, +(x > left)) && y > top
      fill(lit, isIn)
      fill(shaded, (x, y) => isIn(x, y) && x > left + Math.sin((y - top) / 2) * 1.6 + rough(y, 2))
    },
    /** Firs whose feet are in one row, each as `x, height`. */
    firs(paint: Paint, foot: number, ...firs: number[]) {
      for (let i = 0; i < firs.length; i += 2)
        fill(paint, (x, y) => {
          const down = y - foot + firs[i + 1]
          return down >= 0 && y <= foot && Math.abs(x - firs[i]) <= (y === foot ? 0 : down / 5 + (down % 3) / 2)
        })
    },
    /** Stars, flowers or ripples, between two rows. */
    specks(paint: Paint, count: number, top: number, bottom: number, length = 1) {
      while (count--) rect(paint, Math.floor(random() * width), Math.floor(lerp(top, bottom, random())), length)
    },
    /** Makes water of everything from a row down. */
    lake: (shore: number, hue: Hue, squeeze = 1) =>
      each((x, y) => {
        const ripple = y > shore + 1 ? Math.round(Math.sin(y * 2.1)) : 0
        const above = Math.max(0, shore - 1 - Math.floor((y - shore) * squeeze))
        return y >= shore && mixColours(colourAt(clamp(x + ripple, 0, width - 1), above), widened(hue), 0.35)
      }),
    /** Lays a sheer hue over it, by a share that goes in a few steps. */
    glaze: (hue: Hue, share: TexelMap<number>) =>
      each((x, y) =>
        mixColours(colourAt(x, y), widened(hue), clamp(Math.floor(share(x, y) * 5 + ((x + y) & 1) / 3) / 5, 0, 1)),
      ),
    item(texture: string, left: number, top: number) {
      const tile = tileOf(texture)
      each((x, y) => {
        const [u, v] = [x - left, y - top]
        return (u | v) >>> 4 === 0 && tile.alphaAt(u, v) > 0 && tile.colourAt(u, v)
      })
    },
    /** Lit from the top left. A large picture has a wider one. */
    frame: (hue: Hue) =>
      each((x, y) => {
        const [near, far] = [Math.min(x, y), Math.min(width - 1 - x, height - 1 - y)]
        const inset = Math.min(near, far)
        const light =
          (near < far ? 1 : -1) - 2.5 * inset + (Math.min(x, width - 1 - x) + Math.min(y, height - 1 - y) < 3 ? 1.5 : 0)
        return inset < (height > 32 || width > 32 ? 2 : 1) && shadeOf(widened(hue), light)
      }),
  }
}

export type Easel = ReturnType<typeof createEasel>
