import { urgencyOf, viewsIn, type PlacedMesh, type TerrainChange, type View } from '../protocol/terrainMessages'
import { FLUID, OPAQUE } from '../world/blocks/kinds'
import type { Content } from '../world/content'
import {
  cellIndex,
  COLUMN_SECTIONS,
  columnKey,
  distanceToColumn,
  sectionKey,
  sectionOf,
  type ColumnPosition,
} from '../world/coords'
import { FULL_SKY } from '../world/light/levels'
import { Lighting } from '../world/light/Lighting'
import { compileLightTables } from '../world/light/LightTables'
import { dropLight } from '../world/light/spareLight'
import { meshSection } from '../world/mesh/meshSection'
import { MeshTables, type Numbering } from '../world/mesh/MeshTables'
import { packVoxels } from '../world/mesh/voxelFormat'
import { waterLevelsOf } from '../world/mesh/waterLevels'
import { isVacant } from '../world/Occupancy'
import { Section } from '../world/Section'
import { gatherBatches } from '../world/visibility/batches'
import { findSolidLayers } from '../world/visibility/ground'
import { findHollows } from '../world/visibility/hollows'
import { VoxelGrid, type VoxelColumn } from '../world/VoxelGrid'

/** Light is kept this close to the eye, where edits are likely. Elsewhere it is dropped once it has been meshed. */
const KEEP_LIGHT_WITHIN = 40
/** A column that has been probed keeps its light this long. Several askers take turns, and each soon asks again. */
const KEEP_PROBED_MS = 3000
/** A replaced section with at most this many changed cells, besides those that have only switched, is relit cell by cell. */
const MAX_LOCAL_EDITS = 128

/** Turns columns and edits into light and meshes, nearest first. */
export class TerrainBuilder {
  view: View = { eye: { x: 0, y: 0, z: 0 }, direction: { x: 0, y: 0, z: 0 }, radius: Infinity }
  readonly grid: VoxelGrid
  readonly lighting: Lighting
  readonly tables: MeshTables
  /** Columns that need meshing from top to bottom. */
  private readonly unmeshed = new Set<VoxelColumn>()
  private readonly edited = new Map<number, { column: VoxelColumn; sy: number }>()
  /** Blocks that have only switched, as those of circuits do, and wait to be shown: the latest state by `sy << 15 | cell`. */
  private readonly switched = new Map<VoxelColumn, Map<number, number>>()
  /** When a probe has last needed each column. */
  private readonly probedAt = new WeakMap<VoxelColumn, number>()
  /** The keys of the columns that rays are cast through. */
  private traced = new Set<number>()
  private shadesWithin = Infinity
  /** The columns that were too far for smooth shading when they were meshed. */
  private readonly flat = new Set<VoxelColumn>()
  private readonly firstUnknown: number
  /** The columns whose water may have changed since it was last reported, or null if nobody asks. */
  private unsounded: Set<VoxelColumn> | null = null

  constructor({ blocks, kinds }: Content, numbering?: Numbering) {
    this.firstUnknown = blocks.firstUnknown
    this.grid = new VoxelGrid(kinds)
    this.lighting = new Lighting(this.grid, compileLightTables(blocks, kinds))
    this.tables = new MeshTables(blocks, kinds, numbering)
  }

  apply(change: TerrainChange) {
    if (change.type === 'remeshAll' || change.type === 'shadeWithin') {
      if ('radius' in change) this.shadesWithin = change.radius
      for (const column of this.grid.all()) this.unmeshed.add(column)
    } else if (change.type === 'remesh') {
      for (const { cx, cz } of change.columns) this.unmeshed.add(this.grid.get(cx, cz)!)
    } else if (change.type === 'trace') {
      this.trace(change.columns)
    } else if (change.type === 'watchWater') {
      this.unsounded = change.isOn ? new Set(this.grid.all()) : null
    } else if (change.type === 'addColumn') {
      const sections = change.sections.map((data) => new Section(data))
      this.unmeshed.add(this.grid.add(change, sections))
    } else if (change.type === 'setBlock') {
      const { x, y, z, state } = change
      this.setCell(this.grid.get(x >> 5, z >> 5)!, y >> 5, cellIndex(x, y, z), state)
    } else if (change.type === 'setLamps') {
      this.lighting.setLamps(this.grid.get(change.cx, change.cz)!, new Set(change.slots), this.markAround)
    } else if (change.type === 'setSection') {
      this.setSection(this.grid.get(change.cx, change.cz)!, change.sy, new Section(change.data))
    } else {
      const column = this.grid.get(change.cx, change.cz)!
      this.unmeshed.delete(column)
      this.flat.delete(column)
      this.unsounded?.delete(column)
      this.switched.delete(column)
      this.lighting.removeColumn(column)
    }
  }

