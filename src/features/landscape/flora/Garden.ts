import { AIR } from '../../../world/blocks/BlockRegistry'
import type { BlockView } from '../../../world/BlockView'
import type { Content } from '../../../world/content'
import { SECTION_SIZE } from '../../../world/coords'
import type { ColumnCanvas } from '../../../world/generation/ColumnCanvas'
import { SHAPE_REACH } from '../../trees/shapes/Shape'
import type { Land, Site } from '../land'

/** A shape that reaches into the column may reach as far again on its other side. */
const MARGIN = SHAPE_REACH * 2
const SIDE = SECTION_SIZE + MARGIN * 2

/** The column that is being planted, and the land around it. Blocks outside the column read as air. */
export class Garden implements BlockView {
  column!: ColumnCanvas
  private readonly sites = new Array<Site | undefined>(SIDE * SIDE)
  private readonly canopy = new Uint8Array(SIDE * SIDE)

  constructor(
    readonly content: Content,
    private readonly land: Land,
  ) {}

  enter(column: ColumnCanvas) {
    this.column = column
    this.sites.fill(undefined)
    this.canopy.fill(0)
  }

  siteAt(x: number, z: number) {
    return (this.sites[this.indexOf(x, z)] ??= this.land.siteAt(x, z))
  }

  getState(x: number, y: number, z: number) {
    return this.column.get(x, y, z) ?? AIR
  }

  /** Sets a block of a tree or a rock. It must lie in the column. */
  build(x: number, y: number, z: number, state: number) {
    this.column.set(x, y, z, state)
    if (y > this.canopyAt(x, z)) this.canopy[this.indexOf(x, z)] = Math.min(y, 255)
  }

  /** The y of the highest block that has been built at a place, or 0. */
  canopyAt(x: number, z: number) {
    return this.canopy[this.indexOf(x, z)]
  }

  private indexOf(x: number, z: number) {
    return (z - this.column.z + MARGIN) * SIDE + x - this.column.x + MARGIN
  }
}
