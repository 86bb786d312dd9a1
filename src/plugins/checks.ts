import * as v from 'valibot'
import { KINDS } from '../features/tools/tiers'
import type { BlockBehaviour } from '../sim/behaviour'
import { PHASES } from '../sim/entities/System'
import { PUSH_REACTIONS, SWAYS, TINTS, type BlockDefinition } from '../world/blocks/definition'
import type { ItemDefinition } from '../world/items'
import { PASSES } from '../world/mesh/quadFormat'
import { RESTED_TICKS } from '../world/player/blows'
import { ARMOUR_SLOTS } from '../world/player/inventory'
import { STATISTIC_NAMES } from '../world/progress'
import { check, finite, MAX_LEVEL, natural, vector } from '../world/schemas'
import { TICKS_PER_SECOND } from '../world/time'
import type { Registrations } from './api'

// What a type checker would tell an author, for those who write plain JavaScript.

const MAX_STATES_OF_BLOCK = 4096

const text = v.string()
const flag = v.boolean()
const code = v.function()
const id = v.pipe(text, v.regex(/^[a-z0-9_]+$/, 'Use only a-z, 0-9 and _'))
const between = (min: number, max: number) => v.pipe(v.number(), v.minValue(min), v.maxValue(max))
const whole = (min: number, max: number) => v.pipe(between(min, max), v.integer())
const positive = whole(1, 2 ** 31)
const list = <T extends v.GenericSchema>(item: T, min = 1, max = Infinity) =>
  v.pipe(v.array(item), v.minLength(min), v.maxLength(max))
const numbers = (length: number) => list(finite, length, length)
const texts = v.array(text)

/** An object with no other fields than these, so that a misspelt one is found. */
const fields = (required: v.ObjectEntries, optional: v.ObjectEntries = {}) =>
  v.strictObject(
    { ...required, ...Object.fromEntries(Object.entries(optional).map(([key, value]) => [key, v.optional(value)])) },
    ({ expected, path }) =>
      !path ? 'Expected an object' : expected === 'never' ? 'There is no such field' : 'It is missing',
  )
/** Unlike a union, it says what is wrong within the form that was meant. */
const either = (choose: (value: object) => boolean, first: v.GenericSchema, second: v.GenericSchema) =>
  v.lazy((value) => (choose(Object(value)) ? first : second))
const oneOrList = (item: v.GenericSchema) => either(Array.isArray, v.array(item), item)

const amount = either(Array.isArray, list(natural, 2, 2), natural)
const toolKind = v.picklist([...KINDS, 'shears'])
const ingredient = either(Array.isArray, list(text), text)
const box = numbers(6)
const textures = v.union([text, v.record(text, v.union([text, fields({ name: text, turns: finite })]))])
const part = either(
  (value) => 'cross' in value,
  fields({ cross: v.literal(true) }, { textures: text }),
  fields({ box }, { textures, crop: v.record(text, numbers(4)), faces: texts, isTwoSided: flag, transform: code }),
)
const fortune = fields(
  {},
  { multiplies: flag, adds: natural, most: natural, chances: v.array(between(0, 1)), repeats: flag },
)
const drop = fields({ item: text }, { count: amount, chance: between(0, 1), tool: toolKind, isInstead: flag, fortune })

const face = whole(0, 5)

/** The fields of a block that may be functions of its state. */
export const BY_STATE = {
  shape: either(Array.isArray, v.array(part), v.picklist(['cube', 'fluid', 'none'])),
  textures,
  sway: v.picklist(SWAYS),
  light: list(whole(0, 15), 3, 3),
  collision: v.array(box),
  outline: v.array(box),
  replaceable: flag,
  whenPushed: v.picklist(PUSH_REACTIONS),
  writing: v.object({}),
  signal: fields(
    { level: whole(0, 15) },
    { towards: list(face), through: face, joins: list(face), watches: face, climbs: v.boolean() },
  ),
  drops: v.nullable(oneOrList(drop)),
  silkTouch: v.union([flag, drop]),
}

const byState = Object.fromEntries(
  Object.entries(BY_STATE).map(([key, schema]) => [key, either((value) => typeof value === 'function', code, schema)]),
) as Record<keyof typeof BY_STATE, ReturnType<typeof either>>

