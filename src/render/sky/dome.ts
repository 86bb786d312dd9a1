import { BufferGeometry, Color, Mesh, Vector2, Vector3 } from 'three'
import { modulo } from '../../world/math'
import { CLOCK_PERIOD } from '../Atmosphere'
import { floats } from '../shaders'
import heavens from '../shaders/heavens.glsl?raw'
import fragment from '../shaders/sky.frag?raw'
import nebulae from '../shaders/nebulae.frag?raw'
import vertexShader from '../shaders/sky.vert?raw'
import noise from '../shaders/skyNoise.glsl?raw'
import type { SceneLook } from '../Shading'
import { SUN_TILT } from './orbits'

/** Flat clouds are drawn behind all land, so they lie above the highest. */
const CLOUD_HEIGHT = 300
const CLOUD_CELL_SIZE = 14
/** The clouds repeat after this many cells, and drift by as many in one period of the clock, so they never jump. */
const NOISE_CELLS = 512

/**
 * The sky, with sun, moon, stars and flat clouds, or with nebulae of the given colours. It is drawn after solid things,
 * so only where it shows.
 */
export function createDome({ atmosphere, shading }: SceneLook, colours?: readonly number[]) {
  const uniforms = {
    cloudOrigin: { value: new Vector3() },
    pixelAngle: { value: 0 },
    moonTurn: { value: new Vector2() },
  }
  const material = shading.material({
    uniforms: { ...uniforms, gases: { value: colours?.map((hex) => new Color(hex)) } },
    defines: floats({ SUN_TILT, CLOUD_CELL_SIZE, NOISE_CELLS, CLOCK_PERIOD, CLOUD_DRIFT: NOISE_CELLS / CLOCK_PERIOD }),
    vertexShader,
    fragmentShader: [noise, heavens, colours ? nebulae : fragment].join('\n'),
    depthWrite: false,
  })
  const mesh = new Mesh(new BufferGeometry(), material)
  mesh.geometry.setDrawRange(0, 3)
  mesh.frustumCulled = false
  mesh.renderOrder = 1000
  mesh.onBeforeRender = ({ domElement }, _scene, { position: { x, y, z }, projectionMatrix }) => {
    const period = NOISE_CELLS * CLOUD_CELL_SIZE
    uniforms.cloudOrigin.value.set(modulo(x, period), CLOUD_HEIGHT - y, modulo(z, period))
    const phase = atmosphere.uniforms.moonPhase.value * 2 * Math.PI
    uniforms.moonTurn.value.set(Math.sin(phase), Math.cos(phase))
    uniforms.pixelAngle.value = 2 / (projectionMatrix.elements[5] * domElement.height)
  }
  return { mesh, dispose: () => [mesh.geometry, material].forEach((resource) => resource.dispose()) }
}
