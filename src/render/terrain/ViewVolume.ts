import { Frustum, Matrix4, Vector3, type Camera, type Plane } from 'three'
import { SECTION_SIZE, type SectionPosition } from '../../world/coords'
import { homeOf, type Viewpoint } from '../../world/visibility/Sight'
import { isParallel } from '../parallel'

const HALF = SECTION_SIZE / 2
const FAR_BEHIND = 1e6

/** How far the deepest corner of a box lies on the inner side of a plane. It has a middle, and half its size. */
export const depthInside = (
  { normal, constant }: Plane,
  x: number,
  y: number,
  z: number,
  halfX: number,
  halfY: number,
  halfZ: number,
) =>
  normal.x * x +
  normal.y * y +
  normal.z * z +
  constant +
  halfX * Math.abs(normal.x) +
  halfY * Math.abs(normal.y) +
  halfZ * Math.abs(normal.z)

/** What a camera can see, measured from the camera so that it stays exact far from the origin. */
export class ViewVolume implements Viewpoint {
  readonly eye = new Vector3(NaN)
  /** Where the lines of sight meet: at the eye, or in a parallel view very far behind it. */
  readonly source = new Vector3()
  home: SectionPosition = { cx: 0, sy: 0, cz: 0 }
  isBuried = false
  private range = 0
  private readonly frustum = new Frustum()
  readonly planes = this.frustum.planes
  private readonly projection = new Matrix4()
  private readonly scratch = { eye: new Vector3(), projection: new Matrix4() }

  /** Says whether anything has changed. `range` is along the ground. */
  follow(camera: Camera, range: number, isBuried: boolean) {
    const eye = this.scratch.eye.setFromMatrixPosition(camera.matrixWorld)
    const projection = this.scratch.projection.copy(camera.matrixWorldInverse).setPosition(0, 0, 0)
    projection.premultiply(camera.projectionMatrix)
    const isSameView = eye.equals(this.eye) && projection.equals(this.projection)
    if (isSameView && range === this.range && isBuried === this.isBuried) return false

    this.eye.copy(eye)
    this.source
      .setFromMatrixColumn(camera.matrixWorld, 2)
      .multiplyScalar(isParallel(camera) ? FAR_BEHIND : 0)
      .add(eye)
    this.range = range
    this.frustum.setFromProjectionMatrix(this.projection.copy(projection))
    this.isBuried = isBuried
    this.home = homeOf(eye)
    return true
  }

  contains({ cx, sy, cz }: SectionPosition) {
    const x = cx * SECTION_SIZE + HALF - this.eye.x
    const y = sy * SECTION_SIZE + HALF - this.eye.y
    const z = cz * SECTION_SIZE + HALF - this.eye.z
    if (Math.max(Math.abs(x) - HALF, 0) ** 2 + Math.max(Math.abs(z) - HALF, 0) ** 2 > this.range ** 2) return false
    return this.touches(x, y, z, HALF, HALF)
  }

  /** Whether a box may lie in the frustum, at any range. Its middle is given from the eye. */
  touches(x: number, y: number, z: number, halfWidth: number, halfHeight: number) {
    for (const plane of this.planes) if (depthInside(plane, x, y, z, halfWidth, halfHeight, halfWidth) < 0) return false
    return true
  }

  /** A bit for each direction in which some face of the section could point at the camera. */
  facingDirections({ cx, sy, cz }: SectionPosition) {
    const along = (eye: number, index: number) =>
      +(eye > index * SECTION_SIZE) | (+(eye < (index + 1) * SECTION_SIZE) << 1)
    return along(this.source.x, cx) | (along(this.source.y, sy) << 2) | (along(this.source.z, cz) << 4)
  }
}
