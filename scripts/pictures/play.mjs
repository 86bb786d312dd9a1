import { holdFrames } from './frames.mjs'

/** For pictures of the interface, in which the world need only be quick to draw. */
export const BACKDROP = { terrain: 'flat', view: 32, quality: 'low', showsHud: true }

/**
 * Opens a new world on the site, runs commands, looks in a direction, and waits until all of it is there. From then on,
 * the page draws only for screenshots.
 */
export async function play(
  page,
  { commands = [], look = [0, 0], showsHud = false, quality = 'medium', settings, ...parameters },
) {
  const query = new URLSearchParams({ world: 'picture', mode: 'spectator', view: 192, ...parameters })
  await page.addInitScript((saved) => localStorage.setItem('blockwild/settings', JSON.stringify(saved)), {
    quality,
    ...settings,
  })
  await page.addInitScript(holdFrames)
  const screenshot = page.screenshot.bind(page)
  page.screenshot = async (options) => {
    await page.evaluate(() => window.drawFrames?.(2))
    return screenshot(options)
  }
  await page.goto(`?${query}`)
  await page.waitForFunction(() => window.blockwild)
  await page.evaluate(
    async ({ commands, look }) => {
      const game = window.blockwild
      game.player.setLook(...look)
      for (const command of commands) await game.command(command)
      await game.whenLoaded()
    },
    { commands, look },
  )
  if (!showsHud) await page.keyboard.press('F1')
  // The last columns fade in.
  await page.waitForTimeout(600)
}
