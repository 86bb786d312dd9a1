import type { Plane } from 'three'
import { cellX, cellY, cellZ, SECTION_SIZE, type SectionPosition } from '../../world/coords'
import { CUTOUT_RUN } from '../../world/mesh/quadFormat'
import { HIGHEST_SHIFT } from '../../world/visibility/batches'
import type { Skyline } from '../../world/visibility/Skyline'
import { depthInside, type ViewVolume } from './ViewVolume'

const HALF = SECTION_SIZE / 2

/** Finds the boxes within a section that cannot show: outside the frustum, facing away, lost in fog or behind the ground. */
export class BoxCuller {
  /** Along the ground. */
  fogEnd = Infinity
  /** The section's corner, and a box's two, from the eye. */
  private readonly origin = new Float64Array(3)
  private readonly box = new Float64Array(6)
  /** The sides of the frustum that cut through the section. */
  private readonly cutting: Plane[] = []
  private cuts = 0

  constructor(
    private readonly volume: ViewVolume,
    private readonly skyline: Skyline,
  ) {}

  enter({ cx, sy, cz }: SectionPosition) {
    const { eye, planes } = this.volume
    const x = (this.origin[0] = cx * SECTION_SIZE - eye.x)
    const y = (this.origin[1] = sy * SECTION_SIZE - eye.y)
    const z = (this.origin[2] = cz * SECTION_SIZE - eye.z)
    this.cuts = 0
    for (const plane of planes)
      if (depthInside(plane, x + HALF, y + HALF, z + HALF, -HALF, -HALF, -HALF) < 0) this.cutting[this.cuts++] = plane
    return this
  }

  /** `run` is that of the quads in it, if they are all of one. */
  shows(cells: number, run = CUTOUT_RUN) {
    const { origin, box } = this
    // Models may reach out of their cells, and the wind moves them.
    const margin = run < CUTOUT_RUN ? 0 : 1
    const highest = cells >> HIGHEST_SHIFT
    const width = (cellX(highest) - cellX(cells) + 1) / 2 + margin
    const height = (cellY(highest) - cellY(cells) + 1) / 2 + margin
    const depth = (cellZ(highest) - cellZ(cells) + 1) / 2 + margin
    const x = (box[0] = origin[0] + cellX(cells) - margin) + width
    const y = (box[1] = origin[1] + cellY(cells) - margin) + height
    const z = (box[2] = origin[2] + cellZ(cells) - margin) + depth
    for (let i = 0; i < this.cuts; i++)
      if (depthInside(this.cutting[i], x, y, z, width, height, depth) < 0) return false
    if (this.volume.isBuried) return true

    box[3] = x + width
    box[4] = y + height
    box[5] = z + depth
    // Even the face that lies farthest back points away.
    if (run < CUTOUT_RUN && (run & 1 ? box[(run >> 1) + 3] < 1 : box[run >> 1] > -1)) return false
    const awayX = Math.max(Math.abs(x) - width, 0)
    const awayZ = Math.max(Math.abs(z) - depth, 0)
    if (awayX * awayX + awayZ * awayZ > this.fogEnd * this.fogEnd) return false
    return !this.skyline.hides(box)
  }
}
