import type { WebGLRenderer } from 'three'
import type { Content } from '../../world/content'
import type { EntityLook } from '../../world/entityLook'
import type { MeshTables } from '../../world/mesh/MeshTables'
import type { Art } from '../art/Art'
import { blockLook, itemLook, type ItemLook } from '../art/itemLook'
import { isOpaqueLook, itemVertices, tintOfLook } from '../itemGeometry'
import { TexelStore } from '../terrain/TexelStore'

/*
 * A vertex is four texels of floats:
 *
 *   x, y, z, glows   |   normal, -   |   u, v, layer, -   |   tint, is opaque
 */
export const VERTEX_TEXELS = 4

/** What shapes are made from. */
export interface ShapeSources {
  content: Content
  art: Art
  tables: MeshTables
}

/** A run of vertices in the store. */
export interface Shape {
  first: number
  count: number
  isTranslucent: boolean
}

/** The triangles of every block and item that has been seen as an entity, each once. */
export class Shapes {
  readonly store: TexelStore
  private readonly ofBlocks = new Map<string, Shape>()
  private readonly ofItems = new Map<string, Shape>()
  private vertices = 0

  constructor(
    renderer: WebGLRenderer,
    private readonly sources: ShapeSources,
  ) {
    this.store = new TexelStore(renderer, 1)
  }

  of(look: EntityLook) {
    const isBlock = 'block' in look
    const known = isBlock ? this.ofBlocks : this.ofItems
    const name = isBlock ? look.block : 'item' in look ? look.item : look.sprite
    let shape = known.get(name)
    if (!shape) {
      const { content } = this.sources
      shape = this.add(isBlock ? blockLook(content.blocks.states[content.blocks.parse(name)]) : itemLook(content, name))
      known.set(name, shape)
    }
    return shape
  }

  private add(look: ItemLook): Shape {
    const vertices = itemVertices(look, this.sources.art, this.sources.tables)
    const surface = [...tintOfLook(look).toArray(), +isOpaqueLook(look)]
    const floats = vertices.flatMap(({ position, normal, tile }) =>
      [position, +look.glows, normal, 0, tile, 0, surface].flat(),
    )
    const first = this.vertices
    this.store.write(first * VERTEX_TEXELS, new Int32Array(Float32Array.from(floats).buffer))
    this.vertices += vertices.length
    return { first, count: vertices.length, isTranslucent: 'state' in look && look.state.block.pass === 'translucent' }
  }
}
