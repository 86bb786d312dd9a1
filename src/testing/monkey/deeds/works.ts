import { offset, words } from '../Actor'

const PARTS =
  'redstone_wire redstone_wire redstone_torch repeater comparator observer observer redstone_lamp redstone_block lever stone_button oak_pressure_plate note_block dispenser dropper hopper iron_door oak_trapdoor powered_rail detector_rail piston sticky_piston stone'.split(
    ' ',
  )
const LOADS =
  'slime_block slime_block stone sand chest furnace oak_fence oak_slab anvil tnt water observer sticky_piston piston rail red_bed oak_door glass obsidian redstone_block'.split(
    ' ',
  )
const WAYS = { east: [1, 0, 0], west: [-1, 0, 0], up: [0, 1, 0], down: [0, -1, 0], south: [0, 0, 1], north: [0, 0, -1] }

/** Says whether a block changes by itself, within some ticks and blocks. */
async function* stirs(actor, { x, y, z }, ticks) {
  let hasStirred = false
  const stop = actor.game.on('blockChanged', (at) => (hasStirred ||= Math.hypot(at.x - x, at.y - y, at.z - z) < 6))
  yield* actor.wait(ticks, () => hasStirred)
  stop()
  return hasStirred
}

async function* useOn(actor, item, cell, height = -0.1) {
  await actor.take(item)
  actor.faceCell(cell, height)
  yield* actor.hold({ use: true })
}

export async function* pour(actor) {
  const { random } = actor
  const cell = await actor.clearing()
  yield* useOn(actor, random.pick(['water_bucket', 'water_bucket', 'lava_bucket']), cell)
  const hasFlowed = yield* stirs(actor, cell, 32)
  yield* useOn(actor, random.pick(['bucket', 'bucket', 'water_bucket', 'lava_bucket', 'sand']), cell)
  return hasFlowed
}

export async function* burn(actor) {
  const cell = await actor.clearing(
    actor.random.pick(['oak_planks', 'white_wool', 'netherrack', 'soul_sand', 'oak_leaves']),
  )
  yield* useOn(actor, actor.random.pick(['flint_and_steel', 'fire_charge']), cell)
  return actor.blockAt(cell)?.includes('fire')
}

export async function* blast(actor) {
  const { random } = actor
  const cell = await actor.clearing()
  await actor.run(`/fill ${words(cell)} ${words(offset(cell, 0, random.int(0, 2), 0))} tnt`)
  yield* useOn(actor, 'flint_and_steel', cell, 0.5)
  const isLit = actor.around(6, ({ type }) => type === 'tnt').length > 0
  yield* actor.hold({ back: true }, random.int(1, 15))
  return isLit
}

/** Lets something fall, often on themselves. */
export async function* rain(actor) {
  const { random } = actor
  const cell = offset(actor.nearby(0, 1), 0, 3, 0)
  const block = random.pick(['sand', 'gravel', 'anvil', 'red_concrete_powder', 'dragon_egg'])
  await actor.run(`/fill ${words(cell)} ${words(offset(cell, 1, 1, 0))} ${block}`)
  return yield* stirs(actor, cell, 12)
}

/** A heap of parts in any states, and then some power. */
export async function* circuit(actor) {
  const { random } = actor
  const middle = actor.nearby(3, 4)
  const anywhere = () => offset(middle, random.int(-1, 1), +random.chance(0.2), random.int(-1, 1))
  await actor.run(`/fill ${words(offset(middle, -1, -1, -1))} ${words(offset(middle, 1, -1, 1))} stone`)
  for (let i = 0; i < 9; i++) await actor.run(`/setblock ${words(anywhere())} ${actor.stateOf(random.pick(PARTS))}`)
  const source = anywhere()
  await actor.run(`/setblock ${words(source)} redstone_block`)
  const hasRun = yield* stirs(actor, middle, 6)
  actor.faceCell(anywhere(), 0.1)
  yield* actor.hold({ use: true })
  if (random.chance(0.5)) await actor.run(`/setblock ${words(source)} air`)
  return hasRun
}

/** A piston that pushes a load, often at themselves. */
export async function* piston(actor) {
  const { random } = actor
  const [way, step] = random.pick(Object.entries(WAYS))
  const length = random.int(0, 3)
  const goal = random.chance(0.5) ? actor.nearby(0, 1) : actor.nearby()
  const back = (blocks) => offset(goal, ...step.map((part) => -part * blocks))
  await actor.run(`/setblock ${words(back(length + 1))} ${random.pick(['piston', 'sticky_piston'])}[facing=${way}]`)
  for (let i = 1; i <= length; i++) await actor.run(`/setblock ${words(back(i))} ${actor.stateOf(random.pick(LOADS))}`)
  let hasMoved = false
  for (let strokes = random.int(1, 5), i = 0; i < strokes; i++) {
    await actor.run(`/setblock ${words(back(length + 2))} ${i % 2 ? 'air' : 'redstone_block'}`)
    yield* actor.hold(random.chance(0.3) ? actor.randomKeys() : {}, random.int(1, 4))
    hasMoved ||= actor.blockAt(back(length + 1))?.includes('extended=true')
  }
  return hasMoved
}

/** Throws anything into a hopper, which feeds something that may then be powered. */
export async function* feed(actor) {
  const { content, player, random } = actor
  const cell = await actor.clearing()
  const below = random.pick([
    'dispenser',
    'dispenser',
    'dropper',
    'furnace',
    'chest',
    'brewing_stand',
    'composter',
    'jukebox',
  ])
  await actor.run(`/setblock ${words(cell)} ${actor.stateOf(below)}`)
  await actor.run(`/setblock ${words(offset(cell, 0, 1, 0))} hopper`)
  await actor.take(
    actor.draw(
      'fed',
      [...content.items.values()].filter(({ block }) => !block),
    ).name,
    2,
  )
  actor.faceCell(cell, 1.8)
  yield* actor.hold({ use: true })
  actor.call('clickSlot', player.selectedSlot, { shift: true })
  const before = JSON.stringify(player.screen?.slots)
  const hasMoved = yield* actor.wait(10, () => JSON.stringify(player.screen?.slots) !== before)
  await actor.run(`/setblock ${words(offset(cell, 0, -1, 0))} redstone_block`)
  actor.call('closeScreen')
  return hasMoved
}

export async function* farm(actor) {
  const { random } = actor
  const cell = await actor.clearing('grass_block')
  const seed = random.pick([
    'wheat_seeds',
    'carrot',
    'potato',
    'melon_seeds',
    'oak_sapling',
    'spruce_sapling',
    'jungle_sapling',
  ])
  if (!seed.endsWith('sapling')) yield* useOn(actor, 'iron_hoe', cell)
  yield* useOn(actor, seed, cell)
  const before = actor.blockAt(cell)
  await actor.take('bone_meal', 8)
  actor.faceCell(cell, 0.05)
  yield* actor.hold({ use: true }, 20)
  return actor.blockAt(cell) !== before
}
