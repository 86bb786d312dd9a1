import { COLUMN_SECTIONS, SECTION_SIZE, sectionOf, type SectionPosition, type Vec3 } from '../coords'
import { FACE_U, FACE_V, FACE_X, FACE_Y, FACE_Z } from '../faces'
import { clamp } from '../math'
import { Cones } from './Cones'
import { ALL_OPEN, openingMaxU, openingMaxV, openingMinU, openingMinV, packOpening, type Hollows } from './hollows'

export interface SightSection extends SectionPosition {
  hollows: Hollows
  /** `Sight`'s notes: the sweep that reached it last, and where the cones of its hollows are, or -1 if out of view. */
  sweep: number
  cones: number
}

export interface Viewpoint {
  eye: Vec3
  /** The eye is inside a block, from where walls hide nothing. */
  isBuried: boolean
  /** Whether a section is in the frustum and within range. */
  contains(section: SectionPosition): boolean
}

/** The section that holds the eye, or the nearest one if the eye is above or below the world. */
export const homeOf = ({ x, y, z }: Vec3): SectionPosition => ({
  cx: sectionOf(x),
  sy: clamp(sectionOf(y), 0, COLUMN_SECTIONS - 1),
  cz: sectionOf(z),
})

/** Openings count as this much larger, so that rounding never closes one. */
const MARGIN = 0.01

function overlapOf(a: number, b: number) {
  const minU = Math.max(openingMinU(a), openingMinU(b))
  const minV = Math.max(openingMinV(a), openingMinV(b))
  const maxU = Math.min(openingMaxU(a), openingMaxU(b))
  const maxV = Math.min(openingMaxV(a), openingMaxV(b))
  return minU < maxU && minV < maxV ? packOpening(minU, minV, maxU, maxV) : 0
}

/**
 * Finds the sections that may be seen. It sweeps outwards from the eye, from hollow to hollow, and keeps for each the
 * cone of directions that has passed every opening on the way. A cave is hidden once no straight line leads into it.
 */
export class Sight<S extends SightSection> {
  private readonly cones = new Cones()
  private readonly box = new Float64Array(6)
  private sweep = 0

  constructor(private readonly sectionAt: (cx: number, sy: number, cz: number) => S | undefined) {}

  /** In an order in which no section hides an earlier one. */
  visibleFrom(viewpoint: Viewpoint): S[] {
    const { cones } = this
    const { eye } = viewpoint
    const home = homeOf(eye)
    const start = this.sectionAt(home.cx, home.sy, home.cz)
    if (!start) return []
    const seesAll = viewpoint.isBuried || eye.y < 0
    const hollowsOf = (section: S) => (seesAll ? ALL_OPEN : section.hollows)
    // From outside the world, all of the nearest layer is looked into directly.
    const openLayer = sectionOf(eye.y) === home.sy ? -1 : home.sy

    this.sweep++
    cones.clear()
    const passed = cones.add(1, false)
    const queue: S[] = []
    const reach = (section: S, isOpen: boolean) => {
      if (section.sweep === this.sweep) return
      section.sweep = this.sweep
      section.cones = isOpen || viewpoint.contains(section) ? cones.add(hollowsOf(section).length / 6, isOpen) : -1
      if (section.cones >= 0) queue.push(section)
    }

    reach(start, true)
    for (const section of queue) {
      const hollows = hollowsOf(section)
      for (let face = 0; face < 6; face++) {
        // A straight line never turns back towards the eye along any axis.
        const outwards =
          (section.cx - home.cx) * FACE_X[face] +
          (section.sy - home.sy) * FACE_Y[face] +
          (section.cz - home.cz) * FACE_Z[face]
        const next =
          outwards >= 0 &&
          this.sectionAt(section.cx + FACE_X[face], section.sy + FACE_Y[face], section.cz + FACE_Z[face])
        if (!next) continue
        if (next.sy === openLayer) reach(next, true)

        for (let hollow = 0; hollow < hollows.length; hollow += 6) {
          const opening = hollows[hollow + face]
          const cone = section.cones + hollow
          if (opening === 0 || cones.isEmpty(cone) || (next.sweep === this.sweep && next.cones < 0)) continue
          if (!cones.narrow(passed, cone, this.boxOf(section, face, opening, eye))) continue
          // It is seen even if it is solid there, since the wall behind the opening is part of its mesh.
          reach(next, false)
          const beyond = hollowsOf(next)
          for (let other = 0; other < beyond.length && next.cones >= 0; other += 6) {
            const shared = overlapOf(opening, beyond[other + (face ^ 1)])
            if (shared !== 0 && cones.narrow(passed, cone, this.boxOf(section, face, shared, eye)))
              cones.include(next.cones + other, passed)
          }
        }
      }
    }
    return openLayer < 0 ? queue : queue.filter((section) => viewpoint.contains(section))
  }

  /** An opening as a flat box around the eye. */
  private boxOf({ cx, sy, cz }: SectionPosition, face: number, opening: number, eye: Vec3) {
    const { box } = this
    box[face >> 1] = box[(face >> 1) + 3] = face & 1 ? 0 : SECTION_SIZE
    box[FACE_U[face]] = openingMinU(opening)
    box[FACE_U[face] + 3] = openingMaxU(opening)
    box[FACE_V[face]] = openingMinV(opening)
    box[FACE_V[face] + 3] = openingMaxV(opening)
    for (let end = 0, margin = -MARGIN; end <= 3; end += 3, margin = MARGIN) {
      box[end] += cx * SECTION_SIZE - eye.x + margin
      box[end + 1] += sy * SECTION_SIZE - eye.y + margin
      box[end + 2] += cz * SECTION_SIZE - eye.z + margin
    }
    return box
  }
}
