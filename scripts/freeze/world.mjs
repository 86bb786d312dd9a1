// A world that uses every feature: works in mid-run on a platform at y = 200, five players, and a museum.
import { readWorldFile } from '../../src/storage/worldFile.ts'
import { openRecords, SEED } from '../../src/testing/frozen.ts'
import { litPortal } from '../../src/testing/portals.ts'
import { STATISTIC_NAMES } from '../../src/world/progress.ts'
import { allEffects, buildMuseum, fullStack } from './museum.mjs'

async function run(game, ...commands) {
  for (const command of commands) await game.command(command)
}

async function use(game, x, y, z) {
  game.player.lookAt(x, y, z)
  game.player.setInput({ use: true })
  await game.tick()
  game.player.setInput({ use: false })
  await game.tick()
}

async function tickUntil(game, isDone) {
  for (let ticks = 0; !isDone(); ticks++) {
    if (ticks === 100) throw new Error(`It has not come to ${isDone}`)
    await game.tick()
  }
}

/** Plays the records as the first player, and gives them as they are afterwards. */
async function visit(records, options, play) {
  const { simulation, join } = await openRecords(records, options)
  const game = await join('player')
  await play(game, simulation, join)
  const file = await game.exportWorld()
  await game.close()
  return { file, ...(await readWorldFile(file)) }
}

async function sendCompany(game, join) {
  const [nether, end, rider, fallen] = [
    await join('Nether'),
    await join('End'),
    await join('Rider'),
    await join('Fallen'),
  ]
  await run(
    game,
    ...litPortal([12, 200, 12]),
    '/dimension end End',
    '/summon boat -8.5 200 8.5',
    '/tp Rider -8.5 200 6.5',
  )
  // Whoever begins in a portal stays there.
  await game.tick(2)
  await run(nether, '/tp 12.5 200 12.5')
  await run(end, '/tp 14.5 65 0.5')
  await tickUntil(game, () => nether.player.dimension === 'nether')
  await tickUntil(game, () => end.world.boss)
  for (const player of [nether, end]) await run(player, '/setblock ~2 ~ ~ gold_block')
  await use(rider, -8.5, 200.3, 8.5)
  await run(fallen, '/gamemode survival', '/kill')
}

async function startWorks(game, { life }) {
  const { player } = game
  const stock = (x, y, z, ...stacks) => {
    const container = life.containers.inBlock({ x, y, z })
    container.write(container.read().map((_, slot) => stacks[slot] ?? null))
  }
  player.setSlot(0, { item: 'chest', count: 1, name: 'Treasure' })
  await use(game, 0.5, 200, -1.5)
  stock(0, 200, -2, fullStack(life.content), { item: 'first__mallet', count: 5 })
  player.setSlot(0, { item: 'oak_sign', count: 1 })
  await use(game, 2.5, 200, 0.5)
  player.writeSign(['Format 1', 'für immer'])
  player.setSlot(0, null)
  await run(game, '/setblock -2 200 0 first__gong[worn=yes]', '/setblock 0 200 2 jukebox', '/light 4 199 4 true')
  await use(game, -1.5, 200.5, 0.5)
  const disc = [...life.content.items.values()].find(({ playTime }) => playTime)
  player.setSlot(0, { item: disc.name, count: 1 })
  await use(game, 0.5, 200.5, 2.5)
  await run(game, '/gamemode survival', '/clear', '/give map')
  await use(game, 0, 300, 0)
  await run(
    game,
    '/setblock 6 200 0 furnace',
    '/setblock 8 200 0 brewing_stand',
    '/setblock 10 200 0 barrel',
    '/setblock 10 201 0 hopper',
  )
  stock(6, 200, 0, { item: 'raw_iron', count: 3 }, { item: 'coal', count: 1 })
  stock(
    8,
    200,
    0,
    { item: 'potion', count: 1 },
    null,
    null,
    { item: 'nether_wart', count: 1 },
    { item: 'blaze_powder', count: 1 },
  )
  await run(game, '/setblock 6 200 6 observer[facing=east]', '/setblock 7 200 6 observer[facing=west]')
  // Until the brew and the second ingot are all but done.
  await game.tick(385)
  stock(10, 201, 0, { item: 'apple', count: 2 })
  await run(
    game,
    '/setblock -6 200 -6 piston[facing=east]',
    '/setblock -5 200 -6 bricks',
    '/setblock -7 200 -6 redstone_block',
  )
  await run(game, '/setblock 6 203 -6 sand', '/setblock -12 200 -12 water')
  await tickUntil(game, () => game.world.getBlock(-4, 200, -6).startsWith('moving_block'))
}

function equip(player, content) {
  Object.assign(player, {
    health: 13,
    hunger: 15,
    experience: 170,
    effects: allEffects(content),
    stash: Array.from({ length: 27 }, (_, slot) => (slot === 26 ? { item: 'emerald', count: 9 } : null)),
    inventory: player.inventory.with(8, fullStack(content)),
    achievements: [...content.achievements.keys()],
    statistics: { ...Object.fromEntries(STATISTIC_NAMES.map((name, i) => [name, i + 1])), 'blocks_mined:stone': 8 },
    selection: { a: { x: 1, y: 2, z: 3 }, b: { x: 4, y: 5, z: 6 } },
    enchantingSeed: 12345,
    hasComeHome: true,
    spawnPoint: { x: 3, y: 200, z: 3, dimension: 'overworld', isBed: false },
  })
}

export async function makeWorld() {
  const options = {
    seed: SEED,
    mode: 'creative',
    difficulty: 'hard',
    rules: { doMobSpawning: false, keepInventory: true },
  }
  const made = await visit([], options, async (game) => {
    const [village] = /^\S+ \S+ \S+/.exec(await game.command('/locate structure village'))
    await run(game, `/tp ${village}`)
    await game.tick(5)
    await run(game, '/fill -16 199 -16 16 199 16 smooth_stone', '/tp 0.5 200 0.5', '/setworldspawn 0 200 -10')
  })
  // This section is owed the plugin's stage.
  const owing = await visit(made.records, { hasPlugin: false }, (game) => run(game, '/setblock 8193 250 0 glass'))
  const { file } = await visit(owing.records, {}, async (game, simulation, join) => {
    await sendCompany(game, join)
    await run(
      game,
      '/time set 14000',
      '/weather rain',
      '/worldborder set 40000',
      '/worldborder set 30000 9000',
      '/scoreboard sidebar jumps',
    )
    await startWorks(game, simulation)
    equip(simulation.players[0], simulation.world.content)
    await buildMuseum(simulation)
  })
  return file
}
