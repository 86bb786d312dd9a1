import type { ColumnPosition, SectionPosition, Vec3 } from '../world/coords'
import type { SectionMesh } from '../world/mesh/quadFormat'
import type { SectionVoxels } from '../world/mesh/voxelFormat'
import type { WaterLevels } from '../world/mesh/waterLevels'
import type { SectionData } from '../world/Section'
import type { SolidLayers } from '../world/visibility/ground'
import type { Hollows } from '../world/visibility/hollows'

/** Where terrain is wanted first. */
export interface View {
  eye: Vec3
  direction: Vec3
  /** In blocks. */
  radius: number
  /** Another place whose terrain is wanted too, while a player watches another. */
  second?: View
}

export const viewsIn = (view: View) => (view.second ? [view, view.second] : [view])

/** A change to the blocks that are drawn. */
export type TerrainChange =
  | ({ type: 'addColumn'; sections: SectionData[] } & ColumnPosition)
  | ({ type: 'removeColumn' } & ColumnPosition)
  | ({ type: 'setSection'; data: SectionData } & SectionPosition)
  | ({ type: 'setBlock'; state: number } & Vec3)
  /** All of a column's, by `slotInColumn`. */
  | ({ type: 'setLamps'; slots: number[] } & ColumnPosition)
  /** The renderer has lost its meshes. */
  | { type: 'remeshAll' }
  /** Columns farther than this from the eye are meshed flat. */
  | { type: 'shadeWithin'; radius: number }
  /** A second renderer wants these. */
  | { type: 'remesh'; columns: readonly ColumnPosition[] }
  /** From now on, these are the columns whose meshes come with voxels. */
  | { type: 'trace'; columns: readonly ColumnPosition[] }
  /** Starts or stops the reports of water levels. They start with every column that is there. */
  | { type: 'watchWater'; isOn: boolean }

/** A probe asks for the light in some cells, as `x, y, z` for each. */
export type ToTerrainWorker =
  { type: 'view'; view: View } | { type: 'changes'; serial: number; changes: TerrainChange[]; probes: Int32Array[] }

export interface PlacedMesh extends SectionPosition {
  /** Null if the section shows nothing. */
  mesh: SectionMesh | null
  /** See `gatherBatches`. */
  boxes: number[]
  hollows: Hollows
  solidLayers: SolidLayers
  /** Only in a column that is traced. */
  voxels?: SectionVoxels
}

export type FromTerrainWorker =
  /** Comes before the meshes that need it. */
  | ({ type: 'water' } & WaterLevels)
  /** Every section of a column, or with `isEdit` the sections that edits have changed. Show them together. */
  | { type: 'meshes'; meshes: PlacedMesh[]; isEdit: boolean }
  /** Everything up to the changes numbered `serial` is meshed. */
  | { type: 'idle'; serial: number }
  /** The stored light at the eye. */
  | { type: 'light'; light: number }
  /** Answers the oldest probe, right after the meshes of the edits that came with it. */
  | { type: 'probed'; lights: Uint16Array }

/** Orders columns: near ones first, and those ahead before those behind. Lower is sooner. */
export function urgencyOf(column: ColumnPosition, { eye, direction, second }: View): number {
  const { cx, cz } = column
  const dx = cx * 32 + 16 - eye.x
  const dz = cz * 32 + 16 - eye.z
  const urgency = Math.sqrt(dx * dx + dz * dz) - 0.3 * (dx * direction.x + dz * direction.z)
  return second ? Math.min(urgency, urgencyOf(column, second)) : urgency
}
