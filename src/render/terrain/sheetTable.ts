import { DataTexture, FloatType, RGBAFormat } from 'three'
import type { Sheet } from '../../world/mesh/sheets'

export const SHEET_TABLE_WIDTH = 1024
const TEXELS_PER_SHEET = 8
/** Stands for the face of a sheet that has none. */
export const SLANTED = 6

/** The corners of every sheet, two texels each: `x y z face`, then `u v isTwoSided 0`. */
export function createSheetTable(sheets: readonly Sheet[]) {
  const rows = Math.max(1, Math.ceil((sheets.length * TEXELS_PER_SHEET) / SHEET_TABLE_WIDTH))
  const data = new Float32Array(rows * SHEET_TABLE_WIDTH * 4)
  let at = 0
  for (const { corners, face, isTwoSided } of sheets)
    for (const { x, y, z, u, v } of corners) {
      data.set([x, y, z, face ?? SLANTED, u, v, +isTwoSided], at)
      at += 8
    }
  const texture = new DataTexture(data, SHEET_TABLE_WIDTH, rows, RGBAFormat, FloatType)
  texture.needsUpdate = true
  return texture
}
