import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { pathToFileURL } from 'node:url'
import { LocalWorld } from '../headless/LocalWorld'
import { loadPlugins } from '../plugins/loadPlugins'
import { openSimulation } from '../plugins/openSimulation'
import { MemoryStore } from '../storage/WorldStore'
import { SECTION_CELLS } from '../world/coords'

// What scripts/freeze and the tests of its files share.

export const frozenPath = (name) => `src/storage/frozen/${name}`
export const frozenLines = (name) => readFileSync(frozenPath(name), 'utf8').trimEnd().split('\n')

export const SEED = 'first release'
export const SERVER = { invite: 'frozenfrozenfrozenfroz', secret: 'the secret of a frozen player' }

/** A world's simulation, with or without the frozen plugin, and the way to let players in. */
export async function openRecords(records, { hasPlugin = true, ...options } = {}) {
  const plugins = await loadPlugins(hasPlugin ? [pathToFileURL(frozenPath('plugin-1.js')).href] : [])
  const simulation = await openSimulation(plugins, new MemoryStore(records), options)
  const local = new LocalWorld(simulation, 'Frozen')
  return { simulation, join: (name) => local.join(name) }
}

/** `kind name key=a|b …` as its `id` and the values of each key. */
export function parseName(line) {
  const [kind, name, ...pairs] = line.split(' ')
  const values = Object.fromEntries(pairs.map((pair) => pair.split('=')).map(([key, list]) => [key, list.split('|')]))
  return { kind, name, id: `${kind} ${name}`, values }
}

/** Gives the function that hashes a column by names, with only the properties that `names` know: later ones are free. */
export function columnHasher({ blocks }, names) {
  const keys = new Map(names.map(parseName).map(({ id, values }) => [id, Object.keys(values)]))
  function labelOf(state) {
    const { block, properties } = blocks.states[state]
    return `${block.name} ${keys.get(`block ${block.name}`)?.map((key) => properties[key])}`
  }
  const numbers = new Int32Array(blocks.states.length)
  const numberOf = (state) => (numbers[state] ||= createHash('sha1').update(labelOf(state)).digest().readInt32BE())

  return (sections) => {
    let [product, sum] = [0, 0]
    for (const section of sections)
      for (let cell = 0; cell < SECTION_CELLS; cell++) {
        product = Math.imul(product ^ numberOf(section.get(cell)), 0x9e3779b1)
        product ^= product >>> 15
        sum = (sum + product) | 0
      }
    return [product, sum].map((part) => (part >>> 0).toString(16).padStart(8, '0')).join('')
  }
}

const sorted = (_, value) =>
  value?.constructor === Object ? Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)) : value

/** Of what a column has besides blocks: its biomes, and the loot, spawners and creatures that the generator plans. */
export function hashOfPlans(generator, { cx, cz }) {
  const biomes = Array.from({ length: 16 }, (_, i) =>
    generator.terrain.biomeAt(cx * 32 + (i & 3) * 8, cz * 32 + (i >> 2) * 8),
  )
  const plans = generator.fixtures.map((fixture) => JSON.stringify(fixture, sorted)).sort()
  return createHash('sha1')
    .update(String([biomes, plans]))
    .digest('hex')
    .slice(0, 8)
}

const NEVER =
  'Never change or remake a file in src/storage/frozen: users have such worlds. See "Later versions" in docs/saves.md.'

/** What a failing test tells a contributor. */
export const ADVICE = {
  gone: `Saves hold these names. Keep them, or go on reading them: a migration turns each into what replaces it. ${NEVER}`,
  added: `Plugins may have these new names already. List their feature in LATER_CONTENT and LATER_BEHAVIOUR. ${NEVER}`,
  shape: `Saved data has another shape. Raise SAVE_FORMAT, migrate the old shape in its schema, and add the new format's files with scripts/freeze. ${NEVER}`,
  lost: `Something that the first release has saved is lost or changed on the way in. Mend that, or add a migration. ${NEVER}`,
  terrain: `Existing worlds would get other terrain. Raise GENERATOR_VERSION, and make the change only for worlds that have the new version. ${NEVER}`,
  server: `A server's folder from the first release no longer works. Raise DATABASE_VERSION, and migrate the database when it opens. ${NEVER}`,
}
