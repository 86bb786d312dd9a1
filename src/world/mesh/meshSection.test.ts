import fc from 'fast-check'
import { expect, test } from 'vitest'
import { content, lightIn, MIDDLE, state, Voxels } from '../../testing/voxels'
import { CLEAR, FLUID, MODEL, OPAQUE } from '../blocks/kinds'
import { cellX, cellY, cellZ } from '../coords'
import { FACE_U, FACE_V, FACE_X, FACE_Y, FACE_Z, FACES, UP } from '../faces'
import { meshSection } from './meshSection'
import * as format from './quadFormat'

const { kinds } = content
const CORNERS = [0, 1, 2, 3]
const step = (place, axis, distance) => place.with(axis, place[axis] + distance)

/** The obvious way: every side of every block, one by one, as a line of text. */
function naiveFaces(voxels, builder, sy, isFlat = false) {
  const { looks, groups } = builder.tables
  const kindAt = (place) => kinds[voxels.get(...place)]
  const isOpen = (place) => kindAt(place) !== OPAQUE
  const levelsAt = ([x, y, z]) =>
    [0, 4, 8, 12].map((shift) => ((y > 255 ? 0xf000 : lightIn(builder, x, y, z)) >> shift) & 15)

  const shadeAt = (front, face) =>
    CORNERS.map((corner) => {
      const sideA = step(front, FACE_U[face], corner & 1 ? 1 : -1)
      const sideB = step(front, FACE_V[face], corner & 2 ? 1 : -1)
      const diagonal = step(sideA, FACE_V[face], corner & 2 ? 1 : -1)
      const open = [front, sideA, sideB, ...(isOpen(sideA) || isOpen(sideB) ? [diagonal] : [])].filter(isOpen)
      // A third is taken as five sixteenths, and the mean is rounded up.
      const mean = (channel) =>
        Math.ceil(
          open.reduce((sum, cell) => sum + levelsAt(cell)[channel], 0) * [1, 1 / 2, 5 / 16, 1 / 4][open.length - 1],
        )
      return [open.length - 1, ...CORNERS.map(mean)]
    })

  /** In 27ths, at the north-west, north-east, south-west and south-east corners of a cell. */
  const heightsAt = ([x, y, z]) =>
    CORNERS.map((corner) => {
      const cells = CORNERS.map((i) => [x + (corner & 1) - (i & 1), y, z + (corner >> 1) - (i >> 1)]).filter(isOpen)
      if (cells.some((cell) => kindAt(cell) === FLUID && kindAt(step(cell, 1, 1)) === FLUID)) return 27
      const heights = cells.map((cell) => content.fluidAmounts[voxels.get(...cell)] * 3)
      return heights.includes(24) ? 24 : Math.ceil(heights.reduce((a, b) => a + b) / heights.length)
    })

  const faces = []
  for (let cell = 0; cell < 32 ** 3; cell++) {
    const local = [cellX(cell), cellY(cell), cellZ(cell)]
    const place = [local[0] - 32, local[1] + sy * 32, local[2] - 32]
    const [block, kind] = [voxels.get(...place), kindAt(place)]
    const toward = (face) => [place[0] + FACE_X[face], place[1] + FACE_Y[face], place[2] + FACE_Z[face]]

    if (kind === MODEL)
      for (const { sheet, sheetNumber, look, meetsTwin } of builder.tables.modelOf(block)) {
        const front = sheet.isFlush ? toward(sheet.face) : place
        if (!isOpen(front) || (meetsTwin && voxels.get(...front) === block)) continue
        const shade = sheet.face === null ? CORNERS.map(() => [3, ...levelsAt(place)]) : shadeAt(front, sheet.face)
        faces.push(`${local} sheet ${sheetNumber} ${look} ${shade}`)
      }
    if (kind > FLUID) continue
    for (const face of FACES) {
      const beside = toward(face)
      const isSurface = kind === FLUID && kindAt(toward(UP)) !== FLUID
      const isTop = isSurface && face === UP
      if (!isOpen(beside) && !isTop) continue
      if (kind === FLUID && kindAt(beside) === FLUID) continue
      if (kind === CLEAR && kindAt(beside) === CLEAR && groups[voxels.get(...beside)] === groups[block]) continue
      const heights = isSurface ? heightsAt(place) : []
      if (isSurface && (content.fluidAmounts[block] < 8 || heights.includes(27))) {
        const lights = shadeAt(isTop ? place : beside, face).map((corner) => corner.slice(1))
        faces.push(`${local} slope ${face} ${looks[block * 6 + face]} ${heights} ${lights}`)
        continue
      }
      const front = isTop ? place : beside
      const shade = isFlat ? CORNERS.map(() => [3, ...levelsAt(front)]) : shadeAt(front, face)
      faces.push(`${local} face ${face} ${looks[block * 6 + face] | (isSurface ? format.LOWERED : 0)} ${shade}`)
    }
  }
  return faces.sort()
}

