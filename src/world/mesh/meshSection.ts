import { CLEAR, FLUID, MODEL, OPAQUE } from '../blocks/kinds'
import { SECTION_ROWS, SECTION_SIZE } from '../coords'
import { FACES, UP } from '../faces'
import { hasCell, NO_CELLS } from '../Occupancy'
import type { VoxelColumn, VoxelGrid } from '../VoxelGrid'
import { addModels } from './addModels'
import { FaceSet, type FaceTest } from './FaceSet'
import { mergeFaces } from './mergeFaces'
import type { MeshTables } from './MeshTables'
import { MIDDLE, neighbourhoodOf, neighbourToward, type Neighbourhood } from './Neighbourhood'
import { QuadBuffer } from './QuadBuffer'
import { LOWERED, type SectionMesh } from './quadFormat'
import { gatherShade } from './shade'
import { addSlopes, slopedAmong } from './slopes'
import { appendCutout, appendTranslucent, needsSorting } from './splitByPass'

// Scratch space. Meshing never yields, so one set serves every world in a thread.
const opaqueFaces = new FaceSet()
const clearFaces = new FaceSet()
const surfaceFaces = new FaceSet()
const submergedFaces = new FaceSet()
const surfaceCells = new Int32Array(SECTION_ROWS)
const slopedCells = new Int32Array(SECTION_ROWS)
const submergedCells = new Int32Array(SECTION_ROWS)
/** Cells that show something, and so need the shade around them. */
const exposed = new Int32Array(SECTION_ROWS)
const finished = new QuadBuffer()
const seeThrough = new QuadBuffer()

/**
 * The quads of one section, or null if it shows nothing. The 3×3 columns around it must be there and lit.
 * With `isFlat`, cubes have neither smooth light nor dark corners, and take a third fewer quads.
 */
export function meshSection(
  grid: VoxelGrid,
  column: VoxelColumn,
  sy: number,
  tables: MeshTables,
  isFlat = false,
): SectionMesh | null {
  const neighbourhood = neighbourhoodOf(grid, column, sy)
  const { section, occupancy } = neighbourhood[MIDDLE]
  const hasClear = occupancy[CLEAR] !== NO_CELLS
  const hasFluid = occupancy[FLUID] !== NO_CELLS

  exposed.set(occupancy[MODEL])
  opaqueFaces.find(occupancy[OPAQUE], neighbourhood, OPAQUE, exposed)
  if (hasClear) findClearFaces(neighbourhood, tables)
  if (hasFluid) findFluidFaces(neighbourhood, tables)
  gatherShade(neighbourhood, exposed)

  const merge = (faces: FaceSet, out: QuadBuffer, face: number, extraLook = 0) =>
    // A lowered surface lies inside its own cell, and there may be a ceiling right above it.
    mergeFaces({ faces, section, looks: tables.looks, extraLook, isFlat, out }, face, extraLook && face === UP ? 0 : 1)

  finished.length = seeThrough.length = 0
  const runStarts = [0]
  for (const face of FACES) {
    merge(opaqueFaces, finished, face)
    runStarts.push(finished.count)
    if (hasClear) merge(clearFaces, seeThrough, face)
    if (hasFluid) merge(surfaceFaces, seeThrough, face, LOWERED)
    if (hasFluid) merge(submergedFaces, seeThrough, face)
  }
  if (hasFluid) addSlopes(neighbourhood, tables, slopedCells, seeThrough)
  if (occupancy[MODEL] !== NO_CELLS) addModels(neighbourhood, tables, seeThrough)

  appendCutout(seeThrough, finished)
  runStarts.push(finished.count)
  const sorted = needsSorting(seeThrough)
  appendTranslucent(seeThrough, finished, sorted)
  runStarts.push(finished.count)

  if (finished.length === 0) return null
  return { quads: finished.words.slice(0, finished.length), runStarts, needsSorting: sorted }
}

function findClearFaces(neighbourhood: Neighbourhood, { groups, kinds }: MeshTables) {
  const { section, occupancy } = neighbourhood[MIDDLE]
  clearFaces.find(occupancy[CLEAR], neighbourhood, OPAQUE, exposed)
  clearFaces.remove(neighbourhood, (cell, _face, neighbour, next) => {
    const beside = neighbour.section.get(next)
    return kinds[beside] === CLEAR && groups[beside] === groups[section.get(cell)]
  })
}

const isAgainstRock: FaceTest = (_cell, face, { occupancy }, next) => face !== UP && hasCell(occupancy[OPAQUE], next)

function findFluidFaces(neighbourhood: Neighbourhood, tables: MeshTables) {
  const fluid = neighbourhood[MIDDLE].occupancy[FLUID]
  const fluidAbove = neighbourhood[neighbourToward(UP)].occupancy[FLUID]
  for (let row = 0; row < SECTION_ROWS; row++) {
    const next = row + SECTION_SIZE
    const covered = next < SECTION_ROWS ? fluid[next] : fluidAbove[next - SECTION_ROWS]
    const surface = fluid[row] & ~covered
    slopedCells[row] = surface && slopedAmong(neighbourhood, tables, row, surface)
    exposed[row] |= slopedCells[row]
    surfaceCells[row] = surface & ~slopedCells[row]
    submergedCells[row] = fluid[row] & covered
  }
  surfaceFaces.find(surfaceCells, neighbourhood, FLUID, exposed)
  surfaceFaces.remove(neighbourhood, isAgainstRock)
  submergedFaces.find(submergedCells, neighbourhood, FLUID, exposed)
  submergedFaces.remove(neighbourhood, isAgainstRock)
}
