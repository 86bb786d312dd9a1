// Plays at random with two players, and stops at the first fault: `npm run test:monkey -- [seed] [ticks] [--resume]`.
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { parseArgs } from 'node:util'
import { Monkey } from '../src/testing/monkey/Monkey.ts'

const PROGRESS_EVERY = 10_000
const { values, positionals } = parseArgs({ allowPositionals: true, options: { resume: { type: 'boolean' } } })
const [seed = 'monkey', ticks = '200000'] = positionals
if (!/^[1-9]\d*$/.test(ticks)) throw new Error(`Expected a whole number of ticks, not "${ticks}".`)

const seconds = () => Math.round(process.cpuUsage().user / 1e6)
const checkpoint = `results/monkey/${encodeURIComponent(seed)}`
const monkey = new Monkey(seed, values.resume && readFileSync(checkpoint))
try {
  await monkey.play(Number(ticks), ({ tick }) => tick % PROGRESS_EVERY || console.log(`${tick} ticks, ${seconds()} s`))
  console.log(`${monkey.report}\nSeed "${seed}" played ${ticks} ticks without a fault, in ${seconds()} s of CPU time.`)
} catch (error) {
  console.error(`${error.message}\n${error.cause.stack}`)
  mkdirSync('results/monkey', { recursive: true })
  writeFileSync(checkpoint, monkey.checkpoint)
  console.error('With --resume, it plays on from where the world was last opened.')
  process.exitCode = 1
}
