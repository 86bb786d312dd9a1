import { cpuMs } from '../cpu.mjs'

const TICKS_PER_SAVE = 20

/** The CPU time of each of some ticks, for the simulation and one client together. */
export async function timeTicks(game, count, { saves = false } = {}) {
  const ticks = []
  for (let i = 0; i < count; i++)
    ticks.push(await cpuMs(() => game.tick().then(() => saves && i % TICKS_PER_SAVE === 0 && game.save())))
  return ticks
}

export const meanAndWorst = (ticks) => [ticks.reduce((sum, ms) => sum + ms) / ticks.length, Math.max(...ticks)]
