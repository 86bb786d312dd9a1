import { partsOf, TEXELS } from '../../world/blocks/shapes'
import type { Vec3 } from '../../world/coords'
import { EAST, SOUTH, UP } from '../../world/faces'
import type { Tints } from '../../world/generation/terrain'
import { texturesOf } from '../../world/mesh/MeshTables'
import { sheetsOf, textureUse, turned, type Sheet } from '../../world/mesh/sheets'
import type { Art } from './Art'
import { channelsOf } from './colour'
import type { ItemLook } from './itemLook'
import { UNTINTED_ALPHA } from './Tile'

export const ICON_SIZE = 64

/** The tints of a block that is in a hand or a slot, not in the terrain. */
export const ITEM_TINTS: Tints = { grass: 0x8cc152, foliage: 0x6aab3f, water: 0x3f86d6 }

const BRIGHTNESS = new Map([
  [UP, 1],
  [SOUTH, 0.8],
  [EAST, 0.62],
])

/** An isometric view, with `depth` growing towards the viewer. */
const project = ({ x, y, z }: Vec3) => ({
  x: ICON_SIZE * (0.5 + (x - z) * 0.4375),
  y: ICON_SIZE * (0.5625 + (x + z) * 0.21875 - y * 0.5625),
  depth: x + y + z,
})

/** An item's picture, as RGBA: its block as a small three-sided cube, or its texture if it is flat. */
export function drawIcon(look: ItemLook, art: Art) {
  const pixels = new Uint8ClampedArray(ICON_SIZE ** 2 * 4)
  const depths = new Float32Array(ICON_SIZE ** 2).fill(-Infinity)
  const tint = channelsOf(look.tint ? ITEM_TINTS[look.tint] : 0xffffff)

  function plot(at: number, texture: string, u: number, v: number, brightness: number, depth: number) {
    const tile = art.tile(texture)
    const [x, y] = [Math.floor(u * TEXELS), Math.floor(v * TEXELS)]
    const alpha = tile.alphaAt(x, y)
    if (alpha === 0 || depth < depths[at]) return
    depths[at] = depth
    const keepsColour = alpha === UNTINTED_ALPHA
    const colour = channelsOf(tile.colourAt(x, y)).map(
      (value, i) => value * brightness * (keepsColour ? 1 : tint[i] / 255),
    )
    pixels.set([...colour, keepsColour ? 255 : alpha], at * 4)
  }

  if ('texture' in look) {
    for (let at = 0; at < depths.length; at++)
      plot(at, look.texture, (at % ICON_SIZE) / ICON_SIZE, at / ICON_SIZE ** 2, 1, 0)
    return pixels
  }
  for (const { sheet, texture } of sheetsOf(partsOf(look.state), texturesOf(look.state))) {
    const { name, turns } = textureUse(texture)
    const brightness = sheet.face === null ? 0.9 : BRIGHTNESS.get(sheet.face)
    if (brightness) rasterise(sheet, (at, u, v, depth) => plot(at, name, ...turned(u, v, turns), brightness, depth))
  }
  return pixels
}

/** Visits each pixel that a sheet covers. A sheet is a parallelogram, so two of its edges locate any point in it. */
function rasterise({ corners }: Sheet, visit: (at: number, u: number, v: number, depth: number) => void) {
  const [origin, right, down] = corners.map(project)
  const [ax, ay, bx, by] = [right.x - origin.x, right.y - origin.y, down.x - origin.x, down.y - origin.y]
  const area = ax * by - ay * bx
  for (let at = 0; at < ICON_SIZE ** 2; at++) {
    const x = (at % ICON_SIZE) + 0.5 - origin.x
    const y = Math.floor(at / ICON_SIZE) + 0.501 - origin.y
    const s = (x * by - y * bx) / area
    const t = (y * ax - x * ay) / area
    if (!(s >= 0 && s < 1 && t >= 0 && t < 1)) continue
    const mix = (first: number, across: number, below: number) => first + s * (across - first) + t * (below - first)
    const [p, q, r] = corners
    visit(at, mix(p.u, q.u, r.u), mix(p.v, q.v, r.v), mix(origin.depth, right.depth, down.depth))
  }
}
