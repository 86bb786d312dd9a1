// node --import ./scripts/typescript-hooks.mjs bench/saves.mjs [--seed text] [--sections 1000] [--entry site]
// Times saving, opening and exporting large worlds, through every entry. Needs `npm run build`.
// TRACE=PREFIX keeps traces with call stacks, and prints the longest task of each step.
import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { parseArgs } from 'node:util'
import { chromium } from 'playwright-core'
import { launchOptions } from '../scripts/chromium.mjs'
import { HOSTS } from './play/hosts.mjs'
import { capitalised, printTable } from './play/markdown.mjs'
import { timePage } from './saves/page.mjs'
import { timeServer } from './saves/server.mjs'
import { timeHeadless } from './saves/worlds.mjs'

const { values: options } = parseArgs({
  options: {
    seed: { type: 'string', default: String(Date.now()) },
    sections: { type: 'string', multiple: true, default: ['1000', '10000'] },
    entry: { type: 'string', multiple: true, default: ['site', 'embed', 'server'] },
  },
})
const results = join(import.meta.dirname, 'results')
mkdirSync(results, { recursive: true })
// The test helper that starts a server takes its paths from here.
process.chdir(join(import.meta.dirname, '..'))

const rows = []
const worlds = []
function addRow(entry, { sections }, times) {
  const longest = times.tasks && Math.max(...Object.values(times.tasks))
  const { saveAll, saveEdit, open, export: exportOpen, exportListed } = times
  rows.push([capitalised(entry), sections, saveAll, saveEdit, open, exportOpen, exportListed, longest])
  if (process.env.TRACE && times.tasks) console.log(entry, sections, times.tasks)
}

// The first world of a process also compiles the game.
await timeHeadless(options.seed, 100)
for (const sections of options.sections.map(Number)) {
  const { file, times } = await timeHeadless(options.seed, sections)
  const world = { sections, path: join(results, `${sections}.blockwild`), megabytes: file.length / 1e6 }
  writeFileSync(world.path, file)
  worlds.push(world)
  addRow('headless', world, times)
}

for (const entry of options.entry) {
  if (entry === 'server') {
    for (const world of worlds) addRow(entry, world, await timeServer(world.path))
    continue
  }
  const [host, browser] = [await HOSTS[entry](options.seed), await chromium.launch(launchOptions)]
  try {
    for (const world of worlds) addRow(entry, world, await timePage(browser, host.address, world.path))
  } finally {
    await browser.close()
    await host.close()
  }
}

const sizes = worlds.map(({ megabytes }) => `${megabytes.toFixed(1)} MB`).join(' and ')
console.log(`Seed ${options.seed}. The files have ${sizes}.\n`)
const STEPS = ['Save all', 'Save an edit', 'Open', 'Export', 'Export from the list', 'Longest task']
printTable([['Milliseconds', 'Sections', ...STEPS], ...rows])
