import { DataUtils, Vector3, type WebGLRenderer } from 'three'
import { AMOUNTS_PER_BLOCK } from '../../world/blocks/fluid'
import { MODEL } from '../../world/blocks/kinds'
import type { MeshTables, ModelQuad } from '../../world/mesh/MeshTables'
import { TexelStore } from '../terrain/TexelStore'

/*
 * Each state has two texels, and after all of those come the sheets of models, four texels each.
 *
 *   cube    kind + (group << 8) | the height of a fluid | the look of face 5 | the look of face 0
 *           the looks of faces 1 to 4
 *
 *   model   kind + (group << 8) | the texel of its first sheet | the texel after its last
 *
 *   sheet   its plane: the normal, and minus its distance from the cell's corner
 *           two rows that take a point on the plane to how far across and how far down the sheet it is, from 0 to 1
 *           uv at the top left | uv at the bottom right | look | flags
 */
export const TWO_SIDED = 1
export const SLANTED_SHEET = 2

const bitsOf = (...floats: number[]) => [...new Int32Array(Float32Array.from(floats).buffer)]
const halves = ({ u, v }: { u: number; v: number }) => DataUtils.toHalfFloat(u) | (DataUtils.toHalfFloat(v) << 16)

function sheetWords({ sheet: { corners, face, isTwoSided }, look }: ModelQuad) {
  const origin = new Vector3().copy(corners[0])
  const [across, down] = [corners[1], corners[2]].map((corner) => new Vector3().copy(corner).sub(origin))
  const normal = down.clone().cross(across).normalize()
  const row = (axis: Vector3) => bitsOf(...axis, -axis.dot(origin))
  const shareAlong = (edge: Vector3, other: Vector3) => {
    const axis = other.clone().cross(normal)
    return row(axis.divideScalar(axis.dot(edge)))
  }
  const flags = (isTwoSided ? TWO_SIDED : 0) | (face === null ? SLANTED_SHEET : 0)
  const texture = [halves(corners[0]), halves(corners[3]), look, flags]
  return [...row(normal), ...shareAlong(across, down), ...shareAlong(down, across), ...texture]
}

/** What a ray finds in a cell of each state. There are thousands, so each is written when it is first met. */
export class StateTable {
  readonly store: TexelStore
  private readonly written = new Set<number>()
  private end: number

  constructor(
    renderer: WebGLRenderer,
    private readonly tables: MeshTables,
  ) {
    this.store = new TexelStore(renderer, 1)
    this.end = tables.kinds.length * 2
  }

  add(state: number) {
    if (this.written.has(state)) return
    this.written.add(state)
    const { kinds, groups, looks, fluidAmounts } = this.tables
    const faces = looks.subarray(state * 6, state * 6 + 6)
    for (const look of kinds[state] === MODEL ? this.tables.modelOf(state).map(({ look }) => look) : faces)
      this.tables.want(look)
    const shape =
      kinds[state] === MODEL ? this.addModel(state) : [...bitsOf(fluidAmounts[state] / AMOUNTS_PER_BLOCK), faces[5]]
    this.store.write(state * 2, Int32Array.of(kinds[state] | (groups[state] << 8), ...shape, ...faces.subarray(0, 5)))
  }

  private addModel(state: number) {
    const words = Int32Array.from(this.tables.modelOf(state).flatMap(sheetWords))
    const first = this.end
    this.store.write(first, words)
    return [first, (this.end += words.length / 4)]
  }
}
