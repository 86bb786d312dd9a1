import { DataTexture, FloatType, RGBAFormat } from 'three'
import type { Sheet } from '../../world/mesh/sheets'

export const SHEET_TABLE_WIDTH = 1024
/** Stands for the face of a sheet that has none. */
export const SLANTED = 6

/** The corners of every sheet, two texels each: `x y z face`, then `u v isTwoSided 0`. */
export function createSheetTable(sheets: readonly Sheet[]) {
  const values = sheets.flatMap(({ corners, face, isTwoSided }) =>
    corners.flatMap(({ x, y, z, u, v }) => [x, y, z, face ?? SLANTED, u, v, +isTwoSided, 0]),
  )
  const rows = Math.max(1, Math.ceil(values.length / 4 / SHEET_TABLE_WIDTH))
  const data = new Float32Array(rows * SHEET_TABLE_WIDTH * 4)
  data.set(values)
  const texture = new DataTexture(data, SHEET_TABLE_WIDTH, rows, RGBAFormat, FloatType)
  texture.needsUpdate = true
  return texture
}
