import * as v from 'valibot'
import type { Piece } from '../../protocol/buildPieces'
import type { Build, BuildData, Placement } from '../../world/Build'
import type { Content } from '../../world/content'
import type { Vec3 } from '../../world/coords'
import { cellMover, placedData, placedPalette, placedSize } from '../../world/placed'
import { check, natural } from '../../world/schemas'
import type { BlockEntityType } from '../BlockEntityType'
import { KEEP, regionFrom } from './Pattern'

/** In characters: the palette, and block data as JSON. */
const MAX_TEXT = 2 ** 26

/** A build that a client is sending. Each piece is checked, turned and mirrored as it comes. */
export class Upload {
  readonly size: Build['size']
  readonly palette: string[] = []
  readonly cells: Uint16Array
  readonly data: BuildData[] = []
  private readonly move: (cell: number) => number
  private filled = 0
  private textLength = 0

  constructor(
    private readonly content: Content,
    private readonly types: ReadonlyMap<string, BlockEntityType>,
    readonly position: Vec3,
    size: Build['size'],
    private readonly placement: Placement,
  ) {
    this.size = regionFrom(position, placedSize(size, placement)).size
    this.cells = new Uint16Array(size[0] * size[1] * size[2])
    this.move = cellMover(size, placement)
  }

  get isComplete() {
    return this.filled === this.cells.length
  }

  add(piece: Piece) {
    const { palette, cells, move } = this
    for (const item of piece) {
      if (typeof item === 'number') {
        const index = item % palette.length
        const end = this.filled + 1 + (item - index) / palette.length
        if (!(end <= cells.length)) throw new Error('The cells of the build do not match its size.')
        for (let cell = this.filled; cell < end; cell++) cells[move(cell)] = index
        this.filled = end
      } else if ((this.textLength += item.length + 1) > MAX_TEXT || palette.length > KEEP)
        throw new Error('The build has too much block data.')
      else if (this.filled > 0) this.addData(item)
      else palette.push(...placedPalette(this.content, [item], this.placement))
    }
  }

  private addData(text: string) {
    const entry = v.tuple([v.pipe(natural, v.ltValue(this.cells.length)), v.picklist([...this.types.keys()]), v.any()])
    const [cell, type, data] = check('Block data', entry, JSON.parse(text))
    const checked = check(`The data of ${type}`, this.types.get(type)!.schema, data)
    this.data.push([this.move(cell), type, placedData(type, checked, this.placement)])
  }
}
