// What scripts wait for in Node, on real terrain. Nothing is drawn there, so there is no radius.
import { createWorld } from '../../dist/lib/headless.js'
import { cpuMs } from '../cpu.mjs'
import { meanAndWorst, timeTicks } from './ticks.mjs'

const REPEATS = 20

export async function timeCalls(seed) {
  let game
  const rows = [['Create a world', await cpuMs(async () => (game = await createWorld({ seed, mode: 'creative' })))]]
  const { player, world } = game
  const time = async (task, work, count = 1) => rows.push([task, (await cpuMs(work)) / count])

  async function placeAndDig() {
    for (let i = 0; i < REPEATS; i++) {
      const input = i % 2 ? 'dig' : 'use'
      player.setInput({ [input]: true })
      player.setInput({ [input]: false })
      await game.tick()
      if ((world.getBlock(9000, 30, 8998) === 'air') !== (input === 'dig'))
        throw new Error('A click has had no effect.')
    }
  }

  player.setFlying(true)
  await time('Teleport into new land', () => game.command('/tp 9000 200 9000').then(game.whenLoaded))
  for (const box of ['8990 29 8990 9010 36 9010 stone', '8991 30 8991 9009 35 9009 air'])
    await game.command(`/fill ${box}`)
  await game.command('/tp 9000 30 9000')
  player.setSlot(0, { item: 'torch', count: 1 })
  player.lookAt(9000.5, 30, 8998.5)
  await time('Place or dig a torch in a cave, with its tick', placeAndDig, REPEATS)
  const setBlock = (_, i) => world.setBlock(i % 100, 210, Math.floor(i / 100), 'glass')
  await time('10,000 `setBlock` calls at once', () => Promise.all(Array.from({ length: 10_000 }, setBlock)))
  await time('Fill a million blocks', () => game.command('/fill 0 100 0 99 199 99 stone'))
  await game.close()
  return rows
}

export async function timeFlight(seed) {
  const game = await createWorld({ seed, mode: 'creative' })
  game.player.setFlying(true)
  await game.command('/tp ~ 200 ~')
  await game.tick(100)
  const standing = await timeTicks(game, 500)
  game.player.setInput({ forward: true, sprint: true })
  const flying = await timeTicks(game, 500)
  await game.close()
  return [
    ['Standing', ...meanAndWorst(standing)],
    ['Sprint-flying into new land', ...meanAndWorst(flying)],
  ]
}
