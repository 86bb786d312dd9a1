// node bench/play/run.mjs [waits] [firsts] [headless] [ticks] [pastes]
//   [--through site,embed,server] [--radii 128,256,512] [--steps pattern] [--seed text] [--profile]
// Times what players and scripts do, on real terrain and a new seed, and prints the tables of docs/performance.md.
// Needs `npm run build`, and for pastes `node --expose-gc`.
// --profile keeps traces with call stacks in bench/results.
import { mkdirSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import '../../scripts/typescript-hooks.mjs'

const USUAL = ['waits', 'firsts', 'headless', 'ticks']

const text = (value) => ({ type: 'string', default: value })
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    through: text('site,embed,server'),
    radii: text('128,256,512'),
    steps: text(''),
    seed: text(String(Date.now())),
    profile: { type: 'boolean' },
  },
})

const results = join(import.meta.dirname, '../results')
mkdirSync(results, { recursive: true })
// The test helpers that start a server take their paths from here.
process.chdir(join(import.meta.dirname, '../..'))
// It imports TypeScript, so it can load only once the hooks are in place.
const { TABLES } = await import('./tables.mjs')
const { printTable } = await import('./markdown.mjs')

const options = {
  seed: values.seed,
  hosts: values.through.split(','),
  radii: values.radii.split(',').map(Number),
  steps: new RegExp(values.steps, 'i'),
  profileOf: (name) => values.profile && join(results, `play-${name}.json`),
}
console.log(`Seed ${options.seed}\n`)
for (const name of positionals.length > 0 ? positionals : USUAL) {
  if (!TABLES[name]) throw new Error(`There is no table "${name}". Choose from ${Object.keys(TABLES).join(', ')}.`)
  printTable(await TABLES[name](options))
}