  /** Says whether that leaves something to mesh. */
  look(view: View) {
    this.view = view
    for (const column of this.flat) if (!this.isFar(column)) this.unmeshed.add(column)
    return this.unmeshed.size > 0
  }

  get hasSwitches() {
    return this.switched.size > 0
  }

  /** Meshes the sections that edits have changed. Blocks that have only switched can be left for a later call. */
  meshEdits(withSwitches = true) {
    if (withSwitches) {
      for (const [column, states] of this.switched) this.lighting.switchBlocks(column, states, this.markAround)
      this.switched.clear()
    }
    const meshes: PlacedMesh[] = []
    for (const { column, sy } of this.edited.values()) {
      if (this.unmeshed.has(column) || this.grid.get(column.cx, column.cz) !== column) continue
      if (this.isSurrounded(column)) meshes.push(this.mesh(column, sy))
      else this.unmeshed.add(column)
    }
    this.edited.clear()
    return meshes
  }

  /** Meshes the most urgent column that has all of its neighbours. Null if there is none. */
  meshNextColumn() {
    let next: VoxelColumn | null = null
    let best = Infinity
    for (const column of this.unmeshed) {
      const urgency = urgencyOf(column, this.view)
      if (urgency < best && this.isSurrounded(column)) [next, best] = [column, urgency]
    }
    if (!next) return null
    const column = next
    this.unmeshed.delete(column)
    if (this.isFar(column)) this.flat.add(column)
    else this.flat.delete(column)
    const meshes = column.sections.map((_, sy) => this.mesh(column, sy))
    this.dropSpareLight(this.grid.around(column))
    return meshes
  }

  /** The water levels of the columns that have been meshed since the last call, while they are watched. */
  takeWaterLevels() {
    const columns = [...(this.unsounded ?? [])]
    this.unsounded?.clear()
    return columns.map(({ cx, cz, occupancy }) => ({ cx, cz, levels: waterLevelsOf(occupancy) }))
  }

  /** Frees the light of distant columns, unless a mesh that is still to be made will need it. */
  dropSpareLight(columns: Iterable<VoxelColumn> = this.grid.all()) {
    const views = viewsIn(this.view)
    const isAwaited = (column: VoxelColumn) =>
      this.unmeshed.has(column) && views.some(({ eye, radius }) => distanceToColumn(eye, column) <= radius)
    for (const column of columns)
      if (
        column.light &&
        views.every(({ eye }) => distanceToColumn(eye, column) > KEEP_LIGHT_WITHIN) &&
        performance.now() - (this.probedAt.get(column) ?? -Infinity) > KEEP_PROBED_MS &&
        !this.grid.around(column).some(isAwaited)
      )
        dropLight(column)
  }

  lightAtEye() {
    const { x, y, z } = this.view.eye
    return this.lightAt(Math.floor(x), Math.floor(y), Math.floor(z))
  }

  /** The light in cells that are given as `x, y, z` for each. */
  probe(cells: Int32Array) {
    const columns = new Set<VoxelColumn>()
    for (let i = 0; i < cells.length; i += 3) {
      const column = this.grid.get(cells[i] >> 5, cells[i + 2] >> 5)
      if (column) columns.add(column)
    }
    for (const column of columns) {
      this.lighting.lightAround(column)
      for (const neighbour of this.grid.around(column)) this.probedAt.set(neighbour, performance.now())
    }
    return new Uint16Array(cells.length / 3).map((_, i) =>
      this.lightAt(cells[i * 3], cells[i * 3 + 1], cells[i * 3 + 2]),
    )
  }

