import { distanceBetween } from '../../../world/coords'
import { offset, words } from '../Actor'

const itemsOf = ({ content }, isWanted) => [...content.items.values()].filter(isWanted).map(({ name }) => name)
const lookDown = ({ player, random }) => player.setLook(random.next() * 2 * Math.PI, 0.2 - random.next() * 1.6)

export async function* walk(actor) {
  const { player, random } = actor
  const from = player.position
  if (random.chance(0.3)) actor.call('setFlying', random.chance(0.5))
  if (random.chance(0.2)) actor.call('setStick', random.next() * 2 - 1, random.next() * 2 - 1)
  for (let legs = random.int(1, 3); legs > 0; legs--) {
    lookDown(actor)
    yield* actor.hold({ ...actor.randomKeys(), use: random.chance(0.1), dig: random.chance(0.1) }, random.int(2, 16))
  }
  player.setStick(0, 0)
  return distanceBetween(from, player.position) > 0.5
}

export async function* dig(actor) {
  const { player, random } = actor
  if (random.chance(0.7))
    await actor.take(
      actor.draw(
        'tools',
        itemsOf(actor, ({ tool }) => tool),
      ),
    )
  if (random.chance(0.2)) await actor.run(`/enchant ${random.pick(['efficiency 5', 'fortune 3', 'silk_touch'])}`)
  lookDown(actor)
  const { target } = player
  const before = target && actor.blockAt(target)
  return target && (yield* actor.hold({ dig: true }, 30, () => actor.blockAt(target) !== before))
}

/** What the blocks that stand only on something special are tried on. */
const GROUNDS = ['stone', 'grass_block', 'sand', 'farmland', 'soul_sand', 'end_stone', 'jungle_log', 'water']

export async function* place(actor) {
  const { game, random } = actor
  const item = actor.draw(
    'blocks',
    itemsOf(actor, ({ block }) => block),
  )
  await actor.take(item, random.int(1, 4))
  let isPlaced = false
  const stop = game.on('placed', () => (isPlaced = true))
  lookDown(actor)
  yield* actor.hold({ use: true, sneak: random.chance(0.3), jump: random.chance(0.2) }, random.pick([1, 1, 6]))
  for (const ground of GROUNDS) {
    if (isPlaced) break
    const cell = await actor.clearing(ground === 'water' ? 'sand' : ground)
    const isOnWall = ground === 'jungle_log'
    if (isOnWall || ground === 'water')
      await actor.run(`/setblock ${words(offset(cell, 0, isOnWall ? 1 : -1, 0))} ${ground}`)
    actor.faceCell(cell, isOnWall ? 1.5 : -0.1)
    yield* actor.hold({ use: true })
  }
  stop()
  if (isPlaced) actor.tally.reach('blocks placed by hand', item)
  return isPlaced
}

export async function* useItem(actor) {
  const { content, player, random } = actor
  const item = actor.draw(
    'items',
    itemsOf(actor, ({ block }) => !block),
  )
  const { food, hold } = content.item(item)
  if (food) await actor.run(`/hunger set ${random.int(0, 19)}`)
  if (item === 'bow') await actor.give('arrow', 3)
  await actor.take(item, random.int(1, 3))
  if (random.chance(0.1)) actor.call('swapSlots', player.selectedSlot, 40)
  lookDown(actor)
  const [entity] = actor.around(4)
  if (entity && random.chance(0.4)) actor.faceEntity(entity)
  actor.tally.reach('items tried', item)
  return yield* actor.notice(actor.hold({ use: true }, food || hold ? random.pick([5, 34, 34]) : random.pick([1, 6])))
}

const UTENSILS =
  'bone_meal flint_and_steel shears iron_hoe iron_axe iron_shovel bucket water_bucket glass_bottle ender_eye glowstone music_disc_sparks poppy wheat painting item_frame map fishing_rod ender_pearl'.split(
    ' ',
  )

/** Any block, in any state that a command can give it, whether or not it could stand there. */
export async function* useBlock(actor) {
  const { content, random } = actor
  const cell = actor.nearby()
  const name = actor.draw(
    'states',
    content.blocks.definitions.map(({ name }) => name),
  )
  await actor.run(`/setblock ${words(cell)} ${actor.stateOf(name)}`)
  if (random.chance(0.6)) await actor.take(actor.draw('utensils', UTENSILS))
  actor.faceCell(cell, random.pick([0.05, 0.5]))
  const hadEffect = yield* actor.notice(actor.hold({ use: true }, random.pick([1, 6])))
  if (random.chance(0.2)) actor.call('pickBlock')
  if (random.chance(0.3)) yield* actor.hold(random.pick([{ dig: true }, { forward: true }]), 10)
  return hadEffect || actor.player.screen
}

export async function* toss(actor) {
  const { player, random } = actor
  const slot = random.pick(player.inventory.flatMap((stack, slot) => (stack ? [slot] : [])))
  const before = player.slot(slot ?? 0)
  actor.call('drop', { slot, all: random.chance(0.5) })
  yield
  return player.slot(slot ?? 0)?.count !== before?.count
}

export async function* mark(actor) {
  const { player, random, world } = actor
  await actor.run('/gamemode creative')
  lookDown(actor)
  const { target } = player
  actor.call('cycleBlock', random.int(-3, 3))
  if (random.chance(0.5)) actor.call('switchLight')
  else actor.call('mark', [random.pick(['', 'north', '北 ☃'])])
  yield
  return target && world.marks(target.x, target.y, target.z)
}
