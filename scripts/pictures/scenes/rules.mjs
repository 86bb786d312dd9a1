import { play } from '../play.mjs'

const DYES = 'white light_gray gray black brown red orange yellow lime green cyan light_blue blue purple magenta pink'
const DORMITORY = [
  '/fill -9 3 -9 9 3 1 spruce_planks',
  ...DYES.split(' ').map((dye, i) => `/setblock ${i - 8} 4 -6 ${dye}_bed`),
  '/setblock 0 4 -2 red_bed',
  '/setblock -2 4 -2 cyan_bed[facing=west]',
  '/setblock 2 4 -1 yellow_bed[facing=east]',
  '/setblock 2 4 -4 lime_bed[facing=south]',
  '/setblock -1 4 -3 lantern',
  ...['red', 'white', 'black', 'blue', 'yellow', 'lime', 'pink'].map((dye) => `/give ${dye}_bed`),
]

const flat = (page, options) => play(page, { terrain: 'flat', view: 64, mode: 'survival', showsHud: true, ...options })

export const scenes = {
  async 'rules-beds'(page) {
    await flat(page, { commands: [...DORMITORY, '/tp 0 4 1'], look: [0, -0.35] })
    await page.keyboard.press('F4')
  },
  async 'rules-sleep'(page) {
    await flat(page, { commands: [...DORMITORY, '/time set midnight'], look: [0, -0.5] })
    await page.evaluate(() => window.blockwild.player.setInput({ use: true }))
    await page.getByRole('button', { name: 'Get up' }).waitFor()
    await page.locator('.bw-sleep').evaluate((veil) => veil.getAnimations().forEach((fade) => fade.finish()))
  },
  async 'rules-form-phone'(page) {
    await page.setViewportSize({ width: 360, height: 640 })
    await page.goto('.')
    for (const name of ['Worlds', 'New world']) await page.getByRole('button', { name, exact: true }).click()
  },
  async 'rules-border'(page) {
    const commands = ['/worldborder center ~-8 ~6', '/worldborder set 28', '/tp ~ ~2 ~']
    await play(page, { seed: 'blockwild', view: 96, look: [-0.5, -0.1], commands, showsHud: true })
    await page.keyboard.type('/setblock ~ ~ ~ oak_')
    await page.getByRole('option', { name: 'oak_log' }).waitFor()
  },
}
