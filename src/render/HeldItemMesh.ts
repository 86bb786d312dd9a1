import { BufferGeometry, Color, DoubleSide, Euler, Matrix4, Mesh, ShaderMaterial, Vector3, Vector4 } from 'three'
import { MAX_LEVEL, unpackLight } from '../world/light/levels'
import type { MeshTables } from '../world/mesh/MeshTables'
import type { Art } from './art/Art'
import type { ItemLook } from './art/itemLook'
import { createItemGeometry, isOpaqueLook, tintOfLook } from './itemGeometry'
import { tileDefines, withAtmosphere, withTiles } from './shaders'
import fragment from './shaders/held.frag?raw'
import vertex from './shaders/held.vert?raw'
import type { TerrainLook } from './terrain/TerrainRenderer'

/** The share of the way to the light at the eye that is left after a second. */
const LIGHT_LAG = 0.001

export interface HeldPose {
  /** How far a swing has come, from 0 to 1. */
  swing: number
  /** How far the hand is down, from 0 to 1, as when the item changes. */
  lowered: number
  /** The sway of walking, sideways and up. */
  sway: readonly [number, number]
  /** Width over height. On a narrow screen the hand moves inwards. */
  aspect: number
}

/** What is in the player's hand, drawn in front of the world. */
export class HeldItemMesh extends Mesh<BufferGeometry, ShaderMaterial> {
  private isFlat = false
  private readonly scratch = { levels: new Vector4(), turn: new Euler(0, 0, 0, 'ZXY'), scale: new Vector3() }

  constructor({ atmosphere, tiles, smoothTexels }: TerrainLook) {
    const uniforms = {
      ...atmosphere.uniforms,
      tiles: { value: tiles },
      pose: { value: new Matrix4() },
      levels: { value: new Vector4(0, 0, 0, 1) },
      tint: { value: new Color() },
      glowing: { value: 0 },
      isOpaque: { value: true },
    }
    const shaders = { vertexShader: withAtmosphere(vertex), fragmentShader: withTiles(fragment) }
    const defines = tileDefines(smoothTexels)
    super(
      new BufferGeometry(),
      new ShaderMaterial({ uniforms, defines, ...shaders, transparent: true, side: DoubleSide }),
    )
    this.visible = this.frustumCulled = false
    this.renderOrder = 1000
  }

  show(look: ItemLook | null, art: Art, tables: MeshTables) {
    this.visible = look !== null
    if (!look) return
    const { tint, glowing, isOpaque } = this.material.uniforms
    tint.value = tintOfLook(look)
    glowing.value = +look.glows
    isOpaque.value = isOpaqueLook(look)
    this.isFlat = 'texture' in look
    this.geometry.dispose()
    this.geometry = createItemGeometry(look, art, tables)
  }

  override dispose() {
    this.geometry.dispose()
    this.material.dispose()
  }

  update({ swing, lowered, sway, aspect }: HeldPose, light: number, seconds: number) {
    const { pose, levels } = this.material.uniforms
    const { red, green, blue, sky } = unpackLight(light)
    levels.value.lerp(this.scratch.levels.set(red, green, blue, sky).divideScalar(MAX_LEVEL), 1 - LIGHT_LAG ** seconds)

    const arc = Math.sin(swing * Math.PI)
    const thrust = Math.sin(Math.sqrt(swing) * Math.PI)
    pose.value
      .makeRotationFromEuler(
        this.scratch.turn.set(0.08 - thrust * 0.8, (this.isFlat ? 2.25 : 0.75) + arc * 0.3, thrust * 0.3),
      )
      .scale(this.scratch.scale.setScalar(this.isFlat ? 0.56 : 0.36))
      .setPosition(
        Math.min(aspect, 1.9) * 0.37 - thrust * 0.28 + sway[0],
        (this.isFlat ? -0.36 : -0.5) + arc * 0.1 - lowered * 0.5 + sway[1],
        -0.95 - arc * 0.2,
      )
  }
}
