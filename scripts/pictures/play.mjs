/** Opens a new world on the site, runs commands, looks in a direction, and waits until all of it is drawn. */
export async function play(page, { commands = [], look = [0, 0], showsHud = false, ...parameters }) {
  const query = new URLSearchParams({
    world: 'picture',
    mode: 'spectator',
    quality: 'medium',
    view: 192,
    ...parameters,
  })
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
