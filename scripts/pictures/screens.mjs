import { play } from './play.mjs'

const ITEMS = ['grass_block', 'oak_log 12', 'oak_planks 64', 'oak_slab', 'glass', 'torch 8', 'glowstone', 'poppy']
const PHONE = { width: 360, height: 640 }

const inGame = (page) =>
  play(page, {
    seed: 'blockwild',
    mode: 'creative',
    view: 96,
    showsHud: true,
    look: [0, -0.5],
    commands: ITEMS.map((item) => `/give ${item}`),
  })
const click = (page, name) => page.getByRole('button', { name, exact: true }).click()

const afterKeys =
  (...keys) =>
  async (page) => {
    await inGame(page)
    for (const key of keys) await page.keyboard.press(key)
  }

const onPhone = (prepare) => async (page) => {
  await page.setViewportSize(PHONE)
  await prepare(page)
}

async function worlds(page) {
  await inGame(page)
  await page.goto('.')
  await click(page, 'Worlds')
  await page.getByRole('listitem').waitFor()
}

export const screens = {
  async 'screen-title'(page) {
    await page.goto('.')
    await page.waitForTimeout(9000)
  },
  'screen-worlds': worlds,
  'screen-worlds-phone': onPhone(worlds),
  async 'screen-create'(page) {
    await page.goto('.')
    await click(page, 'Worlds')
    await click(page, 'New world')
  },
  async 'screen-hud'(page) {
    await afterKeys('F3', '/')(page)
    await page.keyboard.type('help\n')
    await page.getByText('/gamemode').waitFor()
  },
  'screen-picker': afterKeys('e'),
  'screen-picker-phone': onPhone(afterKeys('e')),
  'screen-pause': afterKeys('Escape'),
  async 'screen-settings'(page) {
    await afterKeys('Escape')(page)
    await click(page, 'Settings')
  },
}