/** Cuts quads back into single faces, checking on the way that each is in its run and safe to merge. */
function facesOf(mesh) {
  const faces = []
  for (let quad = 0; quad < (mesh?.runStarts.at(-1) ?? 0); quad++) {
    const [place, look, ...lights] = mesh.quads.subarray(quad * 4, quad * 4 + 4)
    const [local, face] = [[cellX(place), cellY(place), cellZ(place)], format.faceOfPlace(place)]
    const shade = CORNERS.map((corner) => [
      (look >>> (format.OPENNESS_SHIFT + corner * 2)) & 3,
      ...[0, 16, 8, 24].map((lane) => (lights[corner >> 1] >>> (lane + (corner & 1) * 4)) & 15),
    ])
    const pass = format.PASSES[(look >> format.PASS_SHIFT) & 3]
    const isPlainCube = pass === 'opaque' && face !== format.MODEL_FACE
    const run = isPlainCube ? face : pass === 'translucent' ? format.TRANSLUCENT_RUN : format.CUTOUT_RUN
    if (quad < mesh.runStarts[run] || quad >= mesh.runStarts[run + 1]) faces.push(`${local} is in the wrong run`)
    if (face === format.MODEL_FACE) {
      faces.push(`${local} sheet ${place >>> format.SHEET_SHIFT} ${look & 0xffffff} ${shade}`)
      continue
    }
    if (face === format.SLOPE_FACE) {
      const heights = [place, look].flatMap((word) =>
        [0, 5].map((shift) => (word >>> (format.SLOPE_SHIFT + shift)) & 31),
      )
      const lights = shade.map((corner) => corner.slice(1))
      faces.push(`${local} slope ${format.sideOfPlace(place)} ${look & 0x3fffff} ${heights} ${lights}`)
      continue
    }
    const [width, height] = [format.widthOfPlace(place), format.heightOfPlace(place)]
    const [a, b, c, d] = shade.map(String)
    if ((width > 1 && (a !== b || c !== d)) || (height > 1 && (a !== c || b !== d)))
      faces.push(`${local} stretches a gradient`)
    if (pass === 'translucent' && mesh.needsSorting && width * height > 1) faces.push(`${local} is too large to sort`)
    for (let i = 0; i < width * height; i++)
      faces.push(
        `${step(step(local, FACE_U[face], i % width), FACE_V[face], Math.floor(i / width))} face ${face} ${look & 0xffffff} ${shade}`,
      )
  }
  return faces.sort()
}

function mesh(builder, sy, isFlat = false) {
  const column = builder.grid.get(MIDDLE.cx, MIDDLE.cz)
  builder.lighting.lightAround(column)
  return meshSection(builder.grid, column, sy, builder.tables, isFlat)
}

test('the fast mesher shows the faces of a naive one, with the same shade and light', () => {
  fc.assert(
    fc.property(fc.noShrink(fc.integer()), (seed) => {
      const voxels = Voxels.random(seed)
      const builder = voxels.toBuilder()
      for (const sy of [0, 1, 7]) {
        const [fast, naive] = [facesOf(mesh(builder, sy)), naiveFaces(voxels, builder, sy)]
        const first = naive.findIndex((face, i) => face !== fast[i])
        expect(fast[first]).toBe(naive[first])
        expect(fast.length).toBe(naive.length)
        expect(naive.length).toBeGreaterThan(0)
      }
    }),
    { numRuns: 8 },
  )
})

test.each(['rock', 'pond'])('a level field of %s is one quad of 16 bytes', (block) => {
  const voxels = new Voxels()
  voxels.states.fill(state(block), 0, 96 * 96 * 40)
  const { quads, needsSorting } = mesh(voxels.toBuilder(), 1)
  expect([quads.byteLength, format.widthOfPlace(quads[0]), format.heightOfPlace(quads[0]), needsSorting]).toEqual([
    16,
    32,
    32,
    false,
  ])
})

test('a level field of half blocks shows only their tops', () => {
  const voxels = new Voxels()
  voxels.states.fill(state('rock'), 0, 96 * 96 * 32).fill(state('low'), 96 * 96 * 32, 96 * 96 * 33)
  expect(mesh(voxels.toBuilder(), 1).runStarts.at(-1)).toBe(32 * 32)
})

test('a checkerboard, the worst case, has every face', () => {
  const voxels = new Voxels()
  for (let cell = 0; cell < 32 ** 3; cell++)
    if ((cellX(cell) + cellY(cell) + cellZ(cell)) % 2)
      voxels.set(cellX(cell) - 32, cellY(cell) + 32, cellZ(cell) - 32, state('rock'))
  expect(mesh(voxels.toBuilder(), 1).runStarts.at(-1)).toBe(3 * 32 ** 3)
})

test('a flat mesh has the same faces, each in the light of the cell in front, in fewer quads', () => {
  const voxels = Voxels.random(7)
  const builder = voxels.toBuilder()
  const flat = mesh(builder, 0, true)
  expect(facesOf(flat)).toEqual(naiveFaces(voxels, builder, 0, true))
  expect(flat.quads.length).toBeLessThan(mesh(builder, 0).quads.length)
})
