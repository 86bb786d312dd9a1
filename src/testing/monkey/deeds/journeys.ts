import { cellAt } from '../../../world/coords'
import { GET_UP } from '../../../world/player/sleep'
import { litPortal } from '../../portals'
import { offset, words } from '../Actor'

export async function* meet(actor) {
  const reply = actor.other && (await actor.run(`/tp ${actor.other.name}`))
  yield* actor.hold(actor.randomKeys(), 5)
  return reply
}

export async function* sleep(actor) {
  const { player, random } = actor
  await actor.run('/time set midnight')
  if (player.dimension !== 'overworld' && random.chance(0.5)) await actor.run('/spawn')
  const cell = await actor.clearing()
  await actor.run(`/fill ${words(offset(cell, -1, -1, -1))} ${words(offset(cell, 1, -1, 1))} stone`)
  await actor.run(`/fill ${words(offset(cell, -1, 0, -1))} ${words(offset(cell, 1, 1, 1))} air`)
  await actor.take('red_bed')
  actor.faceCell(cell, -0.1)
  yield* actor.hold({ use: true })
  actor.faceCell(cell, 0.3)
  yield* actor.hold({ use: true })
  const hasSlept = player.sleeping
  yield* actor.wait(random.pick([2, 10, 110]), () => !player.sleeping)
  actor.call('intend', GET_UP)
  return hasSlept
}

export async function* die(actor) {
  await actor.run('/gamemode survival')
  // Or they would seldom get far from the world's spawn.
  if (actor.random.chance(0.7)) await actor.run('/spawnpoint')
  await actor.run(actor.random.pick(['/kill', '/kill', '/health set 1', '/tp ~ ~40 ~', '/setblock ~ ~ ~ lava']))
  return yield* actor.wait(40, () => actor.player.death)
}

export async function* respawn(actor) {
  // The dead press keys too.
  yield* actor.hold({ ...actor.randomKeys(), use: true }, actor.random.int(1, 6))
  actor.note('respawns')
  await actor.player.respawn()
  actor.monkey.checkWalls()
  return !actor.player.death
}

async function* crossed(actor, ticks) {
  const { player } = actor
  const from = player.dimension
  return yield* actor.wait(ticks, () => player.dimension !== from)
}

export async function* portal(actor) {
  const { player, random } = actor
  const { x, y, z } = actor.nearby()
  if (random.chance(0.7)) await actor.run('/gamemode creative')
  await actor.run(`/fill ${x} ${y} ${z} ${x + 1} ${y + 2} ${z} air`)
  for (const command of litPortal([x, y, z])) await actor.run(command)
  if (random.chance(0.5))
    await actor.run(`/summon ${random.pick(['pig', 'boat', 'tnt', 'minecart'])} ${x + 1} ${y} ${z}`)
  yield
  await actor.run(`/tp ${x} ${y} ${z}`)
  return yield* crossed(actor, player.mode === 'creative' ? 4 : 85)
}

export async function* endPortal(actor) {
  const block = actor.player.dimension === 'end' && actor.random.chance(0.3) ? 'end_gateway' : 'end_portal'
  await actor.run(`/setblock ${words(cellAt(actor.player.position))} ${block}`)
  return yield* crossed(actor, 6)
}

export async function* goHome(actor) {
  if (actor.player.dimension === 'overworld') return yield* meet(actor)
  const reply = await actor.run('/spawn @a')
  yield
  return reply
}

export async function* dimension(actor) {
  const isHome = actor.player.dimension === 'overworld'
  const reply = await actor.run(`/dimension ${isHome ? actor.draw('dimensions', ['nether', 'end']) : 'overworld'} @a`)
  yield
  return reply
}

/** To a structure, a biome, or far out. They settle there, so that the old place is left to close. */
export async function* explore(actor) {
  const { game, random } = actor
  const kind = random.pick(['structure', 'structure', 'biome'])
  const { suggestions } = await game.complete(`/locate ${kind} `)
  const found = await actor.run(`/locate ${kind} ${actor.draw(kind, suggestions)}`)
  const far = () => random.int(-1, 1) * random.pick([40, 31_250])
  const reply = await actor.run(found ? `/tp ${found.split(' ').slice(0, 3).join(' ')}` : `/chunk ${far()} ${far()}`)
  yield* actor.wait(5)
  if (actor.player.dimension === 'overworld') await actor.run('/setworldspawn')
  await actor.run('/tp @a @s')
  await actor.run('/spawnpoint @a')
  return reply
}

export async function* watch(actor) {
  const { player, random } = actor
  const name = actor.other?.name ?? null
  actor.note(`watches ${name}`)
  await player.watch(name, random.pick(['main', 'inset'])).catch(({ message }) => actor.note(`  refused: ${message}`))
  const hasWatched = player.watching
  yield* actor.hold(actor.randomKeys(), random.int(1, 10))
  await player.watch(null)
  return hasWatched
}
