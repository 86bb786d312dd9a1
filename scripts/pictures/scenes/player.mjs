import { runnerImport } from 'vite'
import { BACKDROP, play } from '../play.mjs'

export const suit = (material) => ['helmet', 'chestplate', 'leggings', 'boots'].map((piece) => `${material}_${piece}`)

/** `at` is x, y, z and the yaw. */
const CAST = [
  { name: 'Wren', at: [-4, 4, -4.5, 3.5], hands: ['torch', 'apple'] },
  { name: 'Leather', at: [-2.4, 4, -4.5, 3.3], armour: suit('leather'), hands: ['wooden_axe'] },
  { name: 'Iron', at: [-0.8, 4, -4.5, 2.6], armour: suit('iron'), hands: ['iron_pickaxe', 'oak_planks'] },
  { name: 'Sneaking', at: [0.5, 4, -3, 1.9], stance: 'sneaking', isSneaking: true },
  { name: 'Gold', at: [1.8, 4, -4.5, 3.3], armour: suit('golden'), hands: ['bread'], usesHand: 0 },
  { name: 'Diamond', at: [3.4, 4, -4.5, 3.6], armour: suit('diamond'), hands: ['diamond_sword'] },
  { name: 'Hurt', at: [5, 4, -4.5, 2.8], isHurt: true, isDigging: true, hands: ['stone_shovel'] },
  { name: 'Climbing', at: [-4.5, 6.2, -7.5, 0], stance: 'climbing' },
  { name: 'Sleeping', at: [1.5, 6.5625, -7.5, -Math.PI / 2], stance: 'sleeping' },
  { name: 'Flying', at: [-1.5, 7, -7, 2.8], stance: 'flying' },
  { name: 'Swimming', at: [4.5, 7, -8.5, 2.2], stance: 'swimming' },
]

const STAGE = [
  '/time set 7500',
  '/fill -5 4 -9 -5 9 -9 stone_bricks',
  '/fill -5 4 -8 -5 9 -8 ladder[facing=south]',
  '/fill 1 6 -8 2 6 -8 spruce_slab',
]

/** Runs in the page. `tell` then hands the client a batch of messages, as if the simulation had sent it. */
export function eavesdrop() {
  const { set } = Object.getOwnPropertyDescriptor(MessagePort.prototype, 'onmessage')
  Object.defineProperty(MessagePort.prototype, 'onmessage', {
    set(receive) {
      set.call(this, (event) => {
        if (event.data?.[0]?.type === 'welcome') window.tell = (data) => receive({ data })
        receive?.(event)
      })
    },
  })
}

/** Other players, who exist only in what the client is told. */
export async function showroom(page, cast, options) {
  const { packBearing, packLook } = (await runnerImport('./src/protocol/playerNews.ts')).module
  await page.addInitScript(eavesdrop)
  await play(page, { terrain: 'flat', view: 48, quality: 'low', showsHud: true, ...options })
  await page.addStyleTag({ content: '.bw-layer { display: none }' })
  const news = (await runnerImport('./src/protocol/messages.ts')).module.noEntityNews(0)
  cast.forEach(({ name, at: [x, y, z, yaw], hands = [], armour = [], enchanted, ...bearing }, i) => {
    const id = 9000 + i
    news.appeared.push({ id, type: 'player', position: { x, y, z }, data: { name, hands, armour, enchanted } })
    news.strides.push(i ? 1 : id, 0, 0, 0, ...packLook({ yaw, pitch: 0 }))
    news.bearings.push(id, packBearing({ stance: 'standing', swings: [0, 0], ...bearing }))
  })
  await page.evaluate((news) => window.tell([news]), news)
  await page.waitForTimeout(1000)
}

async function ownBody(page, presses) {
  const items = ['diamond_pickaxe', 'iron_helmet', 'diamond_boots']
  const commands = items.map((item) => `/give ${item}`)
  await play(page, { seed: 'blockwild', mode: 'survival', view: 64, showsHud: true, look: [0.6, -0.2], commands })
  await page.evaluate(() => [36, 39].forEach((slot, i) => window.blockwild.player.swapSlots(i + 1, slot)))
  for (let i = 0; i < presses; i++) await page.keyboard.press('F5')
}

const title = (width, height) => async (page) => {
  await page.setViewportSize({ width, height })
  await page.goto('?view=32')
  await page.getByRole('img', { name: 'You' }).waitFor({ state: 'attached' })
  await page.mouse.move(width * 0.6, height * 0.6)
  await page.waitForTimeout(1000)
}

export const scenes = {
  'scene-player': (page) =>
    showroom(page, CAST, { commands: [...STAGE, '/tp 0.5 4.4 2'], settings: { shadows: 'near', fieldOfView: 55 } }),
  'player-behind': (page) => ownBody(page, 1),
  'player-front': (page) => ownBody(page, 2),
  'player-arm': (page) => play(page, { ...BACKDROP, mode: 'survival' }),
  async 'player-hands-phone'(page) {
    await page.setViewportSize({ width: 360, height: 640 })
    await play(page, {
      ...BACKDROP,
      mode: 'survival',
      commands: ['/give iron_sword', '/give stone'],
    })
    await page.evaluate(() => window.blockwild.player.swapSlots(1, 40))
    await page.waitForTimeout(500)
  },
  'player-title': title(1280, 720),
  'player-title-phone': title(360, 640),
}
