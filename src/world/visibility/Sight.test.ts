import fc from 'fast-check'
import { expect, test } from 'vitest'
import { content, state } from '../../testing/voxels'
import { sectionOf } from '../coords'
import { Random } from '../generation/random'
import { raycast } from '../physics/raycast'
import { directionOf } from '../player/Player'
import { findHollows } from './hollows'
import { Sight } from './Sight'

/** Sections from -3 to 2 along x and z: rock up to y = 96, and air above. */
function createGround() {
  const sections = new Map()
  for (let i = 0; i < 6 * 6 * 8; i++) {
    const [cx, cz, sy] = [(i % 6) - 3, (Math.floor(i / 6) % 6) - 3, Math.floor(i / 36)]
    sections.set(`${[cx, sy, cz]}`, { cx, sy, cz, opaque: new Int32Array(1024).fill(sy < 3 ? -1 : 0) })
  }
  const sectionAt = (...position) => sections.get(`${position}`)
  const rowsAt = (x, y, z) => sectionAt(x >> 5, y >> 5, z >> 5)?.opaque ?? []
  const rowOf = (y, z) => (y & 31) * 32 + (z & 31)
  return {
    content,
    getState: (x, y, z) => ((rowsAt(x, y, z)[rowOf(y, z)] >>> x) & 1 ? state('rock') : 0),
    dig([x0, y0, z0], [x1, y1, z1]) {
      for (let y = y0; y <= y1; y++)
        for (let z = z0; z <= z1; z++) for (let x = x0; x <= x1; x++) rowsAt(x, y, z)[rowOf(y, z)] &= ~(1 << x)
    },
    seenFrom(eye, isBuried = false) {
      for (const section of sections.values())
        Object.assign(section, { sweep: 0, hollows: findHollows(section.opaque) })
      return new Sight(sectionAt)
        .visibleFrom({ eye, isBuried, contains: () => true })
        .map(({ cx, sy, cz }) => `${[cx, sy, cz]}`)
    },
  }
}

test('whatever a ray from the eye hits is in a section that is drawn, and near ones come first', () => {
  fc.assert(
    fc.property(fc.noShrink(fc.integer()), fc.constantFrom('cave', 'surface', 'border', 'space'), (seed, where) => {
      const random = new Random(seed)
      const ground = createGround()
      for (let tunnel = 0; tunnel < 70; tunnel++) {
        const from = [random.int(-96, 60), random.int(0, 90), random.int(-96, 60)]
        const size = [random.int(1, 12), random.int(1, 12), random.int(1, 12)].with(
          random.int(0, 2),
          random.int(30, 90),
        )
        ground.dig(
          from,
          from.map((value, axis) => value + size[axis]),
        )
      }
      ground.dig([-20, 50, -20], [10, 70, 10])
      const eye =
        where === 'border'
          ? { x: 0, y: 64, z: 0 }
          : { x: -7.3, y: { cave: 60.6, surface: 120.2, space: 300 }[where], z: 4.9 }
      const seen = ground.seenFrom(eye)

      for (let ray = 0; ray < 1500; ray++) {
        const direction = directionOf({
          yaw: random.next() * 7,
          pitch: where === 'space' ? -1.57 + random.next() * 0.4 : random.next() * 2 - 1.5,
        })
        const block = raycast(ground, eye, direction, 330)?.block
        if (block && !seen.includes(`${[block.x, block.y, block.z].map(sectionOf)}`)) expect(block).toBeUndefined()
      }
      const home = seen[0].split(',')
      const steps = seen.map((key) =>
        key.split(',').reduce((sum, value, axis) => sum + Math.abs(value - home[axis]), 0),
      )
      expect(steps).toEqual(steps.toSorted((a, b) => a - b))
    }),
    { numRuns: 12 },
  )
})

test('a cave is not drawn from above, even with a shaft into it, unless a straight line leads there', () => {
  const ground = createGround()
  ground.dig([-90, 10, 4], [90, 14, 8])
  const eye = { x: 16, y: 130, z: 6 }
  const deepSections = (...view) => ground.seenFrom(...view).filter((key) => key.split(',')[1] === '0')
  expect(deepSections(eye)).toEqual([])

  ground.dig([14, 10, 4], [18, 95, 8])
  expect(deepSections(eye)).toEqual(['0,0,0'])
  expect(deepSections({ ...eye, x: -60 })).toEqual([])
  expect(deepSections({ x: 16, y: 12, z: 6 })).toEqual(expect.arrayContaining(['-3,0,0', '2,0,0']))
  expect(deepSections({ ...eye, y: 50, x: -60 }, true)).toHaveLength(36)
})
