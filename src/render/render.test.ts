import fc from 'fast-check'
import { expect, test } from 'vitest'
import { createArt } from '../features/art'
import { cellIndex } from '../world/coords'
import { FACE_SHIFT } from '../world/mesh/quadFormat'
import { coverageOf, mipmapsOf } from './art/mipmaps'
import { RangeAllocator } from './terrain/RangeAllocator'
import { sortTranslucent } from './terrain/sortTranslucent'

test('leaves keep their coverage in every mip level', () => {
  const art = createArt()
  const leaves = [...art.painters.keys()].filter((name) => name.endsWith('_leaves'))
  expect(leaves.length).toBeGreaterThan(0)
  for (const name of leaves) {
    const levels = mipmapsOf(art.tile(name).pixels)
    expect(coverageOf(levels[0])).toBeLessThan(0.95)
    for (const level of levels)
      expect(Math.abs(coverageOf(level) - coverageOf(levels[0]))).toBeLessThanOrEqual(2 / level.length)
  }
})

test('allocated ranges never overlap, and all space comes back', () => {
  fc.assert(
    fc.property(
      fc.array(fc.tuple(fc.integer({ min: 1, max: 50 }), fc.option(fc.nat(), { freq: 2 })), {
        maxLength: 80,
        size: 'max',
      }),
      (steps) => {
        const allocator = new RangeAllocator()
        const live = []
        for (const [size, freed] of steps) {
          if (freed !== null && live.length > 0) allocator.free(...live.splice(freed % live.length, 1)[0])
          const start = allocator.allocate(size)
          expect(live.filter(([other, length]) => other < start + size && start < other + length)).toEqual([])
          live.push([start, size])
        }
        for (const range of live) allocator.free(...range)
        expect(allocator.end).toBe(0)
      },
    ),
  )
})

test('along any ray, sorted faces come from far to near', () => {
  const SIDE = 5
  const faces = Array.from({ length: SIDE ** 3 * 6 }, (_, i) => ({
    face: i % 6,
    cell: [6, 6 * SIDE, 6 * SIDE ** 2].map((stride) => Math.floor(i / stride) % SIDE),
  }))
  const quads = Int32Array.from(
    faces.flatMap(({ face, cell }, i) => [cellIndex(...cell) | (face << FACE_SHIFT), i, 0, 0]),
  )
  const point = (min, max) =>
    fc.array(
      fc.integer({ min: min * 97, max: max * 97 }).map((n) => (n + 0.5) / 97),
      { minLength: 3, maxLength: 3 },
    )

  fc.assert(
    fc.property(point(-9, 12), point(0, SIDE), (eye, target) => {
      const [x, y, z] = eye.map((value) => Math.max(-1, Math.floor(value)))
      const order = sortTranslucent(quads, { x, y, z }).filter((_, word) => word % 4 === 1)
      const distances = [...order].flatMap((i) => {
        const { face, cell } = faces[i]
        const axis = face >> 1
        const along = (cell[axis] + 1 - (face & 1) - eye[axis]) / (target[axis] - eye[axis])
        const isHit = cell.every(
          (value, a) => a === axis || Math.floor(eye[a] + (target[a] - eye[a]) * along) === value,
        )
        return along > 0 && along < Infinity && isHit ? [+along.toFixed(9)] : []
      })
      expect(distances).toEqual(distances.toSorted((a, b) => b - a))
    }),
  )
})
