import { click, colourAt, difference, expect, loaded, lookAt, openWorld, run, takeControl, test } from './game'

test('a command is completed in the chat line, and what it sets outlasts a reload', async ({ page }) => {
  await openWorld(page, { difficulty: 'easy' })
  await page.keyboard.type('/gamerule keep')
  await expect(page.getByRole('option', { name: 'keepInventory' })).toBeVisible()
  await page.keyboard.press('Tab')
  await page.keyboard.type(' true\n')
  await expect(page.getByRole('log')).toContainText('keepInventory is true')

  await page.evaluate(() => window.blockwild.save())
  await page.reload()
  await loaded(page)
  const world = await page.evaluate(() => ({ ...window.blockwild.world }))
  expect(world).toMatchObject({ difficulty: 'easy', rules: { keepInventory: true } })
})

test('a player who uses a bed at night falls asleep, and wakes in the morning', async ({ page }) => {
  await openWorld(page, { mode: 'survival' })
  await run(page, '/setblock 0 4 -2 red_bed', '/time set midnight')
  await takeControl(page)
  await lookAt(page, 0.5, 4.5, -1.5)
  await click(page, 'right')
  await expect(page.getByRole('button', { name: 'Get up' })).toBeVisible()
  await page.waitForFunction(() => +getComputedStyle(document.querySelector('.bw-sleep')).opacity > 0.2)
  await page.waitForFunction(() => window.blockwild.world.time >= 24_000)
  await expect(page.getByRole('button', { name: 'Get up' })).toBeHidden()
})

test('the border shows when it is near', async ({ page }) => {
  await openWorld(page)
  await run(page, '/gamerule doDaylightCycle false', '/fill -9 4 -7 9 12 -7 red_concrete')
  await page.keyboard.press('F1')
  const plain = await colourAt(page)
  await run(page, '/worldborder set 8')
  await expect.poll(async () => difference(await colourAt(page), plain)).toBeGreaterThan(12)
})
