import { Frustum, Matrix4, Vector3, type Camera } from 'three'
import { COLUMN_SECTIONS, SECTION_SIZE, sectionOf, type SectionPosition } from '../../world/coords'
import { clamp } from '../../world/math'

const HALF = SECTION_SIZE / 2

/** What a camera can see, measured from the camera so that it stays exact far from the origin. */
export class ViewVolume {
  readonly eye = new Vector3(NaN)
  /** The camera's section, or the nearest one if it is above or below the world. */
  readonly home: SectionPosition = { cx: 0, sy: 0, cz: 0 }
  private range = 0
  private readonly frustum = new Frustum()
  private readonly projection = new Matrix4()
  private readonly scratch = { eye: new Vector3(), projection: new Matrix4() }

  /** Says whether anything has changed. `range` is along the ground. */
  follow(camera: Camera, range: number) {
    const eye = this.scratch.eye.setFromMatrixPosition(camera.matrixWorld)
    const projection = this.scratch.projection.copy(camera.matrixWorldInverse).setPosition(0, 0, 0)
    projection.premultiply(camera.projectionMatrix)
    if (eye.equals(this.eye) && projection.equals(this.projection) && range === this.range) return false

    this.eye.copy(eye)
    this.range = range
    this.frustum.setFromProjectionMatrix(this.projection.copy(projection))
    this.home.cx = sectionOf(eye.x)
    this.home.sy = clamp(sectionOf(eye.y), 0, COLUMN_SECTIONS - 1)
    this.home.cz = sectionOf(eye.z)
    return true
  }

  contains({ cx, sy, cz }: SectionPosition) {
    const x = cx * SECTION_SIZE + HALF - this.eye.x
    const y = sy * SECTION_SIZE + HALF - this.eye.y
    const z = cz * SECTION_SIZE + HALF - this.eye.z
    if (Math.max(Math.abs(x) - HALF, 0) ** 2 + Math.max(Math.abs(z) - HALF, 0) ** 2 > this.range ** 2) return false
    for (const { normal, constant } of this.frustum.planes) {
      const reach = HALF * (Math.abs(normal.x) + Math.abs(normal.y) + Math.abs(normal.z))
      if (normal.x * x + normal.y * y + normal.z * z + constant < -reach) return false
    }
    return true
  }

  /** A bit for each direction in which some face of the section could point at the camera. */
  facingDirections({ cx, sy, cz }: SectionPosition) {
    const along = (eye: number, index: number) =>
      +(eye > index * SECTION_SIZE) | (+(eye < (index + 1) * SECTION_SIZE) << 1)
    return along(this.eye.x, cx) | (along(this.eye.y, sy) << 2) | (along(this.eye.z, cz) << 4)
  }
}
