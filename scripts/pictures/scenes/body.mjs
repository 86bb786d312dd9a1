import { play } from '../play.mjs'

const FOODS = ['apple 3', 'bread 12', 'cooked_beef 8', 'cooked_chicken', 'salmon', 'mushroom_stew', 'golden_apple']

async function survive(page, ...commands) {
  const start = ['/gamerule naturalRegeneration false', '/give iron_chestplate', '/xp 420', '/hunger 13', '/health 15']
  await play(page, { terrain: 'flat', mode: 'survival', view: 48, showsHud: true, commands: start })
  await page.evaluate(
    async (commands) => {
      window.blockwild.player.swapSlots(0, 37)
      for (const command of commands) await window.blockwild.command(command)
    },
    [...FOODS.map((food) => `/give ${food}`), ...commands],
  )
}

export const scenes = {
  async 'body-burning'(page) {
    await survive(page, '/fill 0 4 0 0 4 0 fire')
    // However slowly the picture is drawn, the player lives to see it.
    await page.evaluate(() => window.blockwild.on('hurt', () => window.blockwild.command('/health 15')))
    await page.getByRole('img', { name: 'On fire' }).waitFor()
  },
  async 'body-diving-phone'(page) {
    await page.setViewportSize({ width: 360, height: 640 })
    await survive(page, '/fill -6 4 -6 6 7 6 glass', '/fill -5 4 -5 5 7 5 water')
    await page.waitForFunction(() => window.blockwild.player.air < 230)
  },
  async 'body-death'(page) {
    await survive(page, '/tp ~ 30 ~')
    await page.getByRole('button', { name: 'Respawn' }).waitFor()
    await page.waitForTimeout(1200)
  },
}
