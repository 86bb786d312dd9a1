import { SLOTS } from '../../world/player/inventory'
import { words } from './Actor'

export const ODDMENTS =
  'coal raw_iron oak_log stick lapis_lazuli book iron_sword iron_helmet iron_ingot emerald potion blaze_powder nether_wart lava_bucket ender_pearl shield tnt arrow enchanted_book filled_map paper'.split(
    ' ',
  )

/** Sets a block or an entity before them and opens it. Gives its cell if that has worked. */
export async function* open(actor, name) {
  actor.call('closeScreen')
  const cell = await actor.clearing()
  const isBlock = actor.monkey.statesOf(name).length > 0
  await actor.run(isBlock ? `/setblock ${words(cell)} ${name}` : `/summon ${name} ${words(cell)}`)
  actor.faceCell(cell, 0.4)
  yield* actor.hold({ use: true })
  return actor.player.screen && cell
}

const contentsOf = ({ player }) => JSON.stringify([player.inventory, player.slot(SLOTS.cursor), player.screen?.slots])

/** Clicks, drags and throws about in whatever is open, a few times in each tick. */
export async function* fumble(actor, ticks) {
  const { player, random, content } = actor
  const before = contentsOf(actor)
  const button = () => random.pick(['left', 'right'])
  function slot() {
    const end = SLOTS.container + (player.screen?.slots.length ?? 0)
    const filled = player.inventory.flatMap((stack, slot) => (stack ? [slot] : []))
    const picked = random.pick([random.pick(filled) ?? 0, random.int(0, end - 1), random.int(SLOTS.grid, end - 1)])
    return picked === SLOTS.cursor ? SLOTS.result : picked
  }
  const moves = [
    () => ['clickSlot', slot(), { button: button() }],
    () => ['clickSlot', slot(), { button: button() }],
    () => ['clickSlot', slot(), { shift: true }],
    () => ['spread', [slot(), slot(), slot()], button()],
    () => ['gather'],
    () => ['swapSlots', slot(), random.int(0, 8)],
    () => ['drop', { slot: random.pick([slot(), SLOTS.cursor]), all: random.chance(0.3) }],
    () => ['layOutRecipe', random.pick(content.recipeBook).id, random.pick([1, 64])],
    () => [
      'setSlot',
      random.int(0, SLOTS.result - 1),
      { item: random.pick(ODDMENTS), count: random.pick([1, 16, 64]) },
    ],
    () => ['chooseOffer', random.int(0, 3)],
    () => ['fillIn', random.pick(['', 'Bob', '<b>ü</b>'])],
  ]
  for (let i = 0; i < ticks; i++) {
    for (let n = random.int(1, 4); n > 0; n--) actor.call(...random.pick(moves)())
    yield
  }
  return contentsOf(actor) !== before
}

export const leave = (actor) => actor.random.chance(0.8) && actor.call('closeScreen')
