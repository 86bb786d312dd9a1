import { MODEL, OPAQUE } from '../../world/blocks/kinds'
import { cellOf, type Build } from '../../world/Build'
import { beside } from '../../world/faces'
import { TURNS_SHIFT } from '../../world/mesh/quadFormat'
import { turned } from '../../world/mesh/sheets'
import { TRIANGLE_CORNERS, type ShapeSources } from '../itemGeometry'

/** A build that has more is drawn in blocks of twice the size, and so on. */
const MAX_GHOST_QUADS = 250_000
const CELLS_A_PAUSE = 256
/** In numbers, of which a quad has 18. Each slice is one upload. */
const SLICE_LENGTH = 18 * 5000

/** Triangles around the build's middle. `tile` holds u, v and the quad's look word. */
type GhostSlice = Record<'position' | 'tile', Float32Array>

type Grid = Pick<Build, 'size' | 'cells'>
export type GhostSources = Omit<ShapeSources, 'art'>

/** The faces of a build that can be seen. It pauses often, so that its caller can spread the work over many tasks. */
export function* ghostSlices(
  build: Build,
  { content: { blocks, kinds }, tables }: GhostSources,
  maxQuads = MAX_GHOST_QUADS,
) {
  const states: number[] = []
  for (const text of build.palette) yield void states.push(blocks.parse(text || 'air'))
  const isOpaque = (entry: number) => kinds[states[entry]] === OPAQUE

  /** Visits the cells that show anything, until `visit` gives true. It then gives true itself. */
  function* each(
    { size: [width, , depth], cells }: Grid,
    visit: (entry: number, x: number, y: number, z: number) => unknown,
  ) {
    for (let i = 0; i < cells.length; i++) {
      if (i % CELLS_A_PAUSE === 0) yield
      if (kinds[states[cells[i]]] > MODEL) continue
      const row = Math.floor(i / width)
      if (visit(cells[i], i % width, Math.floor(row / depth), row % depth)) return true
    }
  }

  for (let grid: Grid = build, scale = 1; ; scale *= 2) {
    const { size, cells } = grid
    const slices: GhostSlice[] = []
    const [position, tile] = [new Float32Array(SLICE_LENGTH), new Float32Array(SLICE_LENGTH)]
    let length = 0
    function endSlice() {
      slices.push({ position: position.slice(0, length), tile: tile.slice(0, length) })
      length = 0
    }
    // The last coarse cells may reach beyond the build.
    const along = (axis: number, place: number) => Math.min(place * scale, build.size[axis]) - build.size[axis] / 2
    let quads = 0

    const isTooFine = yield* each(grid, (entry, x, y, z) => {
      const state = states[entry]
      for (const { sheet, look } of tables.modelOf(state)) {
        if (sheet.isFlush) {
          const next = beside({ x, y, z }, sheet.face!)
          const isInside = next.x >>> 0 < size[0] && next.y >>> 0 < size[1] && next.z >>> 0 < size[2]
          const other = isInside ? cells[cellOf(size, next)] : 0
          if (isOpaque(other) || (kinds[state] !== MODEL && tables.groups[states[other]] === tables.groups[state]))
            continue
        }
        tables.want(look)
        for (const number of TRIANGLE_CORNERS) {
          const corner = sheet.corners[number]
          const [u, v] = turned(corner.u, corner.v, (look >> TURNS_SHIFT) & 3)
          position[length] = along(0, x + corner.x)
          tile[length++] = u
          position[length] = along(1, y + corner.y)
          tile[length++] = v
          position[length] = along(2, z + corner.z)
          tile[length++] = look
        }
        if (length === SLICE_LENGTH) endSlice()
        quads++
      }
      return quads > maxQuads
    })
    if (!isTooFine) return (endSlice(), slices)

    const half = size.map((length) => Math.ceil(length / 2)) as unknown as Grid['size']
    const coarse = new Uint16Array(half[0] * half[1] * half[2])
    // Any block fills its coarse cell, so that thin walls stay. Solid ones and high ones come first.
    yield* each(grid, (entry, x, y, z) => {
      const cell = cellOf(half, { x: x >> 1, y: y >> 1, z: z >> 1 })
      if (isOpaque(entry) || !isOpaque(coarse[cell])) coarse[cell] = entry
    })
    grid = { size: half, cells: coarse }
  }
}
