import { deepStrictEqual } from 'node:assert'
import { blockOfCell } from '../../../world/coords'

/** As a wire or a save would give it: no undefined fields, and no negative zero. */
export const plain = (value) => JSON.parse(JSON.stringify(value ?? null))

export function expectSame(what, actual, expected) {
  if (JSON.stringify(actual) === JSON.stringify(expected)) return
  try {
    deepStrictEqual(plain(actual), plain(expected))
  } catch (cause) {
    throw new Error(`${what} differs. ${cause.message}`, { cause })
  }
}

export const namesIn =
  ({ content }) =>
  (state) =>
    content.blocks.format(state)

export const sameBytes = (a, b) =>
  Buffer.from(a.buffer, a.byteOffset, a.byteLength).equals(Buffer.from(b.buffer, b.byteOffset, b.byteLength))

/** `nameOf` gives the text of a state. */
export function expectSameSection(what, nameOf, place, actual, expected) {
  if (!actual !== !expected) throw new Error(`${what} differ in whether section ${Object.values(place)} is changed.`)
  if (!actual || (sameBytes(actual.palette, expected.palette) && sameBytes(actual.words, expected.words))) return
  const cell = actual.differences(expected).find((at) => nameOf(actual.get(at)) !== nameOf(expected.get(at)))
  if (cell === undefined) return
  const [is, should] = [actual, expected].map((section) => nameOf(section.get(cell)))
  throw new Error(`${what} have ${is} at ${Object.values(blockOfCell(place, cell)).join(' ')}, and not ${should}.`)
}
