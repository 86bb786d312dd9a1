import { pack, unpack } from 'msgpackr'
import * as v from 'valibot'
import { messageOf } from '../world/errors'
import { pacing, piecesOf } from './pacing'
import { checkRecord, decodeLevel, LEVEL_KEY, NEWER_VERSION, SAVE_FORMAT } from './records'
import { NO_RECORD, type Records } from './WorldStore'

/** A world file is these bytes, one byte for the save format, and then gzip of MessagePack. */
const MAGIC = new TextEncoder().encode('BLOCKWILD')
const HEADER_LENGTH = MAGIC.length + 1

/** Before and after unpacking. Some 200,000 changed sections fit. */
export const MAX_WORLD_FILE_BYTES = 2 ** 30
export const TOO_LARGE = 'This world file is larger than 1 GiB, which is the most that can be imported.'

const contents = v.object({ name: v.string(), records: v.instance(Array) })
const entry = v.tuple([v.string(), v.instance(Uint8Array)])

export interface WorldFile {
  name: string
  records: Records
}

/** MessagePack's mark for a list whose length follows in 32 bits. */
const LONG_LIST = 0xdd

/** Hands the pieces on one at a time, so that a large world is no long task. */
function streamOf(pieces: Iterator<Uint8Array>) {
  const pause = pacing()
  return new ReadableStream({
    async pull(controller) {
      await pause()
      const { done, value } = pieces.next()
      if (done) controller.close()
      else controller.enqueue(value)
    },
  })
}

/** Gives the bytes of a stream, after so many that are left for the caller. */
async function bytesOf(stream: ReadableStream<Uint8Array>, start: number, most = Infinity) {
  const [reader, pause] = [stream.getReader(), pacing()]
  const pieces: [piece: Uint8Array, offset: number][] = []
  let length = start
  for (let piece; (piece = (await reader.read()).value); length += piece.length) {
    if (length + piece.length > most) throw new Error(TOO_LARGE)
    pieces.push([piece, length])
  }
  const bytes = new Uint8Array(length)
  for (const piece of pieces) {
    bytes.set(...piece)
    await pause()
  }
  return bytes
}

/** The MessagePack of a world, a record at a time. */
function* packed({ name, records }: WorldFile) {
  const count = records.length
  // The last byte is the empty list.
  yield Uint8Array.of(
    ...pack({ name, records: [] }).subarray(0, -1),
    LONG_LIST,
    count >> 24,
    count >> 16,
    count >> 8,
    count,
  )
  for (const record of records) yield new Uint8Array(pack(record))
}

export async function writeWorldFile(world: WorldFile) {
  const file = await bytesOf(streamOf(packed(world)).pipeThrough(new CompressionStream('gzip')), HEADER_LENGTH)
  file.set([...MAGIC, SAVE_FORMAT])
  return file
}

/** Reads and checks a whole world file. Throws with a reason that a player can be shown. */
export async function readWorldFile(file: Uint8Array, { checksTerrain = true } = {}) {
  if (file.length === 0) throw new Error('This file is empty.')
  if (file.length > MAX_WORLD_FILE_BYTES) throw new Error(TOO_LARGE)
  if (MAGIC.some((byte, i) => i < file.length && file[i] !== byte)) throw new Error(describeForeign(file))
  if (file[MAGIC.length] > SAVE_FORMAT) throw new Error(NEWER_VERSION)

  const [records, pause] = [new Map<string, Uint8Array>(), pacing()]
  let world
  try {
    const zipped = streamOf(piecesOf(file.subarray(HEADER_LENGTH)))
    const bytes = await bytesOf(zipped.pipeThrough(new DecompressionStream('gzip')), 0, MAX_WORLD_FILE_BYTES)
    world = v.parse(contents, unpack(bytes))
    for (const record of world.records) {
      await pause()
      const [key, value] = v.parse(entry, record)
      // Each value is a view of the whole file, and storing a view would store all of that.
      records.set(key, new Uint8Array(value))
    }
  } catch (cause) {
    throw new Error(messageOf(cause) === TOO_LARGE ? TOO_LARGE : 'This world file is cut off or damaged.', { cause })
  }
  const level = decodeLevel(records.get(LEVEL_KEY) ?? NO_RECORD)
  for (const [key, value] of records) {
    if (checksTerrain || !key.startsWith('terrain/')) checkRecord(key, value)
    await pause()
  }
  return { name: world.name, records: [...records], level }
}

function describeForeign(file: Uint8Array) {
  const isArchive = (file[0] === 0x50 && file[1] === 0x4b) || (file[0] === 0x1f && file[1] === 0x8b)
  const advice = isArchive ? ' It is an archive: if it holds a .blockwild file, unpack that and import it.' : ''
  return `This is not a Blockwild world file.${advice}`
}
