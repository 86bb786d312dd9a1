import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Replica } from '../client/Replica'
import { Streamer } from '../client/Streamer'
import { TerrainLink } from '../client/TerrainLink'
import { VoxelWindow, WINDOW_COLUMNS, WINDOW_RADIUS } from '../render/rays/VoxelWindow'
import { content, lightIn, MIDDLE, state, STATES, Voxels } from '../testing/voxels'
import { OPAQUE } from '../world/blocks/kinds'
import { blockOfCell, cellIndex, columnsAround, distanceToColumn, SECTION_CELLS } from '../world/coords'
import { Random } from '../world/generation/random'
import { modulo } from '../world/math'
import { FIRST_STATE_CODE, NO_LIGHT, packVoxels } from '../world/mesh/voxelFormat'
import { Section } from '../world/Section'
import { TerrainBuilder } from './TerrainBuilder'

const stateOf = (voxel) => Math.max(0, (voxel & 0xffff) - FIRST_STATE_CODE)

test('a voxel has its state and light, and an empty one the largest empty cube around it', () => {
  const voxels = Voxels.random(3)
  const builder = voxels.toBuilder()
  builder.apply({ type: 'trace', columns: [MIDDLE] })
  const faults = []
  const levels = new Set()
  for (const section of builder.meshNextColumn().slice(0, 3)) {
    const blocks = Array.from({ length: SECTION_CELLS }, (_, cell) => blockOfCell(section, cell))
    const cubeOf = ({ x, y, z }, level) => cellIndex(x >> level, y >> level, z >> level) * 8 + level
    const solid = blocks.filter(({ x, y, z }) => voxels.get(x, y, z) !== 0)
    const filled = new Set(solid.flatMap((block) => [1, 2, 3, 4, 5].map((level) => cubeOf(block, level))))
    blocks.forEach((block, cell) => {
      const { x, y, z } = block
      const state = voxels.get(x, y, z)
      const level = [5, 4, 3, 2, 1, 0].find((level) => !filled.has(cubeOf(block, level)))
      const light = content.kinds[state] === OPAQUE ? NO_LIGHT : lightIn(builder, x, y, z)
      if (section.voxels.cells[cell] !== light * 2 ** 16 + (state ? state + FIRST_STATE_CODE : level))
        faults.push(block)
      levels.add(level)
    })
  }
  expect([faults.slice(0, 3), levels.size]).toEqual([[], 6])
})

test('the brightest light is not taken for an opaque cell, and every unknown state is the first', () => {
  const { firstUnknown } = content.blocks
  const section = Section.uniform(0)
  section.set(1, firstUnknown + 9)
  const { cells } = packVoxels(section, new Uint16Array(SECTION_CELLS).fill(0xffff), content.kinds, firstUnknown)
  expect([cells[0] >>> 16, stateOf(cells[1])]).toEqual([NO_LIGHT - 1, firstUnknown])
})

/** A replica that feeds a window as in the game, with a worker that does only as much as it is told to. */
function createPipeline() {
  const builder = new TerrainBuilder(content)
  const [toWorker, toPage] = [[], []]
  let receive
  const link = new TerrainLink()
  link.connect({
    send: (message) => toWorker.push(message),
    listen: (listener) => (receive = listener),
  })
  const replica = new Replica(content, { onVisibleChange: (change) => link.apply(change), confirmedListener() {} })
  const store = new Map()
  const window = new VoxelWindow(
    ({ x, y, z }, cells) => store.set([x, y, z].join(), cells),
    () => {},
  )
  link.attach({
    get traced() {
      return window.columns
    },
    setMesh: (section) => window.set(section, section.voxels?.cells),
    removeColumn: (column) => window.remove(column),
    setTints() {},
  })

  async function generate({ cx, cz }) {
    const sections = Array.from({ length: 8 }, () => Section.uniform(0))
    // No two columns that share a place in the store look alike.
    sections[0].set(cellIndex(cx, 0, cz), state('rock'))
    return { sections }
  }
  const add = (columns) => columns.forEach((column) => replica.receiveColumn(column, new Array(8).fill(null)))
  const source = () => ({ capacity: 1000, generate })
  const streamer = new Streamer({ replica, sink: link, source, subscriptions: { add, drop() {} }, onProgress() {} })

  let serial = 0
  async function frame(eye, columns) {
    streamer.follow({ eye, direction: { x: 0, y: 0, z: 1 }, radius: 112 })
    link.upload()
    window.follow(eye)
    await new Promise(setImmediate)
    // Answers arrive a frame late, so that some are for a window that has moved on.
    toPage.splice(0).forEach(receive)
    for (const message of toWorker.splice(0)) {
      message.changes.forEach((change) => builder.apply(change))
      serial = message.serial
    }
    toPage.push({ type: 'meshes', meshes: builder.meshEdits(), isEdit: true })
    for (let meshes = []; meshes && columns-- > 0;) {
      meshes = builder.meshNextColumn()
      toPage.push(meshes ? { type: 'meshes', meshes } : { type: 'idle', serial })
    }
  }

  /** Reads as the shader does. */
  function stateAt({ x, y, z }) {
    if (!((window.rows[(z >> 5) - window.corner.cz] >> ((x >> 5) - window.corner.cx)) & 1)) return null
    const wrapped = (value) => modulo(value >> 5, WINDOW_COLUMNS) * 32
    return stateOf(store.get([wrapped(x), y & ~31, wrapped(z)].join())[cellIndex(x, y, z)])
  }
  return { link, replica, window, frame, stateAt }
}

test('the window equals the replica after any moves and edits', { timeout: 120_000 }, async () => {
  const play = async (seed) => {
    const random = new Random(seed)
    const { link, replica, window, frame, stateAt } = createPipeline()
    const eye = { x: random.pick([0, -1e6, 1e6]), y: 40, z: random.pick([0, -1e6]) }
    const edited = []
    for (let step = 0; step < 24; step++) {
      eye.x += step === 3 ? 256 : random.int(-30, 30)
      eye.z += random.int(-30, 30)
      await frame({ ...eye }, random.int(0, 6))
      for (let edit = 0; edit < 3; edit++) {
        const block = { x: eye.x + random.int(-110, 110), y: random.int(0, 255), z: eye.z + random.int(-110, 110) }
        replica.setState(block.x, block.y, block.z, random.pick(STATES))
        edited.push(block)
      }
    }
    await frame(eye, Infinity)
    for (const isShown = link.watchShown(); !isShown();) await frame(eye, Infinity)

    const near = columnsAround(eye, WINDOW_RADIUS).filter((column) => distanceToColumn(eye, column) <= WINDOW_RADIUS)
    expect(near.filter((column) => !window.holds(column))).toEqual([])
    const marks = near.map(({ cx, cz }) => ({ x: cx * 32 + (cx & 31), y: 0, z: cz * 32 + (cz & 31) }))
    expect(marks.map(stateAt)).toEqual(marks.map(() => state('rock')))
    const inWindow = edited.filter(({ x, z }) => window.holds({ cx: x >> 5, cz: z >> 5 }))
    expect(inWindow.length).toBeGreaterThan(5)
    expect(inWindow.map(stateAt)).toEqual(inWindow.map(({ x, y, z }) => replica.getState(x, y, z)))
  }
  await fc.assert(fc.asyncProperty(fc.noShrink(fc.integer()), play), { numRuns: 2 })
})
