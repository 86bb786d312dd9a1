import fc from 'fast-check'
import { expect, test } from 'vitest'
import { MIDDLE, Voxels } from '../../testing/voxels'
import { cellX, cellY, cellZ } from '../coords'
import { FACE_U, FACE_V } from '../faces'
import { meshSection } from '../mesh/meshSection'
import { faceOfPlace, heightOfPlace, RUN_COUNT, SLOPE_FACE, TRANSLUCENT_RUN, widthOfPlace } from '../mesh/quadFormat'
import { BATCH_QUADS, gatherBatches, HIGHEST_SHIFT } from './batches'

const axesOf = (cell) => [cellX(cell), cellY(cell), cellZ(cell)]

function holds(box, place) {
  const [first, last, face] = [axesOf(place), axesOf(place), faceOfPlace(place)]
  if (face < SLOPE_FACE) {
    last[FACE_U[face]] += widthOfPlace(place) - 1
    last[FACE_V[face]] += heightOfPlace(place) - 1
  }
  return first.every((value, axis) => value >= axesOf(box)[axis] && last[axis] <= axesOf(box >> HIGHEST_SHIFT)[axis])
}

const runsOf = ({ quads, runStarts }) =>
  Array.from({ length: RUN_COUNT }, (_, run) =>
    Array.from({ length: runStarts[run + 1] - runStarts[run] }, (_, i) => [
      ...quads.subarray((runStarts[run] + i) * 4, (runStarts[run] + i + 1) * 4),
    ]),
  )

test('each run keeps its quads, and each lies in the box of its batch and in that of the mesh', () => {
  fc.assert(
    fc.property(fc.noShrink(fc.integer()), (seed) => {
      const { grid, lighting, tables } = Voxels.random(seed).toBuilder()
      const column = grid.get(MIDDLE.cx, MIDDLE.cz)
      lighting.lightAround(column)
      const mesh = meshSection(grid, column, 0, tables)
      const before = runsOf(mesh)
      const boxes = gatherBatches(mesh)
      const whole = boxes.pop()
      runsOf(mesh).forEach((quads, run) => {
        expect(quads.toSorted().join()).toBe(before[run].toSorted().join())
        expect(quads.filter(([place]) => !holds(whole, place))).toEqual([])
        if (run === TRANSLUCENT_RUN) return
        const own = boxes.splice(0, Math.ceil(quads.length / BATCH_QUADS))
        expect(quads.filter(([place], i) => !holds(own[Math.floor(i / BATCH_QUADS)], place))).toEqual([])
      })
      expect(boxes).toEqual([])
    }),
    { numRuns: 3 },
  )
})
