import { readFile } from 'node:fs/promises'
import { blockAt, click, expect, loaded, lookAt, openWorld, run, takeControl, test } from './game'

const asksBeforeClosing = (page) => page.evaluate(() => !dispatchEvent(new Event('beforeunload', { cancelable: true })))

const fillStorage = (page) =>
  page.evaluate(() => {
    window.put = IDBObjectStore.prototype.put
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room.', 'QuotaExceededError')
    }
  })

async function download(page, button) {
  const [file] = await Promise.all([page.waitForEvent('download'), button.click()])
  return {
    name: file.suggestedFilename(),
    mimeType: 'application/octet-stream',
    buffer: await readFile(await file.path()),
  }
}

async function importFile(page, file) {
  const [chooser] = await Promise.all([
    page.waitForEvent('filechooser'),
    page.getByRole('button', { name: 'Import' }).click(),
  ])
  await chooser.setFiles(file)
}

test('an edit survives a tab that is killed two seconds later', async ({ context }) => {
  const doomed = await context.newPage()
  await openWorld(doomed)
  await takeControl(doomed)
  await lookAt(doomed, 0.5, 4, -1.5)
  await click(doomed)
  await doomed.waitForTimeout(2000)
  const session = await context.newCDPSession(doomed)
  await Promise.all([doomed.waitForEvent('crash'), void session.send('Page.crash').catch(() => {})])

  const page = await context.newPage()
  await openWorld(page)
  expect(await blockAt(page, 0, 3, -2)).toBe('air')
})

for (const hasWebLocks of [true, false])
  test(`a second tab cannot open the same world, ${hasWebLocks ? 'with' : 'without'} Web Locks`, async ({
    context,
    page,
  }) => {
    if (!hasWebLocks) await context.addInitScript(() => delete Navigator.prototype.locks)
    await openWorld(page, { view: 32 })
    const second = await context.newPage()
    await second.goto('?world=test')
    await expect(second.getByRole('alert')).toContainText('open in another tab')
    await run(page, '/fill 1 4 1 1 4 1 bricks')
    await page.evaluate(() => window.blockwild.close())
    await openWorld(second)
    expect(await blockAt(second, 1, 4, 1)).toBe('bricks')
  })

test('full storage warns, asks before closing, keeps the last save, and still exports', async ({ page }) => {
  await openWorld(page)
  await run(page, '/fill 1 4 1 1 4 1 bricks')
  await page.evaluate(() => window.blockwild.save())
  await expect.poll(() => asksBeforeClosing(page)).toBe(false)

  await fillStorage(page)
  await run(page, '/fill 2 4 1 2 4 1 glass')
  await expect(page.getByRole('alert')).toContainText('storage is full')
  expect(await asksBeforeClosing(page)).toBe(true)
  const file = await download(page, page.getByRole('button', { name: 'Export world' }))

  await openWorld(page)
  expect([await blockAt(page, 1, 4, 1), await blockAt(page, 2, 4, 1)]).toEqual(['bricks', 'air'])
  await page.goto('?view=32')
  await page.getByRole('button', { name: 'Worlds' }).click()
  await importFile(page, file)
  await page.getByRole('button', { name: 'Play test 2' }).click()
  await loaded(page)
  expect(await blockAt(page, 2, 4, 1)).toBe('glass')
})

test('export, delete and import restore a world, and a cut-off file is refused', async ({ page }) => {
  await openWorld(page, { view: 32 })
  await run(page, '/fill 1 4 1 1 4 1 bricks')
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: 'Save and quit' }).click()
  await page.getByRole('button', { name: 'Worlds' }).click()
  const file = await download(page, page.getByRole('button', { name: 'Export' }))
  expect([file.name, file.buffer.length < 2000]).toEqual(['test.blockwild', true])
  await page.getByRole('button', { name: 'Delete' }).click()
  await page.getByRole('button', { name: 'Delete' }).click()

  await importFile(page, { ...file, buffer: file.buffer.subarray(0, -9) })
  await expect(page.getByRole('alert')).toContainText('cut off')
  await expect(page.getByText('No worlds yet')).toBeVisible()
  await importFile(page, { ...file, name: 'RENAMED.TXT' })
  await page.getByRole('button', { name: 'Play test' }).click()
  await loaded(page)
  expect(await blockAt(page, 1, 4, 1)).toBe('bricks')
})
