import { BufferAttribute, InstancedBufferGeometry, Mesh, Vector2, type IUniform, type ShaderMaterial } from 'three'
import type { SectionPosition } from '../../world/coords'
import { TRANSLUCENT_RUN } from '../../world/mesh/quadFormat'
import { BATCH_QUADS } from '../../world/visibility/batches'
import type { BoxCuller } from './BoxCuller'
import type { StoredSection } from './StoredSections'

/*
 * Each pass is one draw call. What it draws is a list of batches, rebuilt whenever the view changes. A batch is up to
 * `BATCH_QUADS` neighbouring quads of one section, as one texel:
 *
 *   first quad | number of quads | zzzzzzzz yyyyyyyy xxxxxxxx | how far it has faded in, from 0 to 255
 *
 * x, y and z count sections from the one that holds the camera, plus `OFFSET_BIAS`.
 */
export const OFFSET_BIAS = 128
/** A call draws instances of this many quads, so that a small index gives each quad four vertices and not six. */
export const INSTANCE_QUADS = 1024

const packOffset = (x: number, y: number, z: number) =>
  (x + OFFSET_BIAS) | ((y + OFFSET_BIAS) << 8) | ((z + OFFSET_BIAS) << 16)

export type ListMesh = Mesh<InstancedBufferGeometry, ShaderMaterial>

/** A mesh with no attributes, whose material is given the uniform that says which batches it draws. */
export function createListMesh(materialWith: (uniforms: Record<string, IUniform>) => ShaderMaterial): ListMesh {
  const index = new Uint16Array(INSTANCE_QUADS * 6).map((_, i) => Math.floor(i / 6) * 4 + [0, 1, 2, 2, 1, 3][i % 6])
  const geometry = new InstancedBufferGeometry().setIndex(new BufferAttribute(index, 1))
  geometry.instanceCount = 0
  const mesh = new Mesh(geometry, materialWith({ batchRange: { value: new Vector2() } }))
  return Object.assign(mesh, { frustumCulled: false })
}

export class DrawList {
  batches = 0
  private buffer = new Int32Array(1 << 14)

  get words() {
    return this.buffer.subarray(0, this.batches * 4)
  }

  /** Lists the runs whose bits are set, less the batches that a culler hides. `fade` is from 0 to 1. */
  addRuns(section: StoredSection, runs: number, home: SectionPosition, fade: number, culler?: BoxCuller) {
    const { cx, sy, cz, first, runStarts, boxes } = section
    this.reserve(boxes.length + (runStarts[TRANSLUCENT_RUN + 1] - runStarts[TRANSLUCENT_RUN]) / BATCH_QUADS)
    const { buffer } = this
    const faded = Math.floor(fade * 255)
    const offset = packOffset(cx - home.cx, sy - home.sy, cz - home.cz)
    let at = this.batches * 4
    for (let run = 0, box = 0; runs >> run !== 0; run++) {
      const end = runStarts[run + 1]
      if (!((runs >> run) & 1)) box += Math.ceil((end - runStarts[run]) / BATCH_QUADS)
      else
        for (let quad = runStarts[run]; quad < end; quad += BATCH_QUADS, box++) {
          if (culler && run < TRANSLUCENT_RUN && !culler.shows(boxes[box], run)) continue
          buffer[at++] = first + quad
          buffer[at++] = Math.min(BATCH_QUADS, end - quad)
          buffer[at++] = offset
          buffer[at++] = faded
        }
    }
    this.batches = at / 4
  }

  /** Has a mesh draw the batches from `first` on. */
  show({ geometry, material }: ListMesh, first: number) {
    ;(material.uniforms.batchRange.value as Vector2).set(first, this.batches)
    const quads = (this.batches - first) * BATCH_QUADS
    geometry.instanceCount = Math.ceil(quads / INSTANCE_QUADS)
    geometry.setDrawRange(0, quads * 6)
  }

  private reserve(batches: number) {
    const needed = (this.batches + Math.ceil(batches)) * 4
    if (needed <= this.buffer.length) return
    const grown = new Int32Array(needed * 2)
    grown.set(this.buffer)
    this.buffer = grown
  }
}
