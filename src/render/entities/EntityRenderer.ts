import {
  BufferGeometry,
  DoubleSide,
  FrontSide,
  Frustum,
  Matrix4,
  Mesh,
  ShaderMaterial,
  Sphere,
  Vector3,
  type Camera,
  type WebGLRenderer,
} from 'three'
import type { Vec3 } from '../../world/coords'
import type { EntityLook } from '../../world/entityLook'
import { tileDefines, uints, withAtmosphere, withTiles } from '../shaders'
import fragment from '../shaders/entity.frag?raw'
import vertex from '../shaders/entity.vert?raw'
import type { TerrainLook } from '../terrain/TerrainRenderer'
import { STORE_WIDTH } from '../terrain/TexelStore'
import { FloatRecords } from './FloatRecords'
import { Shapes, VERTEX_TEXELS, type Shape, type ShapeSources } from './Shapes'

/*
 * Each frame lists two records for each entity, and one for each batch of its shape:
 *
 *   pose    middle relative to the camera, scale   |   cosine and sine of its turn, stored light, -
 *   batch   first vertex, number of vertices, pose, -
 */
/** One cube. */
const BATCH_VERTICES = 36
/** Radians a second. */
const BOB_RATE = 2
/** Spreads consecutive ids round the circle, so that a heap does not turn and bob in step. */
const GOLDEN_ANGLE = 2.39996
/** After solid terrain, and before water, which writes no depth. */
const RENDER_ORDER = -1.5

export interface DrawnEntity {
  readonly state: { id: number; look?: EntityLook }
  shownAt(now: number, result: Vec3): Vec3
}

/** Draws every entity that looks like a block or an item in two calls: solid and translucent. */
export class EntityRenderer {
  readonly meshes: Mesh<BufferGeometry, ShaderMaterial>[]
  private readonly shapes: Shapes
  private readonly poses: FloatRecords
  private readonly batches: FloatRecords
  private readonly scratch = { frustum: new Frustum(), matrix: new Matrix4(), bounds: new Sphere(), eye: new Vector3() }

  constructor(renderer: WebGLRenderer, { atmosphere, tiles, smoothTexels }: TerrainLook, sources: ShapeSources) {
    this.shapes = new Shapes(renderer, sources)
    this.poses = new FloatRecords(renderer)
    this.batches = new FloatRecords(renderer)
    const uniforms = {
      ...atmosphere.uniforms,
      tiles: { value: tiles },
      shapes: this.shapes.store.uniform,
      poses: this.poses.store.uniform,
      batches: this.batches.store.uniform,
    }
    const defines = { ...uints({ STORE_WIDTH, BATCH_VERTICES, VERTEX_TEXELS }), ...tileDefines(smoothTexels) }
    this.meshes = [false, true].map((transparent) => {
      const material = new ShaderMaterial({
        uniforms,
        defines: { ...defines, ...(transparent && { TRANSLUCENT: '' }) },
        vertexShader: withAtmosphere(vertex),
        fragmentShader: withAtmosphere(withTiles(fragment)),
        side: transparent ? FrontSide : DoubleSide,
        transparent,
        depthWrite: !transparent,
      })
      const mesh = new Mesh(new BufferGeometry(), material)
      return Object.assign(mesh, { name: 'entities', visible: false, frustumCulled: false, renderOrder: RENDER_ORDER })
    })
  }

  /** Call it once a frame, after the camera has moved. `seconds` turns and bobs them, and `now` is the page's clock. */
  update(camera: Camera, lit: ReadonlyMap<DrawnEntity, number>, now: number, seconds: number) {
    const { frustum, matrix, bounds, eye } = this.scratch
    frustum.setFromProjectionMatrix(matrix.multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse))
    eye.setFromMatrixPosition(camera.matrixWorld)

    const translucent: [Shape, number][] = []
    lit.forEach((light, entity) => {
      const { id, look } = entity.state
      const { scale = 1, spin = 0, bob = 0 } = look!
      const phase = id * GOLDEN_ANGLE
      const middle = entity.shownAt(now, bounds.center)
      middle.y += (scale + bob * (1 + Math.sin(seconds * BOB_RATE + phase))) / 2
      bounds.radius = scale
      if (!frustum.intersectsSphere(bounds)) return

      const pose = this.poses.length / 2
      const turn = spin && seconds * spin + phase
      this.poses.push(middle.x - eye.x, middle.y - eye.y, middle.z - eye.z, scale)
      this.poses.push(Math.cos(turn), Math.sin(turn), light)
      const shape = this.shapes.of(look!)
      if (shape.isTranslucent) translucent.push([shape, pose])
      else this.list(shape, pose)
    })
    const solid = this.batches.length
    for (const [shape, pose] of translucent) this.list(shape, pose)

    this.show(this.meshes[0], 0, solid)
    this.show(this.meshes[1], solid, this.batches.length - solid)
    this.poses.upload()
    this.batches.upload()
  }

  dispose() {
    for (const resource of this.meshes.flatMap(({ geometry, material }) => [geometry, material])) resource.dispose()
    for (const { store } of [this.shapes, this.poses, this.batches]) store.dispose()
  }

  private list({ first, count }: Shape, pose: number) {
    for (let done = 0; done < count; done += BATCH_VERTICES) this.batches.push(first + done, count - done, pose)
  }

  private show(mesh: Mesh, firstBatch: number, batches: number) {
    mesh.visible = batches > 0
    mesh.geometry.setDrawRange(firstBatch * BATCH_VERTICES, batches * BATCH_VERTICES)
  }
}
