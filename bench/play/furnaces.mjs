// A floor of burning furnaces. Times are CPU, for the simulation and one client together. A tick may take 50 ms.
import { createWorld } from '../../dist/lib/headless.js'
import { meanAndWorst, timeTicks } from './ticks.mjs'

const [WIDTH, DEPTH] = [25, 20]
const TICKS = 600

/** Loads each furnace as a player does, so they finish their items at different times. */
async function lightAll(game) {
  const { player } = game
  for (let i = 0; i < WIDTH * DEPTH; i++) {
    const [x, z] = [(i % WIDTH) + 0.5, Math.floor(i / WIDTH) + 0.5]
    await game.command(`/tp ${x} 4 ${z}`)
    player.lookAt(x, 3.5, z)
    player.setInput({ use: true })
    await game.tick()
    player.setInput({ use: false })
    for (const item of ['raw_iron', 'coal']) {
      player.setSlot(0, { item, count: 64 })
      player.clickSlot(0, { shift: true })
    }
    player.closeScreen()
    await game.tick()
  }
}

function countLit({ world }) {
  let lit = 0
  for (let z = 0; z < DEPTH; z++) for (let x = 0; x < WIDTH; x++) lit += world.getBlock(x, 3, z).includes('lit=true')
  return lit
}

export async function timeFurnaces() {
  const game = await createWorld({ terrain: 'flat', mode: 'creative', rules: { doMobSpawning: false } })
  await game.command(`/fill 0 3 0 ${WIDTH - 1} 3 ${DEPTH - 1} furnace`)
  await lightAll(game)
  const ticks = await timeTicks(game, TICKS, { saves: true })
  const lit = countLit(game)
  await game.close()
  return [[`${lit} burning furnaces, saved every second`, ...meanAndWorst(ticks)]]
}
