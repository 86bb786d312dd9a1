// Plays at random with two players, and stops at the first fault: `npm run test:monkey -- [seed] [ticks]`.
import { Monkey } from '../src/testing/monkey/Monkey.ts'

const PROGRESS_EVERY = 10_000
const [seed = 'monkey', ticks = '200000'] = process.argv.slice(2)
if (!/^[1-9]\d*$/.test(ticks)) throw new Error(`Expected a whole number of ticks, not "${ticks}".`)

const seconds = () => Math.round(process.cpuUsage().user / 1e6)
const monkey = new Monkey(seed)
try {
  await monkey.play(Number(ticks), ({ tick }) => tick % PROGRESS_EVERY || console.log(`${tick} ticks, ${seconds()} s`))
  console.log(`${monkey.report}\nSeed "${seed}" played ${ticks} ticks without a fault, in ${seconds()} s of CPU time.`)
} catch (error) {
  console.error(`${error.message}\n${error.cause.stack}`)
  process.exitCode = 1
}
