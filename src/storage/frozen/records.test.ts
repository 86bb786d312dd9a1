import { readFileSync } from 'node:fs'
import { gunzipSync, inflateRawSync } from 'node:zlib'
import { unpack } from 'msgpackr'
import { expect, test } from 'vitest'
import { ADVICE, columnHasher, frozenLines, frozenPath, openRecords, SEED } from '../../testing/frozen'
import { SECTION_CELLS } from '../../world/coords'
import { readWorldFile } from '../worldFile'

const file = readFileSync(frozenPath('world-1.blockwild'))
const { records } = await readWorldFile(file)

// This reads format 1 as docs/saves.md describes it, with none of the game's code, so that it knows what the file holds.
const saved = unpack(gunzipSync(file.subarray('BLOCKWILD'.length + 1))).records.map(([key, bytes]) => {
  const [kind, name, , column = '', part] = key.split('/')
  const [cx, cz] = column.split(',').map(Number)
  return { key, kind, name, column: { cx, cz }, part, data: unpack(bytes) }
})
const ofKind = (wanted) => saved.filter(({ kind }) => kind === wanted)

function indicesOf({ palette, cells }) {
  const bits = [0, 1, 2, 4, 8, 16].find((bits) => palette.length <= 2 ** bits)
  const bytes = inflateRawSync(cells)
  return (cell) => (bytes.readUInt32LE(((cell * bits) >> 5) * 4) >>> ((cell * bits) & 31)) & (2 ** bits - 1)
}

/** Whether a name is that block, with those values. It may have more properties by now. */
function isSameState(now, then) {
  const [words, wanted] = [now, then].map((name) => name.split(/[[,\]]/).filter(Boolean))
  return words[0] === wanted[0] && wanted.every((word) => words.includes(word))
}

/** The saved states that a section no longer has in their places. */
function lostFrom(section, data, nameOf) {
  const [indexAt, states, lost] = [indicesOf(data), [], new Set()]
  for (let cell = 0; cell < SECTION_CELLS; cell++) {
    const [index, state] = [indexAt(cell), section.get(cell)]
    if (states[index] !== state && !isSameState(nameOf(state), data.palette[index])) lost.add(data.palette[index])
    states[index] = state
  }
  return [...lost]
}

test.each([
  ['with its plugin', true],
  ['without its plugin', false],
])('all that the frozen world holds is read, and would be saved again, %s', async (_, hasPlugin) => {
  const { simulation } = await openRecords(records, { hasPlugin })
  const { level, saver, stateNames } = simulation
  const { blocks } = simulation.world.content
  const isMissing = (name) => !hasPlugin && name.startsWith('first__')
  const [{ data: description }] = ofKind('level')
  expect(level, ADVICE.lost).toMatchObject(description)
  expect(await saver.readPlayers(), ADVICE.lost).toMatchObject(
    ofKind('player').map(({ name, data }) => ({ ...data, name })),
  )
  for (const { name, data } of ofKind('map')) {
    const chart = await saver.readMap(+name)
    expect({ ...chart, pixels: Buffer.from(chart.pixels.buffer).toString('hex') }, ADVICE.lost).toMatchObject({
      ...data,
      pixels: inflateRawSync(data.pixels).toString('hex'),
    })
  }

  for (const { key, name, column, part, data } of ofKind('terrain')) {
    // With the plugin, this column gets the stage that it is owed.
    if (hasPlugin && column.cx === 256) continue
    const { world, life } = simulation.realm(name)
    const { changed } = await world.columns.hold(column)
    const advice = `${key}: ${ADVICE.lost}`
    if (part !== 'extra') {
      const nameOf = (state) =>
        state < blocks.firstUnknown || isMissing(stateNames.nameOf(state)) ? stateNames.nameOf(state) : 'unknown'
      expect(lostFrom(changed[part], data, nameOf), advice).toEqual([])
      continue
    }
    const { entities = [], ...others } = data
    const { entities: kept = [], ...othersKept } = world.columns.extrasOf(column)
    const byType = (all) => all.toSorted((a, b) => a.type.localeCompare(b.type))
    expect(othersKept, advice).toMatchObject(others)
    expect(byType(kept), advice).toMatchObject(byType(entities))
    const alive = life.entities
      .all()
      .filter(({ position: { x, z } }) => Math.floor(x / 32) === column.cx && Math.floor(z / 32) === column.cz)
    expect(alive.length, advice).toBe(entities.filter(({ type }) => !isMissing(type)).length)
  }
})

test('the frozen world has every state, item, type and extra of its format', () => {
  const terrain = ofKind('terrain')
  const extras = terrain.filter(({ part }) => part === 'extra').map(({ data }) => data)
  const blockData = extras.flatMap(({ blockEntities = [] }) => blockEntities)
  const held = new Set([
    ...terrain.map(({ name }) => `dimension ${name}`),
    ...terrain.flatMap(({ data }) => data.palette ?? []).map((name) => `block ${name.split('[')[0]}`),
    ...blockData.flatMap(([, type, data]) => (type === 'store' ? data : [])).map((stack) => `item ${stack?.item}`),
    ...blockData.map(([, type]) => `blockEntity ${type}`),
    ...extras.flatMap(({ entities = [] }) => entities).map(({ type }) => `entity ${type}`),
    ...extras.flatMap(Object.keys),
  ])
  const wanted = [
    ...frozenLines('names-1.txt').flatMap((line) => /^(dimension|block|item) \w+/.exec(line)?.[0] ?? []),
    ...frozenLines('shapes-1.txt').flatMap((line) => /^(entity|blockEntity) \w+/.exec(line)?.[0] ?? []),
    ...['ticks', 'beats', 'entities', 'blockEntities', 'furnished', 'owedStages'],
  ]
  expect(wanted.filter((name) => !held.has(name))).toEqual([])
})

test('what the frozen world has not changed is made by generator 1', async () => {
  const { simulation } = await openRecords(records.filter(([key]) => key === 'level'))
  const hashOf = columnHasher(simulation.world.content, frozenLines('names-1.txt'))
  for (const line of frozenLines('terrain-1.txt').filter(
    (line) => /^default \w+ -1 -1 /.test(line) && line.endsWith(SEED),
  )) {
    const [, dimension, , , hash] = line.split(' ')
    const { columns } = simulation.realm(dimension).world
    await columns.load([{ cx: -1, cz: -1 }])
    expect(hashOf(columns.get(-1, -1).sections), ADVICE.terrain).toBe(hash)
  }
  expect.assertions(3)
})
