import { blockAt, click, expect, loaded, lookAt, openWorld, pixelsOf, run, takeControl, test } from './game'

const FAR = 1_000_000

const linesOf = (page) => page.evaluate((x) => window.blockwild.world.blockData(x, 5, -1)?.lines, FAR)

/** The pixels of ink on the pale board in the middle of the screen. */
async function inkOn(page) {
  const pixels = await pixelsOf(page, { x: 265, y: 152, width: 110, height: 56 })
  return pixels.filter(([red]) => red < 110).length
}

test('far from the origin, what is typed on a sign is drawn on it, also after a reload', async ({ page }) => {
  await openWorld(page)
  await run(
    page,
    `/tp ${FAR}.5 4 0.5`,
    '/time set noon',
    `/fill ${FAR} 5 -2 ${FAR} 5 -2 stone`,
    '/clear',
    '/give birch_sign',
  )
  await takeControl(page)
  await lookAt(page, FAR + 0.5, 5.5, -1)
  await click(page, 'right')
  await expect(page.getByLabel('Line 1')).toBeFocused()
  expect(await blockAt(page, FAR, 5, -1)).toBe('birch_wall_sign[facing=south]')

  await page.keyboard.type('<i>Weet 1</i>\n')
  await page.keyboard.insertText('שלום 🌲')
  await page.keyboard.press('ArrowDown')
  // An input method's draft may be longer than a line.
  const inputMethod = await page.context().newCDPSession(page)
  const draft = 'nihao'.repeat(6)
  await inputMethod.send('Input.imeSetComposition', { text: draft, selectionStart: 30, selectionEnd: 30 })
  await expect(page.getByLabel('Line 3')).toHaveValue(draft)
  await inputMethod.send('Input.insertText', { text: '你好' })
  await page.keyboard.press('Enter')
  await page.keyboard.insertText('W'.repeat(40))
  await page.keyboard.press('Escape')
  await expect(page.getByRole('dialog')).toBeHidden()
  const lines = ['<i>Weet 1</i>', 'שלום 🌲', '你好', 'W'.repeat(24)]
  await expect.poll(() => linesOf(page)).toEqual(lines)

  await page.evaluate(() => window.blockwild.save())
  await page.reload()
  await loaded(page)
  expect(await linesOf(page)).toEqual(lines)
  await takeControl(page)
  await page.keyboard.press('F1')
  await lookAt(page, FAR + 0.5, 5.5, -1)
  await expect.poll(() => inkOn(page)).toBeGreaterThan(100)

  await click(page, 'right')
  await expect(page.getByLabel('Line 2')).toHaveValue(lines[1])
  await page.evaluate(() => window.blockwild.player.writeSign([]))
  await expect.poll(() => inkOn(page)).toBe(0)
})
