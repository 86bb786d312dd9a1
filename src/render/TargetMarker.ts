import { BufferGeometry, Float32BufferAttribute, LineBasicMaterial, LineSegments } from 'three'
import type { Box } from '../world/blocks/definition'
import { mayWait } from './drawWhenCompiled'
import { outlineEdges } from './outlineEdges'

/** Keeps lines and cracks just outside the block's own faces. */
const CLEARANCE = 0.004

export const withClearance = (box: Box) =>
  box.map((value, i) => value + (i < 3 ? -CLEARANCE : CLEARANCE)) as unknown as Box

/** The outline of the block under the crosshair. */
export class TargetMarker extends LineSegments<BufferGeometry, LineBasicMaterial> {
  private boxes?: readonly Box[]

  constructor() {
    super(
      new BufferGeometry(),
      mayWait(new LineBasicMaterial({ color: 0x0c0a12, transparent: true, opacity: 0.7, depthWrite: false })),
    )
    this.visible = false
  }

  show(boxes: readonly Box[]) {
    if (boxes === this.boxes) return
    this.boxes = boxes
    this.visible = boxes.length > 0
    // Disposing frees the last outline's buffer. The geometry can still be used.
    this.geometry.dispose()
    const edges = new Float32BufferAttribute(outlineEdges(boxes.map(withClearance)), 3)
    this.geometry.setAttribute('position', edges).computeBoundingSphere()
  }

  override dispose() {
    for (const resource of [this.geometry, this.material]) resource.dispose()
  }
}
