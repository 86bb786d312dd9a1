// Makes build files of each format, as their specifications describe them.
import { gzipSync } from 'node:zlib'
import { Int16, Int32, write } from 'nbtify'
import { cellOf } from '../world/Build'

export const int = (value) => new Int32(value)
const xyz = ([x, y, z]) => ({ x: int(x), y: int(y), z: int(z) })
export const nbtFile = async (root, rootName = '') => gzipSync(await write(root, { rootName }))
export const blockIn = ({ size, palette, cells }, x, y, z) => palette[cells[cellOf(size, { x, y, z })]]
export const statesIn = ({ palette, cells }) => Array.from(cells, (index) => palette[index])

const sides = ([x, y, z]) => ({ Width: new Int16(x), Height: new Int16(y), Length: new Int16(z) })
const qualified = (state) => (state.includes(':') ? state : `minecraft:${state}`)
const varint = (value) => (value < 128 ? [value] : [(value % 128) + 128, ...varint(Math.floor(value / 128))])

function paletteEntry(state) {
  const [, name, list] = /^([^[]+)(?:\[(.*)\])?$/.exec(state)
  return { Name: qualified(name), Properties: list && Object.fromEntries(list.split(',').map((p) => p.split('='))) }
}

/** `states` has one for each cell, and `tiles` are `[place, tags]`. A `step` above 1 leaves gaps in the palette. */
export function spongeTags({ size, states, tiles = [] }, version = 2, step = 1) {
  const indices = new Map([...new Set(states)].map((state, i) => [state, i * step]))
  const Palette = Object.fromEntries([...indices].map(([state, index]) => [qualified(state), int(index)]))
  const data = Int8Array.from(states.flatMap((state) => varint(indices.get(state))))
  const entities = tiles.map(([place, Data]) => ({ Pos: Int32Array.from(place), ...(version === 3 ? { Data } : Data) }))
  return {
    Version: int(version),
    DataVersion: int(3700),
    ...sides(size),
    ...(version === 3
      ? { Blocks: { Palette, Data: data, BlockEntities: entities } }
      : { Palette, BlockData: data, [version === 1 ? 'TileEntities' : 'BlockEntities']: entities }),
  }
}

export const spongeFile = (plan, version = 2, step = 1) =>
  version === 3
    ? nbtFile({ Schematic: spongeTags(plan, 3, step) })
    : nbtFile(spongeTags(plan, version, step), 'Schematic')

function regionTags({ position = [0, 0, 0], size, states, tiles = [] }) {
  const palette = [...new Set(['air', ...states])]
  const bits = Math.max(2, Math.ceil(Math.log2(palette.length)))
  const all = states.reduceRight((all, state) => (all << BigInt(bits)) | BigInt(palette.indexOf(state)), 0n)
  const length = Math.ceil((states.length * bits) / 64)
  return {
    Position: xyz(position),
    Size: xyz(size),
    BlockStatePalette: palette.map(paletteEntry),
    BlockStates: BigInt64Array.from({ length }, (_, i) => BigInt.asIntN(64, all >> BigInt(i * 64))),
    TileEntities: tiles.map(([place, tags]) => ({ ...xyz(place), ...tags })),
  }
}

export const litematicFile = (...regions) => nbtFile({ Version: int(6), Regions: { ...regions.map(regionTags) } })

/** A cell without a state is left out. */
export function structureFile({ size, states, tiles = [] }, hasVariants = false) {
  const used = [...new Set(states.filter(Boolean))]
  const blocks = states.flatMap((state, cell) => {
    const place = [cell % size[0], Math.floor(cell / size[0] / size[2]), Math.floor(cell / size[0]) % size[2]]
    const nbt = tiles.find(([at]) => at.join() === place.join())?.[1]
    return state ? { pos: place.map(int), state: int(used.indexOf(state)), nbt } : []
  })
  const palette = used.map(paletteEntry)
  const palettes = [palette, used.map(() => paletteEntry('sand'))]
  return nbtFile({ size: size.map(int), blocks, ...(hasVariants ? { palettes } : { palette }) })
}

/** `ids` and `data` have a number for each cell. */
export const mcEditFile = ({ size, ids, data = ids.map(() => 0), tiles = [], ...more }) =>
  nbtFile(
    {
      ...sides(size),
      Materials: 'Alpha',
      Blocks: new Int8Array(ids),
      Data: new Int8Array(data),
      TileEntities: tiles.map(([place, tags]) => ({ ...xyz(place), ...tags })),
      ...more,
    },
    'Schematic',
  )

/** Numbers are of 32 bits, strings get their length first, and objects are dictionaries. */
function voxBytes(value) {
  if (value instanceof Uint8Array) return value
  if (typeof value === 'number') return new Uint8Array(Int32Array.of(value).buffer)
  if (typeof value === 'string') return voxBytes([value.length, Buffer.from(value)])
  if (Array.isArray(value)) return Buffer.concat(value.map(voxBytes))
  return voxBytes([Object.keys(value).length, Object.entries(value)])
}

const chunk = (id, ...fields) => voxBytes([Buffer.from(id), voxBytes(fields).length, 0, fields])

export const vox = {
  file: (...chunks) => voxBytes([Buffer.from('VOX '), 150, Buffer.from('MAIN'), 0, voxBytes(chunks).length, chunks]),
  /** Each voxel is `[x, y, z, colour]`. */
  model: (size, ...voxels) => [chunk('SIZE', size), chunk('XYZI', voxels.length, Uint8Array.from(voxels.flat()))],
  /** `0xrrggbb` for the colours from 1. */
  palette: (...colours) =>
    chunk(
      'RGBA',
      new Uint8Array(1024).map((_, i) => (i % 4 === 3 ? 255 : colours[i >> 2] >> (16 - 8 * (i % 4)))),
    ),
  transform: (id, child, frame = {}, { layer = 0, ...attributes } = {}) =>
    chunk('nTRN', id, attributes, child, -1, layer, 1, frame),
  group: (id, ...children) => chunk('nGRP', id, {}, children.length, children),
  shape: (id, model) => chunk('nSHP', id, {}, 1, model, {}),
  layer: (id, attributes) => chunk('LAYR', id, attributes, -1),
}
