// One of everything that can be saved, far from the players, where nothing ticks.
import * as v from 'valibot'
import { VARIANTS } from '../../src/features/decoration/catalogue.ts'
import { lootTablesOf } from '../../src/features/structures/loot.ts'
import { hasTag } from '../../src/world/blocks/definition.ts'
import { blockOfCell, SECTION_CELLS } from '../../src/world/coords.ts'
import { stackSchema } from '../../src/world/schemas.ts'

const COLUMN = { cx: -128, cz: -128 }
/** The sections of that column, by what they hold. The lowest have 1, 2, 3, 5 and 17 states, for each width of cell. */
const [STATES, DATA, ENTITIES] = [5, 6, 7]
const PALETTES = [1, 2, 3, 5, 17]

const placeOf = (sy, cell) => blockOfCell({ ...COLUMN, sy }, cell)

export const fullStack = ({ enchantments }) => ({
  item: 'diamond_sword',
  count: 1,
  damage: 12,
  name: 'Émile’s 剣',
  enchantments: Object.fromEntries([...enchantments.values()].map(({ name, maxLevel }) => [name, maxLevel])),
  data: { repairCost: 3, note: 'text' },
})

export const allEffects = ({ effects }) =>
  Object.fromEntries(
    [...effects.values()]
      .filter(({ isInstant, isHarmful }) => !isInstant && !isHarmful)
      .map(({ name }) => [name, { level: 2, ticks: 6000, isAmbient: true, beneath: { level: 1, ticks: 9000 } }]),
  )

/** Values of a schema with every optional field, so many that each choice of each list is in one. */
function samplesOf(root, content, position, known = {}) {
  let count = 1
  function sampleOf(schema, turn, key) {
    const { type, wrapped, entries, item, items, options, literal, pipe = [] } = schema
    if (wrapped) return sampleOf(wrapped, turn, key)
    const choices = known[key] ?? options
    count = Math.max(count, choices?.length ?? 1)
    if (choices) return choices[turn % choices.length]
    if (entries === stackSchema.entries) return fullStack(content)
    if (entries?.x) return position
    if (entries)
      return Object.fromEntries(Object.entries(entries).map(([key, field]) => [key, sampleOf(field, turn, key)]))
    if (item)
      return Array.from({ length: pipe.find(({ type }) => type === 'length')?.requirement ?? 1 }, () =>
        sampleOf(item, turn),
      )
    if (items) return items.map((one) => sampleOf(one, turn))
    return literal ?? { boolean: true, number: 2, string: 'Ann', record: allEffects(content), unknown: 2 }[type]
  }
  const samples = []
  while (samples.length < count) samples.push(v.parse(root, sampleOf(root, samples.length, 'root')))
  return samples
}

function showStates({ world }) {
  const put = ({ x, y, z }, state) => world.write(x, y, z, state)
  PALETTES.forEach((length, sy) => {
    for (let cell = 0; cell < SECTION_CELLS; cell++) put(placeOf(sy, cell), 1 + (Math.floor(cell / 3) % length))
  })
  for (let state = 0; state < world.content.blocks.firstUnknown; state++) put(placeOf(STATES, state), state)
}

function showBlockData({ world, life, behaviour }) {
  const { content } = world
  const stacks = [...content.items.values()].map(({ name, maxStack }) => ({ item: name, count: maxStack }))
  const crates = Array.from({ length: Math.ceil(stacks.length / 27) }, (_, crate) =>
    Array.from({ length: 27 }, (_, slot) => stacks[crate * 27 + slot] ?? null),
  )
  const KNOWN = {
    store: { root: crates },
    loot: { root: [...lootTablesOf(content).keys()] },
    spawner: { root: ['zombie', 'blaze'] },
    moving_block: { block: ['oak_stairs[facing=east]'] },
    beacon: { primary: ['speed'], secondary: ['regeneration'] },
  }
  let cell = 0
  for (const type of behaviour.blockEntityTypes.values())
    for (const data of samplesOf(type.schema, content, null, KNOWN[type.name])) {
      const { x, y, z } = placeOf(DATA, cell++)
      world.write(x, y, z, content.blocks.states.find((state) => hasTag(state, type.tag))?.id ?? 1)
      life.blockEntities.set(type, { x, y, z }, data)
    }
}

function showEntities({ life }) {
  const { content, entities } = life
  const position = placeOf(ENTITIES, 16 * 32 + 16)
  const known = {
    variant: VARIANTS,
    fallingBlock: ['sand'],
    glidingBlock: ['stone'],
    potion: ['splash_healing_potion'],
  }
  for (const type of entities.types.values()) {
    if (type.isTransient) continue
    const { madeFrom } = type.create?.(life, position) ?? {}
    for (const data of samplesOf(v.object(type.components), content, position, { ...known, madeFrom: [madeFrom] }))
      entities.turn(entities.spawn(type, position, data, { x: 0.1, y: 0.2, z: -0.3 }), { yaw: 1, pitch: -0.5 })
  }
}

export async function buildMuseum(simulation) {
  const { life } = simulation
  await life.load(placeOf(DATA, 0))
  showStates(simulation)
  showBlockData(simulation)
  showEntities(simulation)
  life.signals.tally(placeOf(DATA, 0), 60)
  life.scheduled.add(placeOf(DATA, 0), 'neighbourChanged', 1)
}