const block = fields({ name: v.pipe(id, v.notValues(['air', 'unknown'], 'That name is taken')) }, {
  ...byState,
  properties: v.pipe(
    v.record(id, list(id)),
    v.check(
      (all) => Object.values(all).reduce((count, values) => count * values.length, 1) <= MAX_STATES_OF_BLOCK,
      `A block may have ${MAX_STATES_OF_BLOCK} states`,
    ),
  ),
  unsaved: texts,
  unlisted: texts,
  implied: texts,
  pass: v.picklist(PASSES),
  tint: v.picklist(TINTS),
  isAnimated: flag,
  group: text,
  glowing: texts,
  lightFilter: whole(0, 15),
  hardness: between(0, Infinity),
  blastResistance: between(0, Infinity),
  tool: toolKind,
  harvestLevel: natural,
  slipperiness: between(0.1, 1),
  insulates: flag,
  drag: between(0, 1),
  bears: flag,
  climbable: flag,
  entangles: numbers(2),
  harm: fields({ amount: finite, cause: text }, { ignites: natural }),
  fallDamage: finite,
  bounce: between(0, 1),
  fluid: fields({
    drag: finite,
    sprintDrag: finite,
    gravity: finite,
    push: finite,
    fog: fields({ colour: natural, reach: finite }, { glows: flag }),
  }),
  flammability: numbers(2),
  icon: text,
  iconProperties: v.record(text, text),
  item: v.union([text, v.literal(false)]),
  experience: amount,
  tags: texts,
  place: code,
  combine: code,
  companion: code,
  adapt: code,
  use: code,
  survives: code,
} satisfies Record<Exclude<keyof BlockDefinition, 'name'>, unknown>)

const DOSE = { effect: id, level: whole(1, MAX_LEVEL), ticks: natural }

const item = fields({ name: id }, {
  block: text,
  icon: text,
  badge: text,
  maxStack: whole(1, 64),
  tags: texts,
  durability: positive,
  repairedWith: text,
  enchantability: whole(1, 100),
  tool: fields({ kind: toolKind, speed: finite, level: natural }, { cuts: v.record(text, finite), wear: natural }),
  weapon: fields(
    { damage: v.pipe(finite, v.minValue(0)), speed: v.pipe(finite, v.minValue(TICKS_PER_SECOND / RESTED_TICKS)) },
    { wear: natural, sweeps: flag, breaksGuard: flag },
  ),
  armour: fields({ slot: v.picklist(ARMOUR_SLOTS), defence: finite }, { toughness: finite }),
  food: fields(
    { hunger: finite, saturation: finite },
    {
      isAlwaysEdible: flag,
      effects: v.array(fields(DOSE, { chance: between(0, 1) })),
      cures: flag,
    },
  ),
  hold: fields({ pose: v.picklist(['draw', 'block']) }, { sprites: texts, canStart: code }),
  splash: v.array(fields(DOSE)),
  playTime: natural,
  spawns: text,
  leftover: text,
  changesNoBlocks: flag,
  rework: code,
  dial: v.picklist(['spawn', 'sun']),
  light: list(whole(0, 15), 3, 3),
  use: code,
} satisfies Record<Exclude<keyof ItemDefinition, 'name'>, unknown>)

const recipe = either(
  (value) => 'ingredients' in value,
  fields({ result: text, ingredients: list(ingredient, 1, 9) }, { count: whole(1, 64) }),
  fields(
    { result: text, pattern: list(v.pipe(text, v.maxLength(3)), 1, 3), key: v.record(text, ingredient) },
    { count: whole(1, 64) },
  ),
)

const hooks = fields({}, {
  onPlaced: code,
  onNeighbourChanged: code,
  onUse: code,
  onScheduledTick: code,
  onSignal: code,
  onSeen: code,
  onBeat: code,
  onRandomTick: code,
  ticksRandomly: code,
} satisfies Record<keyof BlockBehaviour, unknown>)

const schema = v.custom((value) => Object(value).kind === 'schema', 'Expected a schema from api.schema')
const components = v.record(text, schema)
const build = fields({ width: between(0, 16), height: between(0, 16), stepHeight: finite })
const boosts = v.record(text, v.union([finite, code]))
const staging = { terrains: texts, order: finite }

