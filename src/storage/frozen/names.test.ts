import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { LATER_BEHAVIOUR } from '../../features/behaviour'
import { LATER_CONTENT } from '../../features/content'
import { ADVICE, frozenLines, frozenPath, parseName } from '../../testing/frozen'
import { namesNow, shapesNow, SHARED_KINDS } from '../../testing/frozenFacts'
import { SAVE_FORMAT } from '../records'

const now = new Map(
  namesNow()
    .map(parseName)
    .map((name) => [name.id, name]),
)

test.each(readdirSync(frozenPath('')).filter((file) => file.startsWith('names-')))(
  'all of %s is still known',
  (file) => {
    // A save may leave a property at its default out, and a setting's first choice is no default.
    const isKept = ({ kind, id, values }) =>
      now.has(id) &&
      Object.entries(values).every(([key, list]) => {
        const present = now.get(id).values[key] ?? []
        return list.every((value) => present.includes(value)) && (kind !== 'block' || present[0] === list[0])
      })
    expect(
      frozenLines(file).filter((line) => !isKept(parseName(line))),
      ADVICE.gone,
    ).toEqual([])
  },
)

test("a name that the first release did not have gives way to a plugin's", () => {
  const first = new Set(frozenLines('names-1.txt').map((line) => parseName(line).id))
  const later = new Set([...LATER_CONTENT, ...LATER_BEHAVIOUR].flatMap(({ names }) => names))
  const added = [...now.values()].filter(({ kind, id }) => SHARED_KINDS.includes(kind) && !first.has(id))
  expect(
    added.filter(({ name }) => !later.has(name)).map(({ id }) => id),
    ADVICE.added,
  ).toEqual([])
})

test('names with two underscores in a row are left to plugins', () => {
  expect([...now.keys()].filter((id) => id.includes('__'))).toEqual([])
})

test('saved data has the shapes of its format', () => {
  // An older version keeps a type that it does not know, so a new one needs no new format.
  const subjectOf = (line) => line.split(':')[0]
  const frozen = frozenLines(`shapes-${SAVE_FORMAT}.txt`)
  const subjects = new Set(frozen.map(subjectOf))
  expect(
    shapesNow().filter((line) => subjects.has(subjectOf(line))),
    ADVICE.shape,
  ).toEqual(frozen)
})
