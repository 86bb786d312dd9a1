import {
  BoxGeometry,
  BufferGeometry,
  CustomBlending,
  DstColorFactor,
  Float32BufferAttribute,
  Mesh,
  MeshBasicMaterial,
  OneFactor,
  OneMinusSrcAlphaFactor,
  ZeroFactor,
} from 'three'
import type { Box } from '../world/blocks/definition'
import { CRACK_STAGES, type Crack } from '../world/player/digging'
import { createCrackTexture } from './cracks'
import { mayWait } from './drawWhenCompiled'
import { withClearance } from './TargetMarker'

const { position: CORNERS, uv: UVS } = new BoxGeometry().toNonIndexed().attributes
const AXES = ['x', 'y', 'z'] as const

/** Draws the cracks on any number of blocks in one call. */
export class CrackRenderer {
  readonly mesh = new Mesh(
    new BufferGeometry(),
    mayWait(
      new MeshBasicMaterial({
        map: createCrackTexture(),
        transparent: true,
        depthWrite: false,
        toneMapped: false,
        blending: CustomBlending,
        blendSrc: DstColorFactor,
        blendDst: OneMinusSrcAlphaFactor,
        blendSrcAlpha: ZeroFactor,
        blendDstAlpha: OneFactor,
      }),
    ),
  )
  private shown = ''

  constructor() {
    Object.assign(this.mesh, { name: 'cracks', visible: false, frustumCulled: false })
  }

  /** A block that several dig shows the deepest cracks. */
  update(cracks: readonly (Crack & { boxes: readonly Box[] })[]) {
    const { mesh } = this
    mesh.visible = cracks.length > 0
    if (!mesh.visible || this.shown === (this.shown = JSON.stringify(cracks))) return
    const deepest = new Map(
      cracks.toSorted((a, b) => a.stage - b.stage).map((crack) => [AXES.map((axis) => crack[axis]).join(), crack]),
    )
    // Measured from one of them, so that they stay exact far from the origin.
    const origin = mesh.position.copy(cracks[0])
    const positions: number[] = []
    const uvs: number[] = []
    for (const crack of deepest.values())
      for (const box of crack.boxes.map(withClearance))
        for (let i = 0; i < CORNERS.count; i++) {
          AXES.forEach((axis, a) =>
            positions.push(crack[axis] - origin[axis] + box[CORNERS.getComponent(i, a) > 0 ? a + 3 : a]),
          )
          uvs.push(UVS.getX(i), (crack.stage + UVS.getY(i)) / CRACK_STAGES)
        }
    // Disposing frees the last buffers. The geometry can still be used.
    mesh.geometry.dispose()
    mesh.geometry.setAttribute('position', new Float32BufferAttribute(positions, 3))
    mesh.geometry.setAttribute('uv', new Float32BufferAttribute(uvs, 2)).computeBoundingSphere()
  }

  dispose() {
    const { geometry, material } = this.mesh
    for (const resource of [geometry, material, material.map!]) resource.dispose()
  }
}