/** The arguments of each call that registers something. A new member of `ContentApi` or `BehaviourApi` needs a line here. */
const REGISTRATIONS: Record<keyof Registrations, v.GenericSchema[]> = {
  block: [block],
  item: [item],
  category: [text],
  recipe: [recipe],
  smelting: [fields({ input: ingredient, result: text }, { experience: between(0, 1000), ticks: positive })],
  fuel: [ingredient, natural],
  brewing: [fields({ from: ingredient, with: ingredient, result: text })],
  effect: [
    fields(
      { name: id, colour: whole(0, 0xffffff) },
      { isHarmful: flag, isInstant: flag, interval: positive, spares: texts, boosts },
    ),
  ],
  enchantment: [
    fields(
      { name: id, maxLevel: whole(1, 10), weight: whole(1, 10), power: numbers(3), fits: code },
      { group: text, boosts },
    ),
  ],
  achievement: [
    fields(
      { name: id, icon: text, title: text, text },
      {
        parent: text,
        carries: list(text),
        enters: text,
        statistic: v.picklist(STATISTIC_NAMES),
        least: positive,
        of: list(text),
      },
    ),
  ],
  screen: [
    fields(
      { name: id },
      {
        grid: v.literal(3),
        outputs: v.array(natural),
        singles: v.array(natural),
        stationOf: v.picklist(['smelting', 'brewing']),
        recipeSlots: v.array(v.array(natural)),
        accepts: code,
        shiftTargets: code,
        inputs: whole(1, 9),
        takes: code,
        product: code,
      },
    ),
  ],
  vehicle: [
    fields(
      { name: id, build, seats: v.pipe(v.array(vector), v.minLength(1)) },
      { drive: code, turnsView: flag, isSatIn: flag, isTwoWay: flag, seatsCreaturesAcross: flag },
    ),
  ],
  terrain: [id, code],
  stage: [fields({ name: id, create: code }, staging)],
  displayName: [text, text],
  command: [
    fields({ name: id, usage: text, summary: text, parse: code }, { aliases: v.array(id), isAlwaysAllowed: flag }),
  ],
  blocks: [v.union([text, code]), hooks],
  entity: [
    fields(
      { name: id, build, components },
      {
        motion: fields({ gravity: between(-1, 1), drag: between(0, 1) }, { ignoresCurrents: flag, floats: flag }),
        movesFarFromPlayers: flag,
        isTransient: flag,
        look: code,
        describe: code,
        isKnown: code,
        handling: code,
        isTarget: flag,
        create: code,
      },
    ),
  ],
  creature: [
    fields(
      {
        name: id,
        group: v.picklist(['animal', 'monster', 'folk']),
        size: list(between(0.1, 4), 2, 2),
        health: positive,
        speed: between(0, 20),
        brain: code,
      },
      {
        tags: texts,
        armour: between(0, 20),
        gait: v.record(text, flag),
        drops: v.array(drop),
        experience: amount,
        habitats: v.array(fields({ weight: positive, pack: amount }, { biomes: texts, altitude: amount })),
      },
    ),
  ],
  system: [fields({ phase: v.picklist(PHASES), with: components, run: code }, { onlyAwake: flag, onlyStirred: flag })],
  blockEntity: [
    fields(
      { name: id, tag: text, schema, initial: v.unknown() },
      {
        container: fields(
          { slots: code, withSlots: code },
          { singles: v.array(natural), accepts: code, releases: code, blocks: code },
        ),
        isChecked: flag,
        describe: code,
        tick: code,
        isIdle: code,
        onRemoved: code,
      },
    ),
  ],
  on: [text, code],
  everyTick: [code],
  art: [code],
}

const CALLS = {
  ...REGISTRATIONS,
  tools: [
    fields(
      { name: id, material: text, speed: finite, level: natural, durability: positive },
      { kinds: list(v.picklist(KINDS)), enchantability: whole(1, 100) },
    ),
  ],
  veins: [
    fields(
      {
        name: id,
        replaces: v.record(text, text),
        count: whole(1, 256),
        heights: list(whole(0, 255), 2, 2),
        radius: between(0.5, 8),
      },
      { ...staging, biome: text },
    ),
  ],
}

export const MEMBERS = Object.keys(REGISTRATIONS) as (keyof Registrations)[]

export const TERRAIN = fields(
  { stages: v.array(code), biomeAt: code, tintsAt: code, spawnArea: code },
  { soleBiome: text, biomes: texts, roof: whole(1, 255), glimpseAt: code, snowLineAt: code },
)

export function checkCall(member: keyof typeof CALLS, args: readonly unknown[]) {
  const { name, result } = Object(args[0])
  const subject = typeof args[0] === 'string' ? args[0] : (name ?? result)
  CALLS[member].forEach((schema, i) => check(`api.${member}(${subject ? `"${subject}"` : '…'})`, schema, args[i]))
}
