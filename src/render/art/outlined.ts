import { TEXELS } from '../../world/blocks/shapes'
import type { Painter } from './Art'
import type { Palette } from './Tile'

/** An item's icon: a grid of characters, centred, and outlined in the palette's colour `0`. */
export const outlined =
  (shape: string, palette: Palette): Painter =>
  (tile) => {
    const rows = shape.trim().split(/\s+/)
    const [left, top] = [(TEXELS - rows[0].length) >> 1, (TEXELS - rows.length) >> 1]
    const silhouette = shape.replace(/\w/g, '0')
    for (const step of [-1, 1]) {
      tile.sprite(silhouette, palette, left + step, top)
      tile.sprite(silhouette, palette, left, top + step)
    }
    tile.sprite(shape, palette, left, top)
  }