  private lightAt(x: number, y: number, z: number) {
    return this.grid.get(x >> 5, z >> 5)?.light?.[y >> 5]?.[cellIndex(x, y, z)] ?? FULL_SKY
  }

  private isFar(column: VoxelColumn) {
    return viewsIn(this.view).every(({ eye }) => distanceToColumn(eye, column) > this.shadesWithin)
  }

  private isSurrounded(column: VoxelColumn) {
    return this.grid.around(column).length === 9
  }

  private mesh(column: VoxelColumn, sy: number): PlacedMesh {
    const { cx, cz } = column
    this.unsounded?.add(column)
    const opaque = column.occupancy[sy][OPAQUE]
    const placed: PlacedMesh = {
      cx,
      sy,
      cz,
      hollows: findHollows(opaque),
      solidLayers: findSolidLayers(opaque),
      mesh: null,
      boxes: [],
    }
    const [isFilled, isTraced] = [!isVacant(column.occupancy[sy]), this.traced.has(columnKey(cx, cz))]
    if (isFilled || isTraced) this.lighting.lightAround(column)
    if (isFilled) placed.mesh = meshSection(this.grid, column, sy, this.tables, this.flat.has(column))
    if (placed.mesh) placed.boxes = gatherBatches(placed.mesh)
    if (isTraced)
      placed.voxels = packVoxels(column.sections[sy], column.light![sy], this.tables.kinds, this.firstUnknown)
    return placed
  }

  private trace(columns: readonly ColumnPosition[]) {
    for (const { cx, cz } of columns) {
      const column = this.grid.get(cx, cz)
      if (column && !this.traced.has(columnKey(cx, cz))) this.unmeshed.add(column)
    }
    this.traced = new Set(columns.map(({ cx, cz }) => columnKey(cx, cz)))
  }

  private isSwitch(before: number, after: number) {
    const { groups, kinds } = this.tables
    const isAlike = groups[before] === groups[after] && kinds[before] === kinds[after] && kinds[after] !== FLUID
    return isAlike && this.lighting.passesAlike(before, after)
  }

  private setCell(column: VoxelColumn, sy: number, cell: number, state: number) {
    const [before, place] = [column.sections[sy].get(cell), (sy << 15) | cell]
    const waiting = this.switched.get(column)
    if (before !== state && this.isSwitch(before, state))
      return void this.switched.set(column, (waiting ?? new Map<number, number>()).set(place, state))
    waiting?.delete(place)
    if (before !== state) this.lighting.setBlock(column, sy, cell, state, this.markAround)
  }

  private setSection(column: VoxelColumn, sy: number, section: Section) {
    const waiting = this.switched.get(column)
    for (const place of waiting?.keys() ?? []) if (place >> 15 === sy) waiting!.delete(place)
    const old = column.sections[sy]
    const cells = old.differences(section)
    if (cells.filter((cell) => !this.isSwitch(old.get(cell), section.get(cell))).length <= MAX_LOCAL_EDITS) {
      for (const cell of cells) this.setCell(column, sy, cell, section.get(cell))
      return
    }
    this.lighting.setSection(column, sy, section)
    for (const neighbour of this.grid.around(column)) this.unmeshed.add(neighbour)
  }

  /** A block's light shades the faces of its 26 neighbours, which may lie in other sections. */
  private readonly markAround = (x: number, y: number, z: number) => {
    for (let cz = sectionOf(z - 1); cz <= sectionOf(z + 1); cz++)
      for (let cx = sectionOf(x - 1); cx <= sectionOf(x + 1); cx++)
        for (let sy = Math.max(0, sectionOf(y - 1)); sy <= Math.min(COLUMN_SECTIONS - 1, sectionOf(y + 1)); sy++) {
          const key = sectionKey(cx, sy, cz)
          const column = this.edited.has(key) ? undefined : this.grid.get(cx, cz)
          if (column) this.edited.set(key, { column, sy })
        }
  }
}
