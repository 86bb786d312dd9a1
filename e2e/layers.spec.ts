import { difference, expect, nextTick, openStudio, openWorld, pixelsOf, run, test, view } from './game'

/** These pictures take seconds each in software. */
const SLOW_FRAMES = 90_000
const MIDDLE = { x: 152, y: 112, width: 16, height: 16 }

const countChanged = (pixels, before) => pixels.filter((pixel, i) => difference(pixel, before[i]) > 24).length

test.use({ viewport: { width: 320, height: 240 } })

for (const water of ['plain', 'rich'])
  test(`a creature shows through ${water} water and glass, from every side`, async ({ page }) => {
    await openStudio(page, { view: 32, settings: { water, particles: 'off' } })
    await run(page, '/time set noon', '/fill -4 3 -4 4 9 4 glass', '/fill -3 4 -3 3 9 3 water')
    const looks = [
      { from: 'above the surface', eye: [-1.5, 12, 2.9], cell: [-2, 7, 2] },
      { from: 'below the surface', eye: [2.5, 8.5, -1.9], cell: [2, 12, -2] },
      { from: 'outside the tank', eye: [7, 5.5, 2.5], cell: [1, 5, 2] },
      { from: 'inside the tank', eye: [-1.5, 6.5, -2], cell: [-2, 6, -6] },
    ]
    for (const { from, eye, cell } of looks) {
      const [x, y, z] = cell
      // A glass case keeps it still and dry.
      await run(
        page,
        `/fill ${x - 1} ${y - 1} ${z - 1} ${x + 1} ${y + 1} ${z + 1} glass`,
        `/setblock ${x} ${y} ${z} air`,
      )
      await view(page, eye, [x + 0.5, y + 0.6, z + 0.5])
      const without = await pixelsOf(page, MIDDLE)
      const changed = async () => countChanged(await pixelsOf(page, MIDDLE), without)
      expect(await changed()).toBeLessThan(without.length / 4)
      await run(page, `/summon pig ${x + 0.5} ${y} ${z + 0.5}`)
      await expect
        .poll(changed, { message: `a pig from ${from}`, timeout: SLOW_FRAMES })
        .toBeGreaterThan(without.length / 3)
    }
  })

/** The time of day stands still, so it cannot count them. */
async function pass(page, ticks) {
  while (ticks-- > 0) await nextTick(page)
}

for (const settings of [{ quality: 'high' }, { renderer: 'rays' }])
  test(`after a lost context, everything is drawn again with ${JSON.stringify(settings)}`, async ({ page }) => {
    await openWorld(page, {
      view: 32,
      settings: { ...settings, clouds: 'off', particles: 'off', swaying: false, cameraMotion: 0 },
    })
    await page.keyboard.press('F1')
    await run(page, '/time set noon', '/gamerule doDaylightCycle false', '/fill -3 4 -4 3 6 -4 stone')
    await run(page, '/setblock 2 4 -3 chest', '/summon boat -2 4 -2', '/summon minecart 3.5 4 -1.5')
    for (const [item, x, y] of [
      ['item_frame', 0.5, 5.5],
      ['map', 0.5, 20],
      ['filled_map', 0.5, 5.5],
      ['painting', -1.5, 6.5],
    ]) {
      await page.evaluate(
        async ([item, x, y]) => {
          const { player, on } = window.blockwild
          const tick = () => new Promise((resolve) => on('tick', resolve))
          if (item !== 'filled_map') player.setSlot(0, { item, count: 1 })
          player.lookAt(x, y, -3)
          player.setInput({ use: true })
          player.setInput({ use: false })
          await tick()
        },
        [item, x, y],
      )
      await pass(page, 10)
    }
    await run(page, '/clear')
    await view(page, [0.5, 5.62, 0.5], [0.5, 5.5, -3])
    await pass(page, 40)
    const before = await pixelsOf(page)
    const changed = async () => countChanged(await pixelsOf(page), before)
    await page.evaluate(() => {
      window.context = document.querySelector('canvas').getContext('webgl2').getExtension('WEBGL_lose_context')
      window.context.loseContext()
    })
    await expect.poll(changed).toBeGreaterThan(5000)
    await expect.poll(changed, { timeout: SLOW_FRAMES }).toBeLessThan(30)
  })
