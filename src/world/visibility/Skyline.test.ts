import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Random } from '../generation/random'
import { findSolidLayers, groundOf } from './ground'
import { Skyline } from './Skyline'

/** Hills over 6×6 columns around the origin, with tunnels through them and islands above. */
function createLand(random) {
  const rows = new Int32Array(6 * 6 * 8 * 1024)
  const rowOf = (x, y, z) => ((((z >> 5) + 3) * 6 + (x >> 5) + 3) * 256 + y) * 32 + (z & 31)
  const holds = (x, y, z) => Math.max(x, z, -x - 1, -z - 1) < 96 && y >= 0 && y < 256
  const isSolid = (x, y, z) => holds(x, y, z) && ((rows[rowOf(x, y, z)] >>> x) & 1) === 1
  function fill([x0, y0, z0], [width, height, depth], solid) {
    for (let y = y0; y < y0 + height; y++)
      for (let z = z0; z < z0 + depth; z++)
        for (let x = x0; x < x0 + width; x++)
          if (holds(x, y, z) && isSolid(x, y, z) !== solid) rows[rowOf(x, y, z)] ^= 1 << x
  }
  const phase = random.next() * 7
  const heightAt = (x, z) => Math.floor(40 + 14 * Math.sin(x / 13 + phase) + 12 * Math.cos(z / 17 - phase))
  for (let z = -96; z < 96; z++) for (let x = -96; x < 96; x++) fill([x, 0, z], [1, heightAt(x, z), 1], true)
  for (let i = 0; i < 90; i++) {
    const size = [random.int(1, 9), random.int(1, 9), random.int(1, 9)].with(random.int(0, 2), random.int(10, 60))
    fill([random.int(-96, 80), random.int(10, 75), random.int(-96, 80)], size, i % 4 === 0)
  }
  const grounds = Array.from({ length: 36 }, (_, column) =>
    groundOf(
      Array.from({ length: 8 }, (_, sy) => ({
        solidLayers: findSolidLayers(rows.subarray((column * 8 + sy) * 1024).subarray(0, 1024)),
      })),
    ),
  )
  const groundAt = (cx, cz) => (holds(cx * 32, 0, cz * 32) ? grounds[(cz + 3) * 6 + cx + 3] : undefined)
  return { isSolid, heightAt, skyline: new Skyline(groundAt) }
}

test('no clear line leads from the eye to a box that counts as hidden, and hills hide much', () => {
  fc.assert(
    fc.property(fc.noShrink(fc.integer()), (seed) => {
      const random = new Random(seed)
      const { isSolid, heightAt, skyline } = createLand(random)
      let hidden = 0
      for (let stand = 0; stand < 12; stand++) {
        const [x, z] = [random.next() * 80 - 40, random.next() * 80 - 40]
        const eye = [x, heightAt(x, z) + random.pick([-12, 1.6, 1.6, 30]), z]
        skyline.lookFrom({ x, y: eye[1], z })
        for (let i = 0; i < 200; i++) {
          const [boxX, boxZ] = [random.int(-96, 90), random.int(-96, 90)]
          const low = [boxX, heightAt(boxX, boxZ) + random.int(-6, 6), boxZ].map((value, axis) => value - eye[axis])
          const high = low.map((value) => value + random.int(1, 8))
          if (!skyline.hides(Float64Array.from([...low, ...high]))) continue
          hidden++
          for (let corner = 0; corner < 8; corner++) {
            const [dx, dy, dz] = low.map((value, axis) => ((corner >> axis) & 1 ? high[axis] : value))
            const isBlockedAt = (share) =>
              isSolid(Math.floor(x + dx * share), Math.floor(eye[1] + dy * share), Math.floor(z + dz * share))
            let share = 0
            while (share <= 1 && !isBlockedAt(share)) share += 1 / 2000
            if (share > 1) expect.fail(`From ${eye}, the corner ${[dx, dy, dz]} away can be seen.`)
          }
        }
      }
      expect(hidden).toBeGreaterThan(12 * 200 * 0.2)
    }),
    { numRuns: 3 },
  )
})
