import { expect, expectLocked, loaded, openWorld, playerOf, run, takeControl, test } from './game'

test('a player eats, falls to their death, is still dead after a reload, and respawns', async ({ page }) => {
  await openWorld(page, { mode: 'survival' })
  await run(page, '/hunger 10', '/give bread 2')
  await takeControl(page)
  await page.mouse.down({ button: 'right' })
  await expect(page.getByRole('meter', { name: 'Hunger' })).toHaveAttribute('aria-valuenow', /15|20/)
  await page.mouse.up({ button: 'right' })

  await run(page, '/tp 20 40 0')
  const death = page.getByRole('dialog', { name: 'You died' })
  await expect(death).toContainText('fell too far')
  await expectLocked(page, false)
  await page.keyboard.press('Escape')
  await expect(death).toBeVisible()

  await page.evaluate(() => window.blockwild.save())
  await page.reload()
  await loaded(page)
  await expect(death).toContainText('fell too far')
  await page.getByRole('button', { name: 'Respawn' }).click()
  await expect(page.getByRole('meter', { name: 'Health' })).toHaveAttribute('aria-valuenow', '20')
  await expectLocked(page)
  await expect.poll(async () => (await playerOf(page)).position).toEqual({ x: 0.5, y: 4, z: 0.5 })
  expect((await playerOf(page)).inventory.filter(Boolean)).toEqual([])
})
