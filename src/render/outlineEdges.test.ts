import { expect, test } from 'vitest'
import { outlineEdges } from './outlineEdges'

function lengthOf(boxes) {
  const ends = outlineEdges(boxes)
  return ends.reduce((sum, value, i) => sum + (i % 6 < 3 ? -value : value), 0)
}

test.each([
  ['nothing', [], 0],
  ['a cube', [[0, 0, 0, 1, 1, 1]], 12],
  [
    'two slabs',
    [
      [0, 0, 0, 1, 0.5, 1],
      [0, 0.5, 0, 1, 1, 1],
    ],
    12,
  ],
  [
    'stairs',
    [
      [0, 0, 0, 1, 0.5, 1],
      [0, 0.5, 0, 1, 1, 0.5],
    ],
    14,
  ],
])('the outline of %s has no seams', (_, boxes, length) => expect(lengthOf(boxes)).toBe(length))
