import { AIR } from '../blocks/BlockRegistry'
import { OPAQUE } from '../blocks/kinds'
import { cellIndex, cellX, cellY, cellZ, COLUMN_SECTIONS } from '../coords'
import { FACE_X, FACE_Y, FACE_Z } from '../faces'
import { ALL_DARK, ALL_SKY } from '../light/levels'
import { ALL_CELLS, NO_CELLS, type Occupancy } from '../Occupancy'
import { Section } from '../Section'
import type { VoxelColumn, VoxelGrid } from '../VoxelGrid'

export interface Neighbour {
  section: Section
  occupancy: Occupancy
  light: Uint16Array
}

/** A section and the 26 around it, by `neighbourAt`. */
export type Neighbourhood = Neighbour[]

/** Each offset is -1, 0 or 1. */
export const neighbourAt = (dx: number, dy: number, dz: number) => 13 + dx + dz * 3 + dy * 9
export const MIDDLE = neighbourAt(0, 0, 0)
export const neighbourToward = (face: number) => neighbourAt(FACE_X[face], FACE_Y[face], FACE_Z[face])

const openAir: Occupancy = [NO_CELLS, NO_CELLS, NO_CELLS, NO_CELLS]
const ABOVE_THE_WORLD: Neighbour = { section: Section.uniform(AIR), occupancy: openAir, light: ALL_SKY }
/** Opaque, so that the underside of the world is never meshed. */
const BELOW_THE_WORLD: Neighbour = { ...ABOVE_THE_WORLD, occupancy: openAir.with(OPAQUE, ALL_CELLS), light: ALL_DARK }

/** All nine columns must be there and lit. */
export function neighbourhoodOf(grid: VoxelGrid, centre: VoxelColumn, sy: number): Neighbourhood {
  const columns = grid.around(centre)
  const neighbourhood: Neighbourhood = []
  for (let y = sy - 1; y <= sy + 1; y++)
    for (const { sections, occupancy, light } of columns) {
      if (y < 0) neighbourhood.push(BELOW_THE_WORLD)
      else if (y >= COLUMN_SECTIONS) neighbourhood.push(ABOVE_THE_WORLD)
      else neighbourhood.push({ section: sections[y], occupancy: occupancy[y], light: light![y] })
    }
  return neighbourhood
}

/** The section that holds the cell next to one of the middle section. */
export const neighbourBeside = (neighbourhood: Neighbourhood, cell: number, face: number) =>
  neighbourhood[
    neighbourAt((cellX(cell) + FACE_X[face]) >> 5, (cellY(cell) + FACE_Y[face]) >> 5, (cellZ(cell) + FACE_Z[face]) >> 5)
  ]

/** The cell next to another, within its own section. */
export const cellBeside = (cell: number, face: number) =>
  cellIndex(cellX(cell) + FACE_X[face], cellY(cell) + FACE_Y[face], cellZ(cell) + FACE_Z[face])
