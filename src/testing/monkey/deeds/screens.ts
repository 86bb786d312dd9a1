import { PAYMENTS, PRIMARIES } from '../../../features/beacon/powers'
import { SLOTS } from '../../../world/player/inventory'
import { offset, words } from '../Actor'
import { fumble, leave, ODDMENTS, open } from '../slots'

const STATIONS =
  'crafting_table furnace smoker blast_furnace chest chest barrel ender_chest hopper dropper dispenser enchanting_table anvil beacon brewing_stand chest_minecart hopper_minecart villager inventory'.split(
    ' ',
  )

const slotOf = ({ player }, item) =>
  Math.max(
    0,
    player.inventory.findIndex((stack) => stack?.item === item),
  )
const putIn = (actor, item) => actor.call('clickSlot', slotOf(actor, item), { shift: true })
const totalOf = ({ player }, item) =>
  player.inventory.reduce((sum, stack) => sum + (stack?.item === item && stack.count), 0)

async function gatherFor(actor, station, times = 1) {
  const recipes = actor.content.recipeBook.filter((recipe) => recipe.station === station)
  const recipe = actor.draw(`recipes of ${station}`, recipes)
  for (const cell of recipe.cells) if (cell) await actor.give(actor.random.pick(cell), times)
  return recipe.result.item
}

export async function* rummage(actor) {
  const { random } = actor
  const station = actor.draw('stations', STATIONS)
  for (let i = 0; i < 3; i++) await actor.give(random.pick(ODDMENTS), random.pick([1, 2, 5]))
  if (station === 'inventory') actor.call('openInventory')
  const cell = station !== 'inventory' && (yield* open(actor, station))
  if (cell) actor.monkey.stage.lastOpened = cell
  const hadEffect = yield* fumble(actor, random.int(4, 14))
  // With the screen still open.
  if (cell && random.chance(0.2))
    await actor.run(`/setblock ${words(cell)} ${random.pick(['air destroy', 'chest', 'water'])}`)
  leave(actor)
  return hadEffect
}

/** Gets at what the other player has open. */
export async function* share(actor) {
  for (let i = 0; i < 40 && !actor.other?.screen; i++) yield
  const cell = actor.monkey.stage.lastOpened
  if (!actor.other?.screen || !cell) return false
  await actor.run(`/tp ${actor.other.name}`)
  actor.faceCell(cell, 0.4)
  yield* actor.hold({ use: true })
  return actor.player.screen && (yield* fumble(actor, 8))
}

export async function* craft(actor) {
  const times = actor.random.int(1, 2)
  const item = await gatherFor(actor, undefined, times)
  if (actor.random.chance(0.8)) yield* open(actor, 'crafting_table')
  const isMade = actor.call('craft', item, times)
  yield* fumble(actor, 2)
  leave(actor)
  return isMade
}

/** Loads a station, and waits for it to start. It then works on by itself, unless they stay for the end. */
async function* cook(actor, station, fuel, ticks) {
  const { player, random } = actor
  const item = await gatherFor(actor, station, 2)
  await actor.give(fuel, 2)
  if (!(yield* open(actor, station)) || !actor.call('prepare', item, 2)) return false
  putIn(actor, fuel)
  const before = JSON.stringify(player.screen?.data)
  yield* actor.wait(3)
  const hasStarted = player.screen && JSON.stringify(player.screen.data) !== before
  const made = () => player.screen?.slots.findIndex((stack) => stack?.item === item) ?? -1
  if (actor.monkey.tick > 2000 && random.chance(0.1)) yield* actor.wait(ticks, () => !player.screen || made() >= 0)
  if (made() >= 0) actor.tally.reach('stations that finished', station)
  actor.call('clickSlot', SLOTS.container + Math.max(0, made()), { shift: made() >= 0 })
  leave(actor)
  return hasStarted
}

export const smelt = (actor) => cook(actor, 'furnace', actor.random.pick(['coal', 'oak_planks', 'lava_bucket']), 210)
export const brew = (actor) => cook(actor, 'brewing_stand', 'blaze_powder', 410)

const enchantable = (actor) =>
  actor.draw(
    'enchantable',
    [...actor.content.items.values()].filter((item) => item.enchantability),
  ).name

export async function* enchant(actor) {
  const item = enchantable(actor)
  await actor.run('/xp add 30 levels')
  for (const needed of [item, 'lapis_lazuli']) await actor.give(needed, needed === item ? 1 : 3)
  if (!(yield* open(actor, 'enchanting_table'))) return false
  for (const needed of [item, 'lapis_lazuli']) putIn(actor, needed)
  actor.call('intend', 'enchant', `${actor.random.int(0, 2)}`)
  yield
  const isEnchanted = actor.player.slot(SLOTS.grid)?.enchantments
  leave(actor)
  return isEnchanted
}

export async function* forge(actor) {
  const item = enchantable(actor)
  await actor.run('/xp add 10 levels')
  await actor.run(`/clear @s ${item}`)
  await actor.take(item)
  await actor.run('/enchant unbreaking')
  await actor.give(item)
  if (!(yield* open(actor, actor.random.pick(['anvil', 'damaged_anvil'])))) return false
  // The plain one first, so that it gains by the other.
  const plain = actor.player.inventory.findIndex((stack) => stack?.item === item && !stack.enchantments)
  actor.call('clickSlot', Math.max(0, plain), { shift: true })
  putIn(actor, item)
  actor.call('fillIn', actor.random.pick(['Edge', '剣']))
  const isMade = actor.player.slot(SLOTS.result)
  actor.call('clickSlot', SLOTS.result, { shift: actor.random.chance(0.5) })
  yield
  leave(actor)
  return isMade
}

export async function* trade(actor) {
  const { game, player, random } = actor
  const cell = await actor.clearing()
  const { suggestions } = await game.complete('/villager ')
  await actor.run(`/villager ${actor.draw('professions', suggestions)} ${words(cell)}`)
  actor.faceCell(cell, 1)
  yield* actor.hold({ use: true })
  if (!player.screen?.offers?.length) return false
  const index = random.int(0, player.screen.offers.length - 1)
  const { price, result } = player.screen.offers[index]
  for (const { item, count } of price) await actor.give(item, 2 * count)
  const before = totalOf(actor, result.item)
  actor.call('trade', index, 2)
  yield
  const hasBought = totalOf(actor, result.item) > before
  yield* fumble(actor, 3)
  leave(actor)
  return hasBought
}

export async function* beacon(actor) {
  const { player, random } = actor
  const payment = random.pick(PAYMENTS)
  await actor.give(payment)
  const cell = yield* open(actor, 'beacon')
  if (!cell) return false
  await actor.run(`/fill ${words(offset(cell, -1, -1, -1))} ${words(offset(cell, 1, -1, 1))} iron_block`)
  await actor.run(`/fill ${words(offset(cell, 0, 1, 0))} ${words({ ...cell, y: 255 })} air`)
  yield* actor.wait(80, () => player.screen?.data.tiers !== 0)
  putIn(actor, payment)
  actor.call('intend', 'beacon', random.pick(PRIMARIES[0]))
  yield
  const isChosen = player.screen?.data.primary
  leave(actor)
  return isChosen
}

export async function* writeSign(actor) {
  const cell = await actor.clearing()
  await actor.take('oak_sign')
  actor.faceCell(cell, -0.1)
  yield* actor.hold({ use: true })
  actor.tally.reach('screens', actor.player.screen?.type)
  actor.call('writeSign', ['Keep', actor.random.pick(['out', '', 'w'.repeat(80), '🐒 <i>'])])
  yield
  return actor.world.blockData(cell.x, cell.y, cell.z)
}
