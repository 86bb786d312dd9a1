import { blockAt, colourAt, difference, expect, loaded, lookAt, playerOf, test, ticks } from './game'

test.use({ baseURL: process.env.HOST_URL })

async function show(page, props) {
  await page.evaluate((props) => window.host.show(props), props)
  await loaded(page)
}

const simulations = async (page) =>
  (await Promise.all(page.workers().map((worker) => worker.evaluate(() => self.name)))).filter((name) =>
    name.endsWith('simulation'),
  )

test.beforeEach(async ({ page }) => {
  await page.goto('.')
  await page.waitForFunction(() => window.host)
})

test('under StrictMode there is one engine and a live canvas, and inline props never restart it', async ({ page }) => {
  await show(page)
  for (let i = 0; i < 5; i++) await show(page)
  await page.waitForTimeout(2000)
  expect([await page.evaluate(() => window.host.mounts), (await simulations(page)).length]).toEqual([1, 1])

  // The host's own mesh hangs in front of the player, in world coordinates.
  expect(difference(await colourAt(page, 340, 180), [255, 0, 255])).toBeLessThan(3)
  await lookAt(page, 0.5, 0, 0.4)
  await expect.poll(async () => (await colourAt(page, 340, 180))[2]).toBeLessThan(120)
})

test('an edit survives an immediate unmount, which frees the workers', async ({ page }) => {
  await show(page, { world: 'embedded' })
  await page.evaluate(() => {
    void window.blockwild.world.setBlock(1, 4, 1, 'bricks').catch(() => {})
    window.host.hide()
  })
  await expect.poll(() => page.workers().length).toBe(0)
  await show(page, { world: 'embedded' })
  expect(await blockAt(page, 1, 4, 1)).toBe('bricks')
})

test("keys typed in the host's page are not the game's", async ({ page }) => {
  await show(page)
  await page.getByLabel("The host's own field").pressSequentially('wet 5', { delay: 60 })
  await ticks(page, 3)
  await expect(page.getByLabel("The host's own field")).toHaveValue('wet 5')
  expect(await playerOf(page)).toMatchObject({ position: { x: 0.5, y: 4, z: 0.5 }, selectedSlot: 0 })
})
