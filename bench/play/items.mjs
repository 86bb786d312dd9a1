// 2,000 dropped items that cannot merge. Times are CPU, for the simulation and one client together.
import { createWorld } from '../../dist/lib/headless.js'
import { meanAndWorst, timeTicks } from './ticks.mjs'

const ITEMS = 2000
const KINDS = ['stone', 'oak_log', 'diamond', 'torch']

/** Each throws full stacks from a height, round and round. In water they go on moving for longer. */
const SCENES = { 'on grass': [], 'in a pond': ['/fill -14 1 -14 14 3 14 water'] }

export async function timeItems() {
  const rows = []
  for (const [name, commands] of Object.entries(SCENES)) {
    const game = await createWorld({ terrain: 'flat', mode: 'creative', rules: { doMobSpawning: false } })
    const { player } = game
    for (const command of [...commands, '/tp 0 120 0']) await game.command(command)
    player.setFlying(true)
    for (let thrown = 0; thrown < ITEMS; thrown++) {
      if (thrown % 50 === 0) {
        player.setLook(thrown, -1.4 * (thrown / ITEMS))
        await game.tick()
      }
      player.setSlot(0, { item: KINDS[thrown % KINDS.length], count: 64 })
      player.drop({ all: true })
    }

    rows.push([`2,000 items that cannot merge, landing ${name}`, ...meanAndWorst(await timeTicks(game, 110))])
    await game.tick(200)
    rows.push(['The same, at rest', ...meanAndWorst(await timeTicks(game, 100))])
    const left = game.world.entities().length - 1
    if (left !== ITEMS) throw new Error(`${left} of ${ITEMS} items are left.`)
    await game.close()
  }
  return rows
}
