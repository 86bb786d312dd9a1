import type { Colour } from '../../../render/art/colour'
import type { Palette, Tile } from '../../../render/art/Tile'
import { TEXELS } from '../../../world/blocks/shapes'

export const STEM = { g: 0x4f8f3a, G: 0x74b04a, d: 0x356b38 }

export interface Drawing {
  colours: Record<string, Colour>
  grid: string
}

/** Draws a grid of characters standing in the middle of the tile's lower edge. */
export function drawPlant(tile: Tile, grid: string, palette: Palette) {
  const rows = grid.trim().split(/\s+/)
  tile.sprite(grid, palette, (TEXELS - rows[0].length) >> 1, TEXELS - rows.length)
}
