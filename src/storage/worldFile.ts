import { pack, unpack } from 'msgpackr'
import * as v from 'valibot'
import { checkRecords, NEWER_VERSION, SAVE_FORMAT } from './records'
import type { Records } from './WorldStore'

/** A world file is these bytes, one byte for the save format, and then gzip of MessagePack. */
const MAGIC = new TextEncoder().encode('BLOCKWILD')
const HEADER_LENGTH = MAGIC.length + 1

/** Before and after unpacking. Some 200,000 changed sections fit. */
export const MAX_WORLD_FILE_BYTES = 2 ** 30
export const TOO_LARGE = 'This world file is larger than 1 GiB, which is the most that can be imported.'

const contents = v.object({ name: v.string(), records: v.array(v.tuple([v.string(), v.instance(Uint8Array)])) })

export interface WorldFile {
  name: string
  records: Records
}

const streamOf = (bytes: Uint8Array) => new Response(bytes as Uint8Array<ArrayBuffer>).body!
const bytesOf = async (stream: ReadableStream) => new Uint8Array(await new Response(stream).arrayBuffer())

export async function writeWorldFile(world: WorldFile) {
  const body = await bytesOf(streamOf(pack(world)).pipeThrough(new CompressionStream('gzip')))
  const file = new Uint8Array(HEADER_LENGTH + body.length)
  file.set([...MAGIC, SAVE_FORMAT])
  file.set(body, HEADER_LENGTH)
  return file
}

/** Reads and checks a whole world file. Throws with a reason that a player can be shown. */
export async function readWorldFile(file: Uint8Array) {
  if (file.length === 0) throw new Error('This file is empty.')
  if (file.length > MAX_WORLD_FILE_BYTES) throw new Error(TOO_LARGE)
  if (MAGIC.some((byte, i) => i < file.length && file[i] !== byte)) throw new Error(describeForeign(file))
  if (file[MAGIC.length] > SAVE_FORMAT) throw new Error(NEWER_VERSION)

  let size = 0
  const withinLimit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller) {
      size += chunk.length
      if (size > MAX_WORLD_FILE_BYTES) throw new Error(TOO_LARGE)
      controller.enqueue(chunk)
    },
  })
  let world: WorldFile
  try {
    const unzipped = streamOf(file.subarray(HEADER_LENGTH)).pipeThrough(new DecompressionStream('gzip'))
    world = v.parse(contents, unpack(await bytesOf(unzipped.pipeThrough(withinLimit))))
  } catch (cause) {
    throw new Error(size > MAX_WORLD_FILE_BYTES ? TOO_LARGE : 'This world file is cut off or damaged.', { cause })
  }
  // Each value is a view of the whole file, and storing a view would store all of that.
  const records = new Map(world.records.map(([key, value]) => [key, new Uint8Array(value)]))
  return { name: world.name, records: [...records], level: checkRecords(records) }
}

function describeForeign(file: Uint8Array) {
  const isArchive = (file[0] === 0x50 && file[1] === 0x4b) || (file[0] === 0x1f && file[1] === 0x8b)
  const advice = isArchive ? ' It is an archive: if it holds a .blockwild file, unpack that and import it.' : ''
  return `This is not a Blockwild world file.${advice}`
}
