import { blockAt, colourAt, difference, expect, lookAt, openWorld, run, test } from './game'

test('far from the origin, a falling block looks as it did standing, and darkens under a roof', async ({ page }) => {
  const x = 1_000_000
  await openWorld(page, { mode: 'spectator' })
  await page.keyboard.press('F1')
  await run(page, `/tp ${x}.5 6 3.5`, '/time set noon', `/fill ${x} 6 0 ${x} 6 0 cobweb`)
  await lookAt(page, x + 0.5, 7.35, 1)
  await run(page, `/fill ${x} 7 0 ${x} 7 0 red_sand`)
  const standing = await colourAt(page)
  await run(page, `/fill ${x} 7 0 ${x} 7 0 air`)
  expect(difference(await colourAt(page), standing)).toBeGreaterThan(80)

  // Cobwebs slow a fall to a crawl.
  await run(page, `/fill ${x} 4 0 ${x} 5 0 cobweb`, `/fill ${x} 8 0 ${x} 8 0 red_sand`)
  await expect.poll(() => blockAt(page, x, 8, 0)).toBe('air')
  const follow = async () => {
    const { y } = await page.evaluate(() => window.blockwild.world.entities()[1].position)
    await lookAt(page, x + 0.5, y + 0.7, 1)
    return colourAt(page)
  }
  await expect.poll(async () => difference(await follow(), standing)).toBeLessThan(25)
  expect(await blockAt(page, x, 7, 0)).toBe('air')

  await run(page, `/fill ${x - 20} 10 -20 ${x + 20} 10 20 stone`)
  await expect.poll(async () => Math.max(...(await follow()))).toBeLessThan(40)
})
