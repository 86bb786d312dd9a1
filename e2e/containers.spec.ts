import { blockAt, click, expect, loaded, lookAt, openWorld, run, takeControl, test } from './game'

async function open(page, name) {
  await takeControl(page)
  await lookAt(page, 0.5, 4.5, -1.5)
  await click(page, 'right')
  const screen = page.getByRole('dialog', { name })
  await expect(screen).toBeVisible()
  return screen
}

const slotNamed = (within, name) => within.getByRole('button', { name, exact: true })

test('items that are stored in a chest are there after a reload, and its lid is shut', async ({ page }) => {
  await openWorld(page, { mode: 'survival' })
  await run(page, '/setblock 0 4 -2 chest[facing=south]', '/give diamond 5', '/give coal 12')
  const screen = await open(page, 'Chest')
  const stored = screen.getByRole('group', { name: 'Chest' }).getByRole('button')
  await slotNamed(screen, 'Diamond, 5').click({ modifiers: ['Shift'] })
  await slotNamed(screen, 'Coal, 12').click({ button: 'right' })
  await stored.nth(13).click()
  await expect(stored.nth(13)).toHaveAccessibleName('Coal, 6')
  expect(await blockAt(page, 0, 4, -2)).toContain('open=true')

  await page.evaluate(() => window.blockwild.save())
  await page.reload()
  await loaded(page)
  expect(await blockAt(page, 0, 4, -2)).toBe('chest[facing=south,type=single]')
  await open(page, 'Chest')
  await expect(stored.nth(0)).toHaveAccessibleName('Diamond, 5')
  await expect(stored.nth(13)).toHaveAccessibleName('Coal, 6')
  await expect(slotNamed(screen.getByRole('group', { name: 'Hotbar' }), 'Coal, 6')).toBeVisible()
})

test('a furnace shows its fire and its progress', async ({ page }) => {
  await openWorld(page, { mode: 'survival' })
  await run(page, '/setblock 0 4 -2 furnace[facing=south]', '/give sand 9', '/give coal 2')
  const screen = await open(page, 'Furnace')
  await expect(screen.getByRole('meter')).toHaveAttribute('aria-valuenow', '0')
  for (const name of ['Sand, 9', 'Coal, 2']) await slotNamed(screen, name).click({ modifiers: ['Shift'] })
  await expect(slotNamed(screen, 'Fuel: Coal')).toBeVisible()
  for (const role of ['meter', 'progressbar'])
    await expect(screen.getByRole(role)).toHaveAttribute('aria-valuenow', /^[1-9]/)
})
