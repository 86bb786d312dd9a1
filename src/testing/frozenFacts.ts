import { ACTION_NAMES } from '../app/input/actionTable'
import { SETTINGS } from '../client/settings'
import { createBehaviour } from '../features/behaviour'
import { createContent } from '../features/content'
import { VARIANTS } from '../features/decoration/catalogue'
import { lootTablesOf } from '../features/structures/loot'
import { CLAIMED } from '../sim/entities/Entity'
import { levelSchema, mapSchema, playerSchema } from '../storage/records'
import { STATISTIC_NAMES } from '../world/progress'
import { stackSchema, vector } from '../world/schemas'
import { DEFAULT_RULES } from '../world/settings'

/** The kinds of name that a plugin can add too. */
export const SHARED_KINDS =
  'block item entity blockEntity effect enchantment achievement screen terrain stage command'.split(' ')

/** `kind name` for all that is stored by name, or could clash with a plugin's. Values follow, with the default first. */
export function namesNow(content = createContent(), behaviour = createBehaviour()) {
  const choicesOf = (key, values) => `${key}=${values.join('|')}`
  const kinds = {
    block: content.blocks.definitions.map(({ name, properties = {} }) =>
      [
        name,
        ...Object.entries(properties)
          .map(([key, values]) => choicesOf(key, values))
          .sort(),
      ].join(' '),
    ),
    item: content.items.keys(),
    entity: behaviour.entityTypes.keys(),
    blockEntity: behaviour.blockEntityTypes.keys(),
    effect: content.effects.keys(),
    enchantment: content.enchantments.keys(),
    achievement: content.achievements.keys(),
    screen: content.screens.keys(),
    terrain: content.terrainNames,
    stage: content.stageNames,
    command: [...behaviour.commands.values()].flatMap(({ name, aliases = [] }) => [name, ...aliases]),
    dimension: content.dimensions.keys(),
    loot: lootTablesOf(content).keys(),
    painting: VARIANTS,
    statistic: STATISTIC_NAMES,
    rule: Object.keys(DEFAULT_RULES),
    setting: Object.entries(SETTINGS).map(([name, { choices }]) =>
      choices ? `${name} ${choicesOf('is', choices)}` : name,
    ),
    action: ACTION_NAMES,
  }
  return Object.entries(kinds).flatMap(([kind, names]) => Array.from(names, (name) => `${kind} ${name}`).sort())
}

const SHARED_SHAPES = new Map([
  [stackSchema.entries, 'stack'],
  [vector.entries, 'vector'],
])

/** A schema as text, with its fields sorted. A shared one goes by its name, unless it is the subject. */
function shapeOf(schema, isSubject = false) {
  const { type, wrapped, entries, item, items, value, options, literal, pipe = [] } = schema
  const length = pipe.find(({ type }) => type === 'length')?.requirement ?? ''
  if (wrapped) return `${shapeOf(wrapped)}?`
  if (entries && !isSubject && SHARED_SHAPES.has(entries)) return SHARED_SHAPES.get(entries)
  if (entries)
    return `{${Object.entries(entries)
      .map(([key, field]) => `${key}: ${shapeOf(field)}`)
      .sort()
      .join(', ')}}`
  if (item) return `${shapeOf(item)}[${length}]`
  if (items) return `[${items.map((one) => shapeOf(one)).join(', ')}]`
  if (type === 'record') return `{*: ${shapeOf(value)}}`
  if (options)
    return options
      .map((option) => (option.kind ? shapeOf(option) : option))
      .sort()
      .join('|')
  return String(literal ?? type)
}

/** `subject: shape` for each kind of saved data. */
export function shapesNow({ entityTypes, blockEntityTypes } = createBehaviour()) {
  const lasting = [...entityTypes.values()].filter(({ isTransient }) => !isTransient)
  return [
    ...Object.entries({ level: levelSchema, player: playerSchema, map: mapSchema, stack: stackSchema, ...CLAIMED }),
    ...lasting.map(({ name, components }) => [`entity ${name}`, { entries: components }]),
    ...[...blockEntityTypes.values()].map(({ name, schema }) => [`blockEntity ${name}`, schema]),
  ]
    .map(([subject, schema]) => `${subject}: ${shapeOf(schema, true)}`)
    .sort()
}
