import { deflateSync, inflateSync } from 'fflate'
import { pack, unpack } from 'msgpackr'
import * as v from 'valibot'
import { SECTION_CELLS, type ColumnPosition } from '../world/coords'
import { OVERWORLD } from '../world/dimensions'
import { PluginError } from '../world/errors'
import { GENERATOR_VERSION } from '../world/generation/terrain'
import { MAP_SIZE, MAX_INKS, MAX_MAP_SCALE, SHADES, type Chart } from '../world/maps'
import { EMPTY_STASH, HOTBAR_SLOTS, PLAYER_SLOTS } from '../world/player/inventory'
import { GAME_MODES } from '../world/player/modes'
import type { StatisticKey } from '../world/progress'
import { check, effectsSchema, finite, natural, slotsSchema, vector } from '../world/schemas'
import { bitsForPalette, Section, wordsForBits } from '../world/Section'
import { DEFAULT_RULES, DIFFICULTIES } from '../world/settings'
import { FIRST_SPELL, WEATHER_KINDS } from '../world/weather'
import { NO_RECORD } from './WorldStore'

/** Raised whenever a save may hold a field or a value that the release before would drop or refuse. See docs/saves.md. */
export const SAVE_FORMAT = 1

export const LEVEL_KEY = 'level'
export const playerKey = (name: string) => `player/${name}`
export const mapKey = (id: number) => `map/${id}`

/** Keys are grouped by region, so that opening a world lists only the records near its players. */
export const regionPrefix = (dimension: string, { cx, cz }: ColumnPosition) =>
  `terrain/${dimension}/${cx >> 4},${cz >> 4}/`

/** The part of a column that holds whatever is not its blocks. The other parts are its sections, by height. */
export const EXTRAS = 'extra'

export const columnRecordKey = (dimension: string, column: ColumnPosition, part: number | typeof EXTRAS) =>
  `${regionPrefix(dimension, column)}${column.cx},${column.cz}/${part}`

/** A rule that a save lacks takes its default. */
const rules = v.pipe(
  v.record(v.string(), v.boolean()),
  v.transform((saved) => ({ ...DEFAULT_RULES, ...saved })),
)

const share = v.pipe(finite, v.minValue(0), v.maxValue(1))

const statisticKey = v.custom<StatisticKey>((key) => typeof key === 'string')

const versions = v.object({ format: natural, generator: natural })

export const levelSchema = v.object({
  ...versions.entries,
  seed: v.string(),
  terrain: v.string(),
  /** The mode in which new players start. */
  mode: v.picklist(GAME_MODES),
  allowsCommands: v.optional(v.boolean(), true),
  /** For everything that a plugin has ever added, such as `block ruby_ore`, the name of that plugin. */
  additions: v.optional(v.record(v.string(), v.string())),
  time: natural,
  weather: v.optional(
    v.object({ kind: v.picklist(WEATHER_KINDS), rain: share, thunder: share, ticksLeft: natural, spell: natural }),
    FIRST_SPELL,
  ),
  spawn: vector,
  /** Where portals have been lit, by dimension. */
  portals: v.optional(v.record(v.string(), v.array(vector))),
  /** How many maps have been made. */
  maps: v.optional(natural),
  sidebar: v.optional(
    v.object({ statistic: statisticKey, scores: v.array(v.object({ name: v.string(), score: finite })) }),
  ),
  settings: v.object({
    difficulty: v.picklist(DIFFICULTIES),
    rules,
    border: v.object({
      x: finite,
      z: finite,
      size: finite,
      goal: v.optional(v.object({ size: finite, ticks: natural })),
    }),
  }),
})

export const playerSchema = v.object({
  dimension: v.string(),
  position: vector,
  velocity: vector,
  yaw: finite,
  pitch: finite,
  mode: v.picklist(GAME_MODES),
  health: finite,
  hunger: finite,
  saturation: finite,
  exhaustion: finite,
  air: finite,
  burning: natural,
  fallDistance: finite,
  effects: v.optional(effectsSchema, {}),
  death: v.nullable(v.object({ cause: v.string(), message: v.string() })),
  flying: v.boolean(),
  wasRiding: v.optional(v.boolean()),
  selectedSlot: v.pipe(natural, v.ltValue(HOTBAR_SLOTS)),
  inventory: slotsSchema(PLAYER_SLOTS),
  stash: v.optional(slotsSchema(EMPTY_STASH.length)),
  experience: natural,
  achievements: v.optional(v.pipe(v.array(v.string()), v.readonly())),
  statistics: v.optional(v.record(statisticKey, v.optional(finite))),
  selection: v.optional(v.nullable(v.object({ a: vector, b: vector }))),
  enchantingSeed: v.optional(finite),
  hasComeHome: v.optional(v.boolean()),
  spawnPoint: v.nullable(
    v.object({ ...vector.entries, dimension: v.optional(v.string(), OVERWORLD), isBed: v.optional(v.boolean()) }),
  ),
  lastPortal: v.optional(v.object({ dimension: v.string(), entrance: vector, exit: vector })),
  homeward: v.optional(v.picklist(['respawn', 'return'])),
})

