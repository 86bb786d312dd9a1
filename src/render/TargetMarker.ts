import {
  BoxGeometry,
  BufferGeometry,
  CustomBlending,
  DstColorFactor,
  Float32BufferAttribute,
  Group,
  LineBasicMaterial,
  LineSegments,
  Mesh,
  MeshBasicMaterial,
  OneFactor,
  OneMinusSrcAlphaFactor,
  ZeroFactor,
} from 'three'
import type { Box } from '../world/blocks/definition'
import { CRACK_STAGES, createCrackTexture } from './cracks'
import { outlineEdges } from './outlineEdges'

/** Keeps lines and cracks just outside the block's own faces. */
const CLEARANCE = 0.004

/** The outline of the block under the crosshair, and its cracks while it is dug. */
export class TargetMarker extends Group {
  private readonly cube = new BoxGeometry()
  private readonly edges = new BufferGeometry()
  private readonly lines = new LineBasicMaterial({
    color: 0x0c0a12,
    transparent: true,
    opacity: 0.7,
    depthWrite: false,
  })
  private readonly stages = Array.from({ length: CRACK_STAGES }, (_, stage) => createCrackTexture(stage))
  private readonly cracks = new MeshBasicMaterial({
    map: this.stages[0],
    transparent: true,
    depthWrite: false,
    toneMapped: false,
    blending: CustomBlending,
    blendSrc: DstColorFactor,
    blendDst: OneMinusSrcAlphaFactor,
    blendSrcAlpha: ZeroFactor,
    blendDstAlpha: OneFactor,
  })
  private boxes: readonly Box[] = []

  /** `dug` runs from 0 to 1. */
  show(boxes: readonly Box[], dug: number) {
    this.cracks.visible = dug > 0
    this.cracks.map = this.stages[Math.min(CRACK_STAGES - 1, Math.floor(dug * CRACK_STAGES))]
    if (boxes === this.boxes) return
    this.boxes = boxes
    this.clear()
    const grown = boxes.map((box) => box.map((value, i) => value + (i < 3 ? -CLEARANCE : CLEARANCE)) as unknown as Box)
    // Disposing frees the last outline's buffer. The geometry can still be used.
    this.edges.dispose()
    this.edges.setAttribute('position', new Float32BufferAttribute(outlineEdges(grown), 3)).computeBoundingSphere()
    this.add(new LineSegments(this.edges, this.lines))
    for (const [x0, y0, z0, x1, y1, z1] of grown) {
      const part = new Mesh(this.cube, this.cracks)
      part.position.set(x0 + x1, y0 + y1, z0 + z1).divideScalar(2)
      part.scale.set(x1 - x0, y1 - y0, z1 - z0)
      this.add(part)
    }
  }

  override dispose() {
    for (const resource of [this.cube, this.edges, this.lines, this.cracks, ...this.stages]) resource.dispose()
  }
}
