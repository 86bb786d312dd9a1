// The heaviest things that fluids are asked to do. Times are CPU, for the simulation and one client together.
import { createWorld } from '../../dist/lib/headless.js'
import { meanAndWorst, timeTicks } from './ticks.mjs'

const BASIN = ['/fill -51 19 -51 50 24 50 stone', '/fill -50 20 -50 49 24 49 water']

/** Each step is a command, or a number of ticks to let pass. */
const FLOODS = {
  'While a 100×100 lake drains': {
    before: BASIN,
    steps: ['/fill -50 19 -50 49 19 49 air', 200, '/fill -50 20 -50 49 24 49 air', 200],
  },
  'After filling a million blocks of water in the air': { steps: ['/fill -50 30 -50 49 129 49 water', 400] },
}

export async function timeFloods() {
  const rows = []
  for (const [name, { before = [], steps }] of Object.entries(FLOODS)) {
    const game = await createWorld({ terrain: 'flat', mode: 'spectator', rules: { doMobSpawning: false } })
    for (const command of before) await game.command(command)
    await game.tick(20)
    const ticks = []
    for (const step of steps)
      if (typeof step === 'string') await game.command(step)
      else ticks.push(...(await timeTicks(game, step)))
    await game.close()
    rows.push([name, ...meanAndWorst(ticks)])
  }
  return rows
}
