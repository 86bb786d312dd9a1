import { Packr } from 'msgpackr'
import { Reader } from './Reader'

/** Arrays and maps within each other, in what a client sends. */
const MAX_NESTING = 8

const packr = new Packr({ moreTypes: true, useRecords: false, copyBuffers: true })

export const pack = (value: unknown): Uint8Array => packr.pack(value)
export const unpack = (bytes: Uint8Array): unknown => packr.unpack(bytes)

/** By first byte: how many more a nil, a boolean or a number has. */
const SCALARS: Record<number, number> = {
  ...{ 0xc0: 0, 0xc2: 0, 0xc3: 0, 0xca: 4, 0xcb: 8 },
  ...{ 0xcc: 1, 0xcd: 2, 0xce: 4, 0xd0: 1, 0xd1: 2, 0xd2: 4 },
}
const [TEXT_8, TEXT_16, ARRAY_16, MAP_16, EXTENSION_1] = [0xd9, 0xda, 0xdc, 0xde, 0xd4]

/** Skips the head of a value, and gives the number of values within it. */
function skipHead(input: Reader) {
  const head = input.byte()
  const short = () => input.byte() * 256 + input.byte()
  if (head < 0x80 || head >= 0xe0) return 0
  if (head < 0x90) return 2 * (head & 15)
  if (head < 0xa0) return head & 15
  if (head === ARRAY_16) return short()
  if (head === MAP_16) return 2 * short()
  if (head < 0xc0) input.skip(head & 31)
  else if (head === TEXT_8) input.skip(input.byte())
  else if (head === TEXT_16) input.skip(short())
  else if (head in SCALARS) input.skip(SCALARS[head])
  // The one extension that is let through is `undefined`.
  else if (head !== EXTENSION_1 || short() !== 0) throw new Error('It holds a type that no message has.')
  return 0
}

function skipValue(input: Reader, depth: number) {
  if (depth > MAX_NESTING) throw new Error('It is nested too deeply.')
  for (let left = skipHead(input); left > 0; left--) skipValue(input, depth + 1)
}

/**
 * For bytes from a stranger. It takes only what JSON could hold, and only once every length has proved true, so each
 * value that is made has cost its sender a byte.
 */
export function unpackPlain(bytes: Uint8Array) {
  skipValue(new Reader(bytes), 0)
  return unpack(bytes)
}
