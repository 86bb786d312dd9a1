import type { Material, Scene, WebGLRenderer } from 'three'

/** three.js asks the driver without waiting. Where a browser cannot do that, it says yes. */
interface Program {
  isReady(): boolean
}

const patient = new WeakSet<Material>()

/** Marks a material that is drawn in every frame, and so may miss a few. A host's or a pass's may be drawn only once. */
export function mayWait<M extends Material>(material: M) {
  patient.add(material)
  return material
}

/**
 * Leaves such a material out of the picture until the driver has compiled its shaders, for which its first frame would
 * otherwise wait. `onLeftOut` hears each time. Gives the function that stops it.
 */
export function drawWhenCompiled(renderer: WebGLRenderer, onLeftOut: () => void) {
  const draw = renderer.renderBufferDirect.bind(renderer)
  const drawn = new WeakSet<Material>()

  renderer.renderBufferDirect = (camera, scene, geometry, material, object, group) => {
    if (!drawn.has(material)) {
      if (patient.has(material)) {
        // Only here are the target, the side and any stand-in those that it will be drawn with.
        renderer.compile(object, camera, scene as Scene)
        const { currentProgram } = renderer.properties.get(material) as { currentProgram: Program }
        if (!currentProgram.isReady()) return onLeftOut()
      }
      drawn.add(material)
    }
    draw(camera, scene, geometry, material, object, group)
  }
  return () => void (renderer.renderBufferDirect = draw)
}
