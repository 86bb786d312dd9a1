import type { WebGLRenderer } from 'three'
import { columnKey, SECTION_SIZE, type ColumnPosition, type SectionPosition, type Vec3 } from '../../world/coords'
import { clamp } from '../../world/math'
import { QUAD_WORDS, RUN_COUNT, TRANSLUCENT_RUN, type SectionMesh } from '../../world/mesh/quadFormat'
import { groundOf, type SolidLayers } from '../../world/visibility/ground'
import type { Hollows } from '../../world/visibility/hollows'
import type { SightSection } from '../../world/visibility/Sight'
import { RangeAllocator } from './RangeAllocator'
import { sortTranslucent } from './sortTranslucent'
import { TexelStore } from './TexelStore'

const FIRST_ROWS = 32
const NO_RUNS = new Array<number>(RUN_COUNT + 1).fill(0)

export interface MeshedSection extends SectionPosition {
  mesh: SectionMesh | null
  boxes: number[]
  hollows: Hollows
  solidLayers: SolidLayers
}

export interface StoredSection extends SightSection {
  /** Where its quads start in the store. */
  first: number
  runStarts: number[]
  /** See `gatherBatches`. */
  boxes: number[]
  solidLayers: SolidLayers
  /** A copy of the translucent quads, if they need sorting. All other quads are kept only on the GPU. */
  sortable: Int32Array | null
  /** The eye cell for which they were last sorted. */
  sortedFor: number
  /** When it began to fade in, in milliseconds. */
  arrivedAt: number
}

export const quadCountOf = ({ runStarts }: StoredSection) => runStarts[RUN_COUNT]

/** Sky light is the top byte of a quad's last two words. */
function hasSkyLight(quads: Int32Array) {
  for (let at = 0; at < quads.length; at += QUAD_WORDS) if ((quads[at + 2] | quads[at + 3]) >>> 24) return true
  return false
}

/** The meshes on the GPU, all in one texture. Sections that show nothing are listed too, as sight passes through them. */
export class StoredSections {
  readonly quads: TexelStore
  /** Those with a face that has some sky light. */
  readonly skyLit = new Set<StoredSection>()
  private readonly allocator = new RangeAllocator()
  private readonly columns = new Map<number, StoredSection[]>()
  private readonly grounds = new WeakMap<StoredSection[], Uint16Array>()

  constructor(renderer: WebGLRenderer) {
    this.quads = new TexelStore(renderer, FIRST_ROWS)
  }

  readonly at = (cx: number, sy: number, cz: number) =>
    sy < 0 ? undefined : this.columns.get(columnKey(cx, cz))?.at(sy)

  readonly groundAt = (cx: number, cz: number) => {
    const column = this.columns.get(columnKey(cx, cz))
    return column && (this.grounds.get(column) ?? this.grounds.set(column, groundOf(column)).get(column))
  }

  set({ cx, sy, cz, mesh, boxes, hollows, solidLayers }: MeshedSection, now: number) {
    const column = this.columns.get(columnKey(cx, cz)) ?? []
    this.columns.set(columnKey(cx, cz), column)
    this.grounds.delete(column)
    const arrivedAt = column[sy]?.arrivedAt ?? now
    if (column[sy]) this.free(column[sy])

    const runStarts = mesh?.runStarts ?? NO_RUNS
    const first = mesh ? this.allocator.allocate(runStarts[RUN_COUNT]) : 0
    if (mesh) this.quads.write(first, mesh.quads)
    const sortable = mesh?.needsSorting ? mesh.quads.slice(runStarts[TRANSLUCENT_RUN] * QUAD_WORDS) : null
    column[sy] = {
      cx,
      sy,
      cz,
      hollows,
      solidLayers,
      boxes,
      sweep: 0,
      cones: 0,
      first,
      runStarts,
      sortable,
      sortedFor: -1,
      arrivedAt,
    }
    if (mesh && hasSkyLight(mesh.quads)) this.skyLit.add(column[sy])
  }

  removeColumn({ cx, cz }: ColumnPosition) {
    this.columns.get(columnKey(cx, cz))?.forEach((section) => this.free(section))
    this.columns.delete(columnKey(cx, cz))
  }

  /** Sorts a section's translucent quads if the eye has moved enough to matter. Gives the number that it sorted. */
  sortFor(section: StoredSection, eye: Vec3) {
    if (!section.sortable) return 0
    // From anywhere beyond a side of the section, the order is the same.
    const within = (value: number, index: number) => clamp(Math.floor(value) - index * SECTION_SIZE, -1, SECTION_SIZE)
    const cell = { x: within(eye.x, section.cx), y: within(eye.y, section.sy), z: within(eye.z, section.cz) }
    const key = (cell.x + 1) | ((cell.y + 1) << 6) | ((cell.z + 1) << 12)
    if (key === section.sortedFor) return 0
    section.sortedFor = key
    this.quads.write(section.first + section.runStarts[TRANSLUCENT_RUN], sortTranslucent(section.sortable, cell))
    return section.sortable.length / QUAD_WORDS
  }

  private free(section: StoredSection) {
    this.skyLit.delete(section)
    if (quadCountOf(section) > 0) this.allocator.free(section.first, quadCountOf(section))
  }
}
