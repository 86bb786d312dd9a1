import { BACKDROP, play } from '../play.mjs'

const EARNED = 'get_wood eat breed craft_planks craft_table craft_pickaxe get_stone craft_sword kill_zombie get_diamond'
const GIFTS = ['oak_log 20', 'wheat 9', 'dirt 9', 'diamond_sword']

async function veteran(page) {
  const commands = [...GIFTS.map((gift) => `/give ${gift}`), '/scoreboard sidebar items_crafted']
  commands.push(...`open_inventory ${EARNED}`.split(' ').map((name) => `/achievement grant ${name}`))
  await play(page, { ...BACKDROP, mode: 'survival', commands })
  await page.evaluate(() => {
    const { player } = window.blockwild
    for (const [item, times] of Object.entries({ oak_planks: 18, stick: 7, crafting_table: 1, oak_button: 2 }))
      player.craft(item, times)
  })
}

async function tree(page) {
  await veteran(page)
  await page.keyboard.press('l')
  await page.getByRole('button', { name: /Home Fires/ }).click()
  await page.keyboard.press(page.viewportSize().width < 620 ? 'ArrowDown' : 'ArrowRight')
  await page.getByText('Out of the Embers').waitFor({ timeout: 10_000 })
}

const statistics = (tab) => async (page) => {
  await veteran(page)
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: 'Statistics' }).click()
  await page.getByRole('radio', { name: tab }).click()
  await page.getByRole('table').waitFor()
}

const onPhone = (scene) => async (page) => {
  await page.setViewportSize({ width: 360, height: 640 })
  await scene(page)
}

export const scenes = {
  'progress-hud-phone': onPhone(async (page) => {
    await page.emulateMedia({ reducedMotion: 'reduce' })
    await veteran(page)
    await page.evaluate(() => window.blockwild.command('/achievement grant everything'))
    await page.getByText('Achievement earned').waitFor()
  }),
  'progress-tree': tree,
  'progress-tree-phone': onPhone(tree),
  'progress-statistics': statistics('General'),
  'progress-statistics-phone': onPhone(statistics('Items')),
}
