import { play } from '../play.mjs'

const put = (x, y, z, block) => `/fill ${x} ${y} ${z} ${x} ${y} ${z} ${block}`

const STOREROOM = [
  '/fill -5 3 -5 5 3 1 spruce_planks',
  '/fill -5 4 -5 5 7 -5 stone_bricks',
  put(-3, 4, -4, 'furnace[facing=south]'),
  put(-2, 4, -4, 'furnace[facing=south,lit=true]'),
  put(-3, 4, -2, 'furnace[facing=east]'),
  put(0, 4, -4, 'chest[facing=south]'),
  put(1, 4, -4, 'chest[facing=south,type=left]'),
  put(3, 4, -4, 'barrel[facing=up]'),
  put(3, 5, -4, 'barrel[facing=south]'),
  put(4, 4, -4, 'barrel[facing=up,open=true]'),
  put(3, 4, -2, 'chest[facing=west]'),
  put(3, 4, -1, 'chest[facing=west,type=left]'),
  put(-1, 4, -2, 'chest[facing=south]'),
  put(1, 4, -2, 'chest[facing=south,open=true]'),
]

const storeroom = (page, commands, more) =>
  play(page, { terrain: 'flat', view: 48, commands: [...STOREROOM, '/time set 4000', ...commands], ...more })

/** Opens the block at a place, and shift-clicks the first `count` of the things that were given into it. */
const screen = (place, items, count) => async (page) => {
  const commands = ['/tp -0.5 4 -2.5', ...items.map((item) => `/give ${item}`)]
  await storeroom(page, commands, { mode: 'survival', quality: 'low', showsHud: true })
  await page.evaluate((place) => {
    window.blockwild.player.lookAt(...place)
    window.blockwild.player.setInput({ use: true })
  }, place)
  await page.waitForFunction(() => window.blockwild.player.screen)
  await page.evaluate((count) => {
    window.blockwild.player.setInput({ use: false })
    for (let slot = 0; slot < count; slot++) window.blockwild.player.clickSlot(slot, { shift: true })
  }, count)
}

export const scenes = {
  'containers-room': (page) => storeroom(page, ['/tp 0.5 5 0.8'], { look: [0, -0.55] }),
  'containers-night': (page) => storeroom(page, ['/time set midnight', '/tp -0.5 4 0'], { look: [0.2, -0.3] }),
  'containers-chest': screen(
    [0.5, 4.5, -3.5],
    ['cobblestone 200', 'oak_log 20', 'diamond 3', 'furnace', 'chest', 'barrel'],
    6,
  ),
  async 'containers-furnace'(page) {
    await screen([-2.5, 4.5, -3], ['raw_iron 12', 'oak_planks 9', 'coal 30', 'chest', 'barrel', 'furnace'], 2)(page)
    await page.waitForFunction(() => window.blockwild.player.screen.slots[2])
    await page.waitForTimeout(2500)
  },
}
