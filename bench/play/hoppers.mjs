// A floor of hoppers, in pairs that face each other. Times are CPU, for the simulation and one client together.
import { createWorld } from '../../dist/lib/headless.js'
import { meanAndWorst, timeTicks } from './ticks.mjs'

const [WIDTH, DEPTH] = [50, 40]
const TICKS = 400

/** Adds `/stock`, which puts coal into every hopper. */
const plugin = `export default (api) =>
  api.command({
    name: 'stock',
    usage: '',
    summary: '',
    parse: (_, { world }) => () => {
      for (const position of world.blocksNear({ x: 0, y: 3, z: 0 }, ${WIDTH}, 'hoppers'))
        world.containers.at(position).write([{ item: 'coal', count: 20 }, null, null, null, null])
    },
  })`

async function rowOf(game, kind) {
  const ticks = await timeTicks(game, TICKS, { saves: true })
  return [`2,000 ${kind} hoppers, saved every second`, ...meanAndWorst(ticks)]
}

export async function timeHoppers() {
  const plugins = [`data:text/javascript,${encodeURIComponent(plugin)}`]
  const game = await createWorld({ terrain: 'flat', mode: 'creative', rules: { doMobSpawning: false }, plugins })
  for (let x = 0; x < WIDTH; x++)
    await game.command(`/fill ${x} 3 0 ${x} 3 ${DEPTH - 1} hopper[facing=${x % 2 ? 'west' : 'east'}]`)
  await game.tick(100)
  await game.save()
  const empty = await rowOf(game, 'empty')
  await game.command('/stock')
  const busy = await rowOf(game, 'busy')
  await game.close()
  return [empty, busy]
}
