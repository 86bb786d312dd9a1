import { cellAt } from '../../../world/coords'
import { offset, words } from '../Actor'

const NUMBERS = ['0', '1', '2', '3', '5', '20', '90', '-1']
const MOST_WORDS = 9

const anyBlock = (actor) => actor.stateOf(actor.random.pick(actor.content.blocks.definitions).name)

function select(actor) {
  const { random } = actor
  const corner = offset(actor.nearby(0, 4), 0, -1, 0)
  const box = [corner, offset(corner, random.int(-3, 3), random.int(0, 3), random.int(-3, 3))]
  actor.call('select', ...box)
  return box
}

/** Any command, typed on by its own suggestions until it will do. */
export async function* command(actor) {
  const { game, random } = actor
  select(actor)
  const name = actor.draw('commands', (await game.complete('/')).suggestions)
  // The largest balls are millions of blocks, and would take most of a run's time.
  const numbers = ['sphere', 'cylinder'].includes(name) ? NUMBERS.slice(0, 4) : NUMBERS
  let line = `/${name}`
  for (let i = 0; i < MOST_WORDS; i++) {
    const { suggestions, problem } = await game.complete(`${line} `)
    if (problem || random.chance(0.08)) break
    const isPlace = suggestions.includes('~') && random.chance(0.8)
    const isNumber = suggestions.length === 0 || (!suggestions.includes('~') && random.chance(0.1))
    const longer = `${line} ${isPlace ? `~${random.int(-3, 3)}` : random.pick(isNumber ? numbers : suggestions)}`
    if (!(await game.complete(`${longer} `)).problem) line = longer
  }
  const reply = await actor.run(line)
  yield
  if (name !== 'worldborder') return reply !== undefined
  yield* actor.hold(actor.randomKeys(), 20)
  await actor.run('/worldborder center 0 0')
  await actor.run('/worldborder set 60000000')
  return reply !== undefined
}

export async function* build(actor) {
  const { random } = actor
  const [corner] = select(actor)
  await actor.run('/gamemode creative')
  const edits = [
    () => [`/set ${anyBlock(actor)}`],
    () => [`/replace ${actor.blockAt(corner)?.split('[')[0]} ${anyBlock(actor)}`],
    () => [`/sphere ${random.pick(['air', 'glass', 'water', 'sand', 'oak_leaves'])} ${random.int(1, 4)} hollow`],
    () => [`/cylinder ${anyBlock(actor)} 2 1`],
    () => [
      '/copy',
      random.pick(['/rotate 90', '/rotate 180', '/flip x', '/flip z']),
      random.pick(['/paste', '/paste -a']),
    ],
  ]
  let reply
  for (const line of random.pick(edits)()) reply = await actor.run(line)
  yield* actor.wait(random.int(1, 6))
  if (random.chance(0.5)) await actor.run('/undo')
  return reply
}

/** Through a build file, as a script would. */
export async function* paste(actor) {
  const { game, world } = actor
  const box = select(actor)
  const { x, y, z } = actor.nearby(3, 8)
  actor.note(`copies ${box.map(words).join(' to ')} through a file to ${x} ${y} ${z}`)
  const isPasted = await world
    .copy(...box)
    .then(game.writeBuild)
    .then(game.readBuild)
    .then((build) => world.paste(build, x, y, z))
    .then(
      () => true,
      ({ message }) => actor.note(`  refused: ${message}`),
    )
  yield
  return isPasted
}

export async function* undo(actor) {
  let hadEffect = false
  await actor.run('/gamemode creative')
  for (let i = actor.random.int(1, 4); i > 0; i--) {
    hadEffect = (await actor.run(actor.random.pick(['/undo', '/undo', '/redo']))) || hadEffect
    yield
  }
  return hadEffect
}

export async function* mode(actor) {
  const { player, random } = actor
  const before = player.mode
  if (random.chance(0.3)) {
    await actor.run(`/gamemode ${random.pick(['spectator', 'adventure'])}`)
    yield* actor.hold({ ...actor.randomKeys(), use: true, dig: true }, random.int(1, 12))
  }
  await actor.run(`/gamemode ${random.pick(['survival', 'survival', 'survival', 'creative'])}`)
  yield
  return player.mode !== before
}

export async function* conditions(actor) {
  const { content, random } = actor
  const effect = actor.draw('effects', [...content.effects.keys()])
  await actor.run(`/weather ${random.pick(['clear', 'rain', 'thunder'])}`)
  await actor.run(`/difficulty ${random.pick(['peaceful', 'easy', 'normal', 'hard'])}`)
  const reply = await actor.run(`/effect give @s ${effect} ${random.int(1, 20)} ${random.pick([0, 1, 4, 255])}`)
  yield
  return reply
}

/** Upsets whatever the other player is in the middle of. */
export async function* meddle(actor) {
  const { other, random } = actor
  const isBusy = () => other.screen || other.riding || other.sleeping || other.death
  if (!other) return false
  if (!isBusy()) yield* actor.wait(20, isBusy)
  const [name, cell] = [other.name, cellAt(other.position)]
  const around = `${words(offset(cell, -2, -1, -2))} ${words(offset(cell, 2, 1, 2))}`
  const upsets = [
    `/kill ${name}`,
    `/clear ${name}`,
    `/gamemode ${random.pick(['spectator', 'survival', 'adventure'])} ${name}`,
    `/tp ${name} @s`,
    `/spawn ${name}`,
    `/fill ${around} ${random.pick(['air', 'air', 'water', 'glass'])}`,
    `/summon ${random.pick(['blast', 'tnt', 'zombie', 'boat'])} ${words(cell)}`,
    '/kill @e[type=!player]',
  ]
  const reply = other.dimension === actor.player.dimension && (await actor.run(random.pick(upsets)))
  yield
  return reply
}

export async function* chat(actor) {
  const { game, player, random } = actor
  const text = random.pick(['hello', '<script>', 'שלום 🐒', '@a', 'w'.repeat(200)])
  let isHeard = false
  const stop = game.on('chat', (message) => (isHeard ||= message.text === text))
  actor.note(`says ${text}`)
  await player.chat(text)
  await player.statistics()
  stop()
  yield
  return isHeard
}
