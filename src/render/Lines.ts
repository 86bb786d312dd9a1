import { BufferAttribute, BufferGeometry, Group, Line, LineBasicMaterial, Vector3 } from 'three'
import type { Vec3 } from '../world/coords'
import { mayWait } from './drawWhenCompiled'

const SEGMENTS = 24

/** Strings that hang between two points. Each frame, call `begin` and then `hang` for each. */
export class Lines extends Group {
  private readonly material = mayWait(new LineBasicMaterial({ color: 0x1c1a22 }))
  private readonly pool: Line[] = []
  private readonly point = new Vector3()
  private used = 0

  begin() {
    for (const line of this.pool) line.visible = false
    this.used = 0
  }

  /** `slack` is 0 for a straight string. At 1 it falls from its higher end and comes in level at the lower. */
  hang(from: Vec3, to: Vec3, slack: number) {
    const line = (this.pool[this.used++] ??= this.createLine())
    const { position } = line.geometry.attributes
    const sag = slack * Math.abs(from.y - to.y)
    // Relative to its start, so that it keeps its shape far from the origin.
    line.position.copy(from)
    for (let i = 0; i <= SEGMENTS; i++) {
      // Points are closer together near the start, which is near the camera.
      const share = (i / SEGMENTS) ** 2
      const { x, y, z } = this.point.subVectors(to, from).multiplyScalar(share)
      position.setXYZ(i, x, y - sag * share * (1 - share), z)
    }
    position.needsUpdate = line.visible = true
  }

  override dispose() {
    for (const resource of [this.material, ...this.pool.map(({ geometry }) => geometry)]) resource.dispose()
  }

  private createLine() {
    const points = new BufferAttribute(new Float32Array((SEGMENTS + 1) * 3), 3)
    const line = new Line(new BufferGeometry().setAttribute('position', points), this.material)
    line.frustumCulled = false
    this.add(line)
    return line
  }
}
