import type { WebGLRenderer } from 'three'
import { SECTION_SIZE, sectionKey, type SectionPosition, type Vec3 } from '../../world/coords'
import { clamp } from '../../world/math'
import { QUAD_WORDS, RUN_COUNT, TRANSLUCENT_RUN, type SectionMesh } from '../../world/mesh/quadFormat'
import { RangeAllocator } from './RangeAllocator'
import { sortTranslucent } from './sortTranslucent'
import { TexelStore } from './TexelStore'

const FIRST_ROWS = 32

export interface StoredSection extends SectionPosition {
  /** Where its quads start in the store. */
  first: number
  runStarts: number[]
  /** A copy of the translucent quads, if they need sorting. All other quads are kept only on the GPU. */
  sortable: Int32Array | null
  /** The eye cell for which they were last sorted. */
  sortedFor: number
  /** When it began to fade in, in milliseconds. */
  arrivedAt: number
  /** In sections from the camera's, counted along the axes. */
  distance: number
}

/** The meshes on the GPU, all in one texture. */
export class StoredSections {
  readonly quads: TexelStore
  private readonly allocator = new RangeAllocator()
  private readonly sections = new Map<number, StoredSection>()
  private ordered: StoredSection[] | null = null
  private orderedFor = NaN

  constructor(renderer: WebGLRenderer) {
    this.quads = new TexelStore(renderer, FIRST_ROWS)
  }

  get count() {
    return this.sections.size
  }

  set({ cx, sy, cz }: SectionPosition, mesh: SectionMesh | null, arrivedAt: number) {
    const key = sectionKey(cx, sy, cz)
    const old = this.sections.get(key)
    if (old) this.allocator.free(old.first, old.runStarts[RUN_COUNT])
    this.sections.delete(key)
    this.ordered = null
    if (!mesh) return

    const { quads, runStarts, needsSorting } = mesh
    const first = this.allocator.allocate(runStarts[RUN_COUNT])
    this.quads.write(first, quads)
    const sortable = needsSorting ? quads.slice(runStarts[TRANSLUCENT_RUN] * QUAD_WORDS) : null
    this.sections.set(key, {
      cx,
      sy,
      cz,
      first,
      runStarts,
      sortable,
      sortedFor: -1,
      arrivedAt: old?.arrivedAt ?? arrivedAt,
      distance: 0,
    })
  }

  /** All sections, in an order in which none hides an earlier one from a camera in `home`. */
  nearestFirst(home: SectionPosition) {
    const key = sectionKey(home.cx, home.sy, home.cz)
    if (this.ordered && key === this.orderedFor) return this.ordered
    this.orderedFor = key
    this.ordered ??= [...this.sections.values()]
    for (const section of this.ordered)
      section.distance =
        Math.abs(section.cx - home.cx) + Math.abs(section.sy - home.sy) + Math.abs(section.cz - home.cz)
    return this.ordered.sort((a, b) => a.distance - b.distance)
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
}
