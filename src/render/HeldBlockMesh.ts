import {
  BufferGeometry,
  Color,
  DoubleSide,
  Euler,
  Float32BufferAttribute,
  Matrix4,
  Mesh,
  ShaderMaterial,
  Vector3,
  Vector4,
} from 'three'
import type { BlockState } from '../world/blocks/definition'
import { partsOf } from '../world/blocks/shapes'
import { FACE_X, FACE_Y, FACE_Z, UP } from '../world/faces'
import { MAX_LEVEL, unpackLight } from '../world/light/levels'
import { texturesOf, type MeshTables } from '../world/mesh/MeshTables'
import { LAYER_MASK } from '../world/mesh/quadFormat'
import { sheetsOf, textureUse, turned } from '../world/mesh/sheets'
import { isFlatItem, ITEM_TINTS } from './art/icons'
import { tileDefines, withAtmosphere, withTiles } from './shaders'
import fragment from './shaders/held.frag?raw'
import vertex from './shaders/held.vert?raw'
import type { TerrainLook } from './terrain/TerrainRenderer'

const TRIANGLE_CORNERS = [0, 2, 1, 1, 2, 3]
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

/** The block in the player's hand, drawn in front of the world. */
export class HeldBlockMesh extends Mesh<BufferGeometry, ShaderMaterial> {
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

  show(state: BlockState | null, tables: MeshTables) {
    this.visible = state !== null
    if (!state) return
    const { block } = state
    const { tint, glowing, isOpaque } = this.material.uniforms
    tint.value.set(block.tint ? ITEM_TINTS[block.tint] : 0xffffff)
    glowing.value = +Boolean(block.light)
    isOpaque.value = (block.pass ?? 'opaque') === 'opaque'
    this.isFlat = isFlatItem(state)

    const vertices = sheetsOf(partsOf(state), texturesOf(state)).flatMap(({ sheet, texture }) =>
      TRIANGLE_CORNERS.map((corner) => {
        const { x, y, z, u, v } = sheet.corners[corner]
        const face = sheet.face ?? UP
        return {
          position: [x - 0.5, y - 0.5, z - 0.5],
          normal: [FACE_X[face], FACE_Y[face], FACE_Z[face]],
          tile: [...turned(u, v, textureUse(texture).turns), tables.lookOf(state, texture) & LAYER_MASK],
        }
      }),
    )
    this.geometry.dispose()
    this.geometry = new BufferGeometry()
    for (const name of ['position', 'normal', 'tile'] as const)
      this.geometry.setAttribute(
        name,
        new Float32BufferAttribute(
          vertices.flatMap((vertex) => vertex[name]),
          3,
        ),
      )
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
      .makeRotationFromEuler(this.scratch.turn.set(0.08 - thrust * 0.8, 0.75 + arc * 0.3, thrust * 0.3))
      .scale(this.scratch.scale.setScalar(this.isFlat ? 0.62 : 0.36))
      .setPosition(
        Math.min(aspect, 1.9) * 0.37 - thrust * 0.28 + sway[0],
        (this.isFlat ? -0.3 : -0.5) + arc * 0.1 - lowered * 0.5 + sway[1],
        -0.95 - arc * 0.2,
      )
  }
}
