import { createContent } from '../../src/features/content.ts'
import { BIOMES } from '../../src/features/landscape/land.ts'
import { columnHasher, hashOfPlans, SEED } from '../../src/testing/frozen.ts'
import { outwards } from '../../src/world/coords.ts'
import { Generator } from '../../src/world/generation/Generator.ts'

const SEEDS = [SEED, '7', 'glacier', '氷河 ❄']
const LANDS = [
  ['default', 'overworld'],
  ['default', 'nether'],
  ['default', 'end'],
  ['flat', 'overworld'],
  ['flat', 'nether'],
]
const ORIGIN = { x: 0, y: 0, z: 0 }
/** The origin, the other side of it, and near the world's edge. */
const CORNERS = [
  [0, 0],
  [-1, -1],
  [31_249, -31_249],
]

const content = createContent()

/** The columns that are worth a look: some of each biome, and all that a structure of each kind reaches into. */
function* placesIn({ terrain }, dimension) {
  const seen = new Map()
  for (const [dx, dz] of terrain.soleBiome ? [] : outwards(40)) {
    const [cx, cz] = [dx * 5, dz * 5]
    const biome = terrain.biomeAt(cx * 32 + 16, cz * 32 + 16)
    if (seen.set(biome, (seen.get(biome) ?? 0) + 1).get(biome) <= 3) yield { cx, cz, shows: biome }
  }
  if (dimension === 'end') for (const [cx, cz] of outwards(2)) yield { cx, cz, shows: 'island' }
  for (const name of content.structures.keys())
    for (const { bounds, design } of terrain.structures?.nearest(name, ORIGIN)?.pieces ?? []) {
      const middle = (axis) => (bounds.min[axis] + bounds.max[axis]) >> 6
      yield { cx: middle('x'), cz: middle('z'), shows: name, design: String(design.draw) }
    }
}

/**
 * A line for each column of a sample. The corners of each land are in it, and then as few columns as show every
 * biome, piece of a structure, kind of plan and generated state that has been come across.
 */
export function sampleTerrain(names) {
  const hashOfBlocks = columnHasher(content, names)
  const candidates = SEEDS.flatMap((seed) =>
    LANDS.filter(([terrain]) => terrain !== 'flat' || seed === SEED).flatMap(([terrain, dimension]) => {
      const generator = new Generator(content, { seed, terrain, dimension })
      const corners = CORNERS.map(([cx, cz]) => ({ cx, cz, shows: 'corner' }))
      const columns = new Map()
      for (const { cx, cz, shows, design } of [
        ...corners,
        ...(terrain === 'flat' ? [] : placesIn(generator, dimension)),
      ]) {
        if (!columns.has(`${cx} ${cz}`)) {
          const sections = generator.sections({ cx, cz })
          const hashes = [hashOfBlocks(sections), hashOfPlans(generator, { cx, cz })]
          const states = sections.flatMap(({ palette }) => Array.from(palette, (state) => `${dimension} ${state}`))
          const plans = generator.fixtures.map(({ type, data }) => `${type} ${data.table ?? data.name}`)
          const line = [terrain, dimension, cx, cz, ...hashes, shows, seed].join(' ')
          columns.set(`${cx} ${cz}`, { line, isTaken: shows === 'corner', features: [...states, ...plans] })
        }
        columns.get(`${cx} ${cz}`).features.push(shows, design)
      }
      return [...columns.values()]
    }),
  )
  const shown = new Set(candidates.filter(({ isTaken }) => isTaken).flatMap(({ features }) => features))
  const newsOf = ({ features }) => features.filter((feature) => !shown.has(feature)).length
  for (;;) {
    const best = candidates.reduce((a, b) => (newsOf(b) > newsOf(a) ? b : a))
    if (newsOf(best) === 0) break
    best.isTaken = true
    for (const feature of best.features) shown.add(feature)
  }
  const missing = [...BIOMES, ...content.structures.keys()].filter((name) => !shown.has(name))
  if (missing.length > 0) throw new Error(`The sample lacks ${missing.join(', ')}. Add a seed.`)
  return candidates.filter(({ isTaken }) => isTaken).map(({ line }) => line)
}
