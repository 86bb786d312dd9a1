import fc from 'fast-check'
import { Vector3 } from 'three'
import { expect, test } from 'vitest'
import { DAY_TICKS } from '../../world/time'
import { Atmosphere } from '../Atmosphere'
import { Shading } from '../Shading'
import { CloudLayer } from './CloudLayer'
import { TONES } from './moods'

const NOON = {
  time: 6000,
  animationTime: 0,
  viewRadius: 128,
  skyAtEye: 1,
  eyeHeight: 70,
  rain: 0,
  thunder: 0,
  flash: 0,
}
const WATER = { fog: { colour: 0x1f5c9e, reach: 40 } }

function settled(surroundings, atmosphere = new Atmosphere()) {
  atmosphere.update({ ...NOON, ...surroundings }, 60)
  return atmosphere
}

const valueOf = (name, surroundings = {}) => settled(surroundings).uniforms[name].value
const brightnessOf = (name, surroundings = {}) =>
  valueOf(name, surroundings)
    .toArray()
    .reduce((a, b) => a + b)

test('the sun rises in the east, stands in the south at noon and sets in the west, and the moon lights the night', () => {
  expect(valueOf('sunDirection', { time: 0 }).x).toBeCloseTo(1)
  expect(valueOf('sunDirection', { time: 12_000 }).x).toBeCloseTo(-1)
  const noon = valueOf('sunDirection')
  expect([noon.y > 0.9, noon.z > 0]).toEqual([true, true])
  expect(valueOf('lightDirection', { time: 18_000 }).distanceTo(noon)).toBeCloseTo(0)
})

test('the moon goes through eight phases, one a night, and a new moon gives less light', () => {
  const phases = (tick) =>
    [0, 1, 2, 3, 4, 5, 6, 7, 8].map((day) => valueOf('moonPhase', { time: day * DAY_TICKS + tick }) * 8)
  expect(phases(12_000)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 0])
  expect(phases(24_500)).toEqual(phases(12_000))
  const newMoon = { time: 4 * DAY_TICKS + 18_000 }
  expect(brightnessOf('direct', newMoon)).toBeLessThan(brightnessOf('direct', { time: 18_000 }) / 2)
  expect(brightnessOf('ambient', newMoon)).toBeGreaterThan(brightnessOf('ambient', { time: 18_000 }) * 0.8)
})

test('dusk is redder than dawn, and dawn is mistier', () => {
  const [dawn, dusk] = [{ time: 100 }, { time: 11_900 }]
  expect(valueOf('horizon', dusk).g).toBeLessThan(valueOf('horizon', dawn).g * 0.6)
  expect(valueOf('air', dawn).y).toBeGreaterThan(valueOf('air', dusk).y * 3)
})

test('no colour jumps from one tick to the next, nor does the light when the moon takes over', () => {
  const atmosphere = new Atmosphere()
  const { direct, lightDirection } = atmosphere.uniforms
  const state = (time) => {
    const { uniforms } = settled({ time }, atmosphere)
    return [...TONES.flatMap((tone) => uniforms[tone].value.toArray()), lightDirection.value.x * direct.value.r]
  }
  let before = state(3 * DAY_TICKS)
  let worst = 0
  for (let tick = 2; tick <= DAY_TICKS; tick += 2) {
    const now = state(3 * DAY_TICKS + tick)
    worst = Math.max(worst, ...now.map((value, i) => Math.abs(value - before[i])))
    before = now
  }
  expect(worst).toBeLessThan(0.01)
})

test('rain dulls the light and hides the sun, thunder darkens the sky, and a flash lights sky and land', () => {
  const [rain, storm] = [{ rain: 1 }, { rain: 1, thunder: 1 }]
  expect(brightnessOf('direct', rain)).toBeLessThan(brightnessOf('direct') / 4)
  expect(valueOf('clearness', rain)).toBe(0)
  expect(valueOf('fogRange', rain).x).toBeLessThan(valueOf('fogRange').x / 2)
  expect(brightnessOf('horizon', storm)).toBeLessThan(brightnessOf('horizon', rain) / 2)
  for (const tone of ['zenith', 'ambient'])
    expect(brightnessOf(tone, { ...storm, flash: 1 })).toBeGreaterThan(brightnessOf(tone, storm) * 1.5)
})

test('water is brighter above than ahead, and darker and shorter in sight with depth', () => {
  const [shallow, deep] = [{ fluid: WATER }, { fluid: WATER, skyAtEye: 0.2 }]
  expect(brightnessOf('zenith', shallow)).toBeGreaterThan(brightnessOf('horizon', shallow))
  expect(brightnessOf('horizon', deep)).toBeLessThan(brightnessOf('horizon', shallow) / 2)
  expect(valueOf('fogRange', deep).y).toBeLessThan(valueOf('fogRange', shallow).y)
})

test('far land moves the fog out, and the near terrain is still culled at the view distance', () => {
  const atmosphere = settled({}, Object.assign(new Atmosphere(), { farRadius: 4096 }))
  expect(atmosphere.uniforms.fogRange.value.y).toBeGreaterThan(4000)
  expect(atmosphere.nearRange).toBeLessThan(128)
})

function cloudsIn(atmosphere) {
  return new CloudLayer({ atmosphere, shading: new Shading(atmosphere) })
}

test('every cloud fits in the list, in any weather and anywhere', () => {
  const atmosphere = new Atmosphere()
  const clouds = cloudsIn(atmosphere)
  const place = fc.integer({ min: -1e6, max: 1e6 })
  fc.assert(
    fc.property(place, place, fc.integer({ min: 0, max: 20 }), (x, z, rain) => {
      settled({ rain: rain / 20 }, atmosphere)
      clouds.update(new Vector3(x, 70, z), 1)
      const { drawRange, index } = clouds.mesh.geometry
      expect(drawRange.count).toBeGreaterThan(0)
      expect(drawRange.count).toBeLessThanOrEqual(index.count)
    }),
    { numRuns: 25 },
  )
})

test('rain closes the clouds, and inside one the fog is near until they are gone', () => {
  const shareInside = (rain, y) => {
    const atmosphere = settled({ rain })
    const clouds = cloudsIn(atmosphere)
    let inside = 0
    for (let step = 0; step < 40; step++) {
      clouds.update(new Vector3(step * 83, y, step * 57), 60)
      inside += atmosphere.inCloud
    }
    return inside / 40
  }
  expect(shareInside(0, 245)).toBeLessThan(0.4)
  expect(shareInside(1, 245)).toBeGreaterThan(0.8)
  expect(shareInside(1, 150)).toBe(0)

  const atmosphere = settled({ rain: 1 })
  const clouds = cloudsIn(atmosphere)
  clouds.update(new Vector3(0, 245, 0), 60)
  expect(settled({ rain: 1 }, atmosphere).uniforms.fogRange.value.y).toBeLessThan(60)
  clouds.dispose()
  expect(settled({ rain: 1 }, atmosphere).uniforms.fogRange.value.y).toBeGreaterThan(120)
})
