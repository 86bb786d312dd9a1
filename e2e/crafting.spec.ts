import { blockAt, click, expect, expectLocked, lookAt, openWorld, playerOf, run, takeControl, test } from './game'

const group = (page, name) => page.getByRole('group', { name, exact: true })
const cell = (page, index) => group(page, 'Crafting grid').getByRole('button').nth(index)
const hotbar = (page, name) => group(page, 'Hotbar').getByRole('button', { name }).first()
const result = (page) => page.getByRole('button', { name: /^Result/ })

async function dragOver(page, button, cells) {
  await cell(page, cells[0]).hover()
  await page.mouse.down({ button })
  for (const index of cells.slice(1)) await cell(page, index).hover()
  await page.mouse.up({ button })
}

async function takeResult(page, name) {
  await expect(result(page)).toHaveAccessibleName(`Result: ${name}`)
  await result(page).click({ modifiers: ['Shift'] })
}

/** Takes a stack from the hotbar, puts one in each of some cells, and puts the rest back. */
async function lay(page, name, cells) {
  await hotbar(page, name).click()
  await dragOver(page, 'right', cells)
  await hotbar(page, 'Empty').click()
}

test('logs become planks, sticks, a table and a pickaxe, by mouse', async ({ page }) => {
  await openWorld(page, { mode: 'survival', view: 32 })
  await run(page, '/give oak_log 3')
  await takeControl(page)
  await page.keyboard.press('e')
  await expectLocked(page, false)

  await hotbar(page, 'Oak Log').click()
  await cell(page, 3).click()
  await takeResult(page, 'Oak Planks, 4')
  await lay(page, 'Oak Planks', [0, 2])
  await takeResult(page, 'Stick, 4')
  await group(page, 'Recipes').getByRole('button', { name: 'Crafting Table' }).click()
  await takeResult(page, 'Crafting Table')
  await hotbar(page, 'Crafting Table').hover()
  await page.keyboard.press('9')
  await page.keyboard.press('e')
  await expectLocked(page)

  await page.keyboard.press('9')
  await lookAt(page, 0.5, 4, -1.5)
  await click(page, 'right')
  await expect.poll(() => blockAt(page, 0, 4, -2)).toBe('crafting_table')
  await click(page, 'right')
  await expect(page.getByRole('dialog', { name: 'Crafting' })).toBeVisible()
  await expectLocked(page, false)

  await lay(page, 'Oak Planks', [0, 1, 2])
  await lay(page, 'Stick', [4, 7])
  await result(page).click()
  await hotbar(page, 'Empty').click()
  await page.keyboard.press('e')
  await expectLocked(page)

  await page.evaluate(() => window.blockwild.save())
  const carried = (await playerOf(page)).inventory.filter(Boolean).map(({ item, count }) => `${count} ${item}`)
  expect(carried.sort()).toEqual(['1 wooden_pickaxe', '2 stick', '3 oak_planks'])
})

test('arrow keys walk over slots, a double click gathers, and screens fit a phone either way up', async ({ page }) => {
  await openWorld(page, { mode: 'survival', view: 32 })
  await run(page, '/give dirt 5')
  await takeControl(page)
  await page.keyboard.press('e')
  await hotbar(page, 'Dirt').focus()
  for (const key of ['Enter', 'ArrowUp', 'ArrowRight', 'Enter']) await page.keyboard.press(key)
  expect((await playerOf(page)).inventory[28]).toEqual({ item: 'dirt', count: 5 })

  await page.keyboard.press('Space')
  await hotbar(page, 'Empty').click()
  await hotbar(page, 'Dirt').dblclick()
  await expect(page.getByRole('status', { name: 'Holding Dirt, 5' })).toBeVisible()

  for (const mode of ['survival', 'creative']) {
    await run(page, `/gamemode ${mode}`)
    for (const [width, height] of [
      [360, 640],
      [640, 360],
    ]) {
      await page.setViewportSize({ width, height })
      await expect(page.getByRole('dialog')).toBeInViewport({ ratio: 1 })
    }
  }
})
