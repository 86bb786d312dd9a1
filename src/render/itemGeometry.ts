import { BufferGeometry, Color, Float32BufferAttribute } from 'three'
import type { ModelPart, Textures } from '../world/blocks/definition'
import { partsOf, TEXELS } from '../world/blocks/shapes'
import type { Content } from '../world/content'
import { FACE_NAMES, FACE_X, FACE_Y, FACE_Z, FACES, SOUTH, UP } from '../world/faces'
import { texturesOf, type MeshTables } from '../world/mesh/MeshTables'
import { FRAME_MARK } from '../world/mesh/quadFormat'
import { sheetsOf, textureUse, turned } from '../world/mesh/sheets'
import type { Art } from './art/Art'
import { ITEM_TINTS } from './art/icons'
import type { ItemLook } from './art/itemLook'
import { sizeOf, type Tile } from './art/Tile'

export const TRIANGLE_CORNERS = [0, 2, 1, 1, 2, 3]
const [BACK, FRONT] = [7.5, 8.5]

/** A picture one texel thick: its front, its back, and a rim wherever a texel borders a gap. */
function extrude(tile: Tile): ModelPart[] {
  const pixels = tile.detail()
  const size = sizeOf(pixels)
  const unit = TEXELS / size
  const isSolid = (x: number, y: number) => (x | y) >>> 0 < size && pixels[(y * size + x) * 4 + 3] > 0
  const parts: ModelPart[] = [
    { box: [0, 0, BACK, TEXELS, TEXELS, FRONT], faces: ['south', 'north'], crop: { north: [TEXELS, 0, 0, TEXELS] } },
  ]
  for (let y = 0; y < size; y++)
    for (let x = 0; x < size; x++) {
      if (!isSolid(x, y)) continue
      const faces = FACES.filter((face) => face < SOUTH && !isSolid(x + FACE_X[face], y - FACE_Y[face])).map(
        (face) => FACE_NAMES[face],
      )
      if (faces.length === 0) continue
      const crop = Object.fromEntries(faces.map((face) => [face, [x, y, x, y].map((place) => (place + 0.5) * unit)]))
      const [left, top] = [x * unit, TEXELS - y * unit]
      parts.push({ box: [left, top - unit, BACK, left + unit, top, FRONT], faces, crop })
    }
  return parts
}

/** A frame's front and back, texel by texel, coloured from the first frame. So frames take no room on the GPU. */
function mosaic(first: Tile, frame: Tile) {
  const parts: ModelPart[] = []
  const crops = new Map<number, readonly [number, number, number, number]>()
  first.each((x, y) => crops.set(first.colourAt(x, y), [x + 0.5, y + 0.5, x + 0.5, y + 0.5]))
  frame.each((x, y) => {
    if (!frame.alphaAt(x, y)) return
    const crop = crops.get(frame.colourAt(x, y))
    const box = [x, TEXELS - y - 1, BACK, x + 1, TEXELS - y, FRONT] as const
    parts.push({ box, faces: ['south', 'north'], crop: { south: crop, north: crop } })
  })
  return parts
}

function flatVertices(texture: string, art: Art, tables: MeshTables) {
  const [name] = texture.split(FRAME_MARK)
  const first = art.tile(name)
  const [faces, ...rim] = extrude(first)
  return verticesOf([...(name === texture ? [faces] : mosaic(first, art.tile(texture))), ...rim], name, tables)
}

/** Whether a look's alpha marks where its tint applies, and not where it is see-through. */
export const isOpaqueLook = (look: ItemLook) => 'state' in look && (look.state.block.pass ?? 'opaque') === 'opaque'

export const tintOfLook = ({ tint }: Pick<ItemLook, 'tint'>) => new Color(tint ? ITEM_TINTS[tint] : 0xffffff)

/** What shapes are made from. */
export interface ShapeSources {
  content: Content
  art: Art
  tables: MeshTables
}

/** The vertices of a flat item's front and back, which come before those of its rim. */
export const FLAT_VERTICES = 2 * TRIANGLE_CORNERS.length

/** The triangles of an item or block around its middle. `tile` holds u, v and the layer. */
export const itemVertices = (look: ItemLook, { art, tables }: ShapeSources) =>
  'texture' in look
    ? flatVertices(look.texture, art, tables)
    : verticesOf(partsOf(look.state), texturesOf(look.state), tables)

export function verticesOf(parts: readonly ModelPart[], textures: Textures, tables: MeshTables) {
  return sheetsOf(parts, textures).flatMap(({ sheet, texture }) =>
    TRIANGLE_CORNERS.map((corner) => {
      const { x, y, z, u, v } = sheet.corners[corner]
      const { name, turns } = textureUse(texture)
      const face = sheet.face ?? UP
      return {
        position: [x - 0.5, y - 0.5, z - 0.5],
        normal: [FACE_X[face], FACE_Y[face], FACE_Z[face]],
        tile: [...turned(u, v, turns), tables.want(tables.layerOf(name))],
      }
    }),
  )
}

export function createGeometry(vertices: ReturnType<typeof verticesOf>) {
  const geometry = new BufferGeometry()
  for (const name of ['position', 'normal', 'tile'] as const)
    geometry.setAttribute(
      name,
      new Float32BufferAttribute(
        vertices.flatMap((vertex) => vertex[name]),
        3,
      ),
    )
  return geometry
}