const section = v.object({
  palette: v.pipe(v.array(v.string()), v.minLength(1), v.maxLength(SECTION_CELLS)),
  cells: v.instance(Uint8Array),
})

export const mapSchema = v.object({
  dimension: v.string(),
  scale: v.pipe(natural, v.maxValue(MAX_MAP_SCALE)),
  x: finite,
  z: finite,
  inks: v.pipe(v.array(v.tuple([v.string(), natural])), v.minLength(1), v.maxLength(MAX_INKS)),
  pixels: v.instance(Uint8Array),
})

export type Level = v.InferOutput<typeof levelSchema>
export type SavedPlayer = v.InferOutput<typeof playerSchema>

/** A copy, since msgpackr returns a view of a large shared buffer, and storing a view stores all of that. */
const encode = (value: unknown) => new Uint8Array(pack(value))

export function decoding<T>(what: string, read: () => T) {
  try {
    return read()
  } catch (cause) {
    if (cause instanceof PluginError) throw cause
    throw new Error(`The save is damaged: ${what} cannot be read.`, { cause })
  }
}

/** It goes into every save, and so marks the world with the newest format that any of its records may have. */
export const encodeLevel = (value: Level) => encode(check('The world', levelSchema, { ...value, format: SAVE_FORMAT }))

export function decodeLevel(bytes: Uint8Array) {
  const read = <T extends v.GenericSchema>(schema: T) =>
    decoding('its description', () => v.parse(schema, unpack(bytes)))
  const { format, generator } = read(versions)
  if (format > SAVE_FORMAT || generator > GENERATOR_VERSION) throw new Error(NEWER_VERSION)
  return read(levelSchema)
}

export const NEWER_VERSION = 'This world was saved by a newer version of Blockwild. Update the game to open it.'

/** Keeps only the fields that are saved. */
export const encodePlayer = (value: SavedPlayer) => encode(check('A player', playerSchema, value))
export const decodePlayer = (bytes: Uint8Array) => decoding('a player', () => v.parse(playerSchema, unpack(bytes)))

/** What a column holds besides blocks, by the name of whatever keeps it. */
export type Extras = Record<string, unknown>

export const encodeExtras = (value: Extras) => (Object.keys(value).length > 0 ? encode(value) : NO_RECORD)
export const decodeExtras = (bytes: Uint8Array): Extras =>
  decoding('a part of the terrain', () => v.parse(v.record(v.string(), v.unknown()), unpack(bytes)))

/** Converts between this run's state numbers and the names that are saved. */
export interface StateNames {
  nameOf(state: number): string
  stateOf(name: string): number
}

function inflateTo(length: number, bytes: Uint8Array) {
  // One byte to spare shows when there is too much, without ever holding it.
  const inflated = inflateSync(bytes, { out: new Uint8Array(length + 1) })
  if (inflated.length !== length) throw new Error('Wrong number of cells.')
  return inflated.slice().buffer
}

export const encodeMap = (chart: Chart) =>
  encode({ ...chart, pixels: deflateSync(new Uint8Array(chart.pixels.buffer), { level: 3 }) })

export const decodeMap = (bytes: Uint8Array) =>
  decoding('a map', (): Chart => {
    const saved = v.parse(mapSchema, unpack(bytes))
    const pixels = new Uint16Array(inflateTo(MAP_SIZE ** 2 * 2, saved.pixels))
    if (pixels.some((pixel) => pixel >= saved.inks.length * SHADES)) throw new Error('A pixel has no ink.')
    return { ...saved, pixels }
  })

export function encodeSection(source: Section, { nameOf }: Pick<StateNames, 'nameOf'>) {
  const { palette, words } = source.compacted()
  return encode({
    palette: Array.from(palette, nameOf),
    cells: deflateSync(new Uint8Array(words.buffer), { level: 3 }),
  })
}

function highestIndex(words: Int32Array, bits: number) {
  let highest = 0
  // Most words repeat the one before.
  for (let at = 0; at < words.length; at++)
    if (at === 0 || words[at] !== words[at - 1])
      for (let word = words[at]; word !== 0; word >>>= bits) highest = Math.max(highest, word & ((1 << bits) - 1))
  return highest
}

export function decodeSection(bytes: Uint8Array, { stateOf }: Pick<StateNames, 'stateOf'>) {
  const { names, bits, words } = decoding('a part of the terrain', () => {
    const { palette, cells } = v.parse(section, unpack(bytes))
    const bits = bitsForPalette(palette.length)
    const words = new Int32Array(inflateTo(wordsForBits(bits) * 4, cells))
    if (bits > 0 && highestIndex(words, bits) >= palette.length) throw new Error('A cell is outside the palette.')
    return { names: palette, bits, words }
  })
  return new Section({ palette: Uint16Array.from(names, stateOf), bits, words })
}

/** Throws if the game would read this record of a world, and could not. */
export function checkRecord(key: string, bytes: Uint8Array) {
  if (key.startsWith('player/')) decodePlayer(bytes)
  else if (key.startsWith('map/')) decodeMap(bytes)
  else if (key.endsWith(`/${EXTRAS}`)) decodeExtras(bytes)
  else if (key.startsWith('terrain/')) decodeSection(bytes, { stateOf: () => 0 })
}
