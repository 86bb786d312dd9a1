import { expect, test } from 'vitest'
import { levelOf, pointsForLevel, pointsWithinLevel } from './experience'

test('the curve passes through its well-known points', () => {
  expect([1, 16, 17, 30, 31, 32, 50].map(pointsForLevel)).toEqual([7, 352, 394, 1395, 1507, 1628, 5345])
})

test('each level starts where the last one ends', () => {
  for (let level = 0, points = 0; level < 300; points += pointsWithinLevel(level++)) {
    expect(levelOf(points)).toEqual({ level, progress: 0 })
    expect(levelOf(points + pointsWithinLevel(level) - 1).level).toBe(level)
  }
})
