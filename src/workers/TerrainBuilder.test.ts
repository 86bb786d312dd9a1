import fc from 'fast-check'
import { expect, test } from 'vitest'
import { COLUMNS, content, MIDDLE, shuffle, state, STATES, Voxels } from '../testing/voxels'
import { slotInColumn } from '../world/coords'
import { dropLight } from '../world/light/spareLight'
import { TerrainBuilder } from './TerrainBuilder'

/** Does all waiting work, and keeps the newest mesh of each section of the middle column. */
function drain(builder, shown = []) {
  for (let meshes = builder.meshEdits(); meshes; meshes = builder.meshNextColumn())
    for (const { sy, mesh } of meshes) shown[sy] = mesh && Buffer.from(mesh.quads.buffer).toString('base64')
  return shown
}

test('what is shown after any edits equals what a fresh start shows, near the eye or far from it', () => {
  fc.assert(
    fc.property(fc.noShrink(fc.integer()), fc.constantFrom(-16, 300), (seed, eyeX) => {
      const voxels = Voxels.random(seed)
      const { random } = voxels
      const builder = new TerrainBuilder(content)
      builder.view = { ...builder.view, eye: { x: eyeX, y: 40, z: -16 } }
      const shown = []
      for (const column of shuffle(random, COLUMNS)) {
        builder.apply(voxels.addColumn(column))
        drain(builder, shown)
      }
      for (let step = 0; step < 40; step++) {
        const [[x, y, z], block] = [voxels.place(), random.pick([0, 0, ...STATES])]
        if (y < 0 || y > 255) continue
        voxels.set(x, y, z, block)
        if (step % 15 !== 5) builder.apply({ type: 'setBlock', x, y, z, state: block })
        else {
          const column = { cx: x >> 5, cz: z >> 5 }
          for (let i = 0; i < 400; i++)
            voxels.set(column.cx * 32 + (i & 31), y, column.cz * 32 + (i >> 5), state('rock'))
          builder.apply({ type: 'setSection', ...column, sy: y >> 5, data: voxels.section(column, y >> 5) })
        }
        drain(builder, shown)
        builder.dropSpareLight()
      }
      const fresh = drain(voxels.toBuilder())
      expect(shown.map((mesh, sy) => mesh === fresh[sy])).toEqual(new Array(8).fill(true))
    }),
    { numRuns: 4 },
  )
})

test('light is dropped far from the eye, and kept near it', () => {
  const builder = Voxels.random(1).toBuilder()
  builder.view = { ...builder.view, eye: { x: -16, y: 40, z: -16 }, radius: 0 }
  drain(builder)
  expect(builder.grid.get(MIDDLE.cx, MIDDLE.cz).light).not.toBeNull()
  builder.view.eye.x = 500
  builder.dropSpareLight()
  expect([...builder.grid.all()].filter(({ light }) => light)).toEqual([])
})

test('lights that switch together, at once or after a wait, look as after a fresh start', () => {
  const voxels = Voxels.random(2)
  const { random } = voxels
  const bulbs = Array.from({ length: 60 }, () => [random.int(-38, -26), random.int(28, 36), random.int(-38, -26)])
  const builder = voxels.toBuilder()
  const shown = drain(builder)
  for (let step = 0; step < 6; step++) {
    for (const [x, y, z] of bulbs) {
      const block = state(`${(x + z) % 2 ? 'bulb' : 'wick'}[glow=${random.pick(['off', 'red', 'blue'])}]`)
      voxels.set(x, y, z, block)
      if (step !== 4) builder.apply({ type: 'setBlock', x, y, z, state: block })
    }
    for (const column of step === 4 ? COLUMNS : [])
      for (const sy of [0, 1]) builder.apply({ type: 'setSection', ...column, sy, data: voxels.section(column, sy) })
    if (step % 3 !== 1 || step === 4) drain(builder, shown)
  }
  expect(shown).toEqual(drain(voxels.toBuilder()))
})

test('lamps that come and go among edits look as after a fresh start', () => {
  const voxels = Voxels.random(3)
  const { random } = voxels
  const places = Array.from({ length: 12 }, () => [random.int(-38, -26), random.int(20, 44), random.int(-38, -26)])
  const lit = new Set()
  const setLamps = (builder) => {
    for (const { cx, cz } of shuffle(random, COLUMNS)) {
      const own = [...lit].filter(([x, , z]) => x >> 5 === cx && z >> 5 === cz)
      builder.apply({ type: 'setLamps', cx, cz, slots: own.map(([x, y, z]) => slotInColumn({ x, y, z })) })
    }
  }
  const builder = voxels.toBuilder()
  builder.view = { ...builder.view, eye: { x: 300, y: 40, z: 0 }, radius: 0 }
  const shown = drain(builder)
  for (let step = 0; step < 40; step++) {
    const lamp = random.pick(places)
    if (!lit.delete(lamp)) lit.add(lamp)
    setLamps(builder)
    const [[x, y, z], block] = [random.pick(places).map((at) => at + random.int(-1, 1)), random.pick([0, ...STATES])]
    voxels.set(x, y, z, block)
    builder.apply({ type: 'setBlock', x, y, z, state: block })
    drain(builder, shown)
    if (step === 20) builder.dropSpareLight()
  }
  const fresh = voxels.toBuilder()
  const unlit = drain(fresh)
  setLamps(fresh)
  for (const column of fresh.grid.all()) dropLight(column)
  fresh.apply({ type: 'remeshAll' })
  expect(shown.join() === drain(fresh).join()).toBe(true)
  expect(shown.join() === unlit.join()).toBe(false)
})

test('a far column is meshed flat, and smoothly once the eye comes near or the setting changes', () => {
  const voxels = Voxels.random(5)
  const smooth = drain(voxels.toBuilder())
  const builder = voxels.toBuilder()
  const standAt = (x) => builder.look({ ...builder.view, eye: { x, y: 40, z: -16 } })
  standAt(120)
  builder.apply({ type: 'shadeWithin', radius: 96 })
  expect(drain(builder)).not.toEqual(smooth)
  standAt(100)
  expect(drain(builder)).toEqual([])
  standAt(90)
  expect(drain(builder)).toEqual(smooth)
  standAt(120)
  builder.apply({ type: 'shadeWithin', radius: Infinity })
  expect(drain(builder)).toEqual(smooth)
})
