import { BoxGeometry, Color, DoubleSide, Group, Mesh, ShaderMaterial } from 'three'
import { mayWait } from '../drawWhenCompiled'
import fragmentShader from '../shaders/bounds.frag?raw'
import vertexShader from '../shaders/bounds.vert?raw'

/** Keeps it just outside the faces of blocks. */
const CLEARANCE = 0.02

/** A box around its middle. It is drawn twice: through the terrain, and again where nothing hides it. */
export class Bounds extends Group {
  constructor(size: readonly number[], colour: number) {
    super()
    const geometry = new BoxGeometry(...size.map((length) => length + CLEARANCE))
    for (const depthTest of [false, true]) {
      const material = mayWait(
        new ShaderMaterial({
          uniforms: { tint: { value: new Color(colour) } },
          vertexShader,
          fragmentShader,
          depthTest,
          side: DoubleSide,
          forceSinglePass: true,
          transparent: true,
          depthWrite: false,
        }),
      )
      this.add(Object.assign(new Mesh(geometry, material), { renderOrder: 12 }))
    }
  }

  override dispose() {
    for (const { geometry, material } of this.children as Mesh<BoxGeometry, ShaderMaterial>[])
      for (const resource of [geometry, material]) resource.dispose()
  }
}
