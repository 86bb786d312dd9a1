import { join } from 'node:path'
import { Game } from 'blockwild'
import { createElement } from 'react'
import { renderToString } from 'react-dom/server'
import { blockAt, colourAt, difference, expect, loaded, lookAt, playerOf, test, ticks } from './game'
import { watchResources } from './host/census'

test.use({ baseURL: process.env.HOST_URL })

async function show(page, props) {
  await page.evaluate((props) => window.host.show(props), props)
  await loaded(page)
}

const simulations = async (page) =>
  (await Promise.all(page.workers().map((worker) => worker.evaluate(() => self.name)))).filter((name) =>
    name.endsWith('simulation'),
  )

async function visit(page) {
  await page.goto('.')
  await page.waitForFunction(() => window.host)
}

async function showBoth(page, ...games) {
  await page.evaluate((games) => window.host.show(...games), games)
  await page.waitForFunction(() => window.host.games[0] && window.host.games[1])
  await expect(page.getByRole('progressbar')).toHaveCount(0)
}

/** The place and the looks of each element. */
const looksOf = (elements) =>
  elements.evaluateAll((all) =>
    all.map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect()
      const style = getComputedStyle(element)
      const looks = 'color backgroundColor fontFamily fontSize fontStyle fontWeight textTransform borderRadius'
        .split(' ')
        .map((name) => style[name])
      return [element.tagName, element.getAttribute('class'), x, y, width, height, ...looks].join(' ')
    }),
  )

test.beforeEach(({ page }) => visit(page))

test('under StrictMode there is one engine and a live canvas, and inline props never restart it', async ({ page }) => {
  for (let i = 0; i < 6; i++) await show(page, { world: 'inline', isInMemory: true })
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

test('a game that takes the place of one that is slow to close waits for its world', async ({ page }) => {
  await page.evaluate(async () => {
    const { postMessage } = Worker.prototype
    await new Promise((isStarting) => {
      Worker.prototype.postMessage = function (message, transfer) {
        if (message.path?.[0] !== 'simulation') return postMessage.call(this, message, transfer)
        Worker.prototype.postMessage = postMessage
        setTimeout(() => this.postMessage(message, transfer), 3000)
        isStarting()
      }
      window.host.show({ world: 'slow' })
    })
    window.host.hide()
  })
  await expect(page.getByRole('application')).toHaveCount(0)
  await show(page, { world: 'slow', view: 32 })
})

test("keys typed in the host's page are not the game's", async ({ page }) => {
  await show(page)
  await page.getByLabel("The host's own field").pressSequentially('wet 5', { delay: 60 })
  await ticks(page, 3)
  await expect(page.getByLabel("The host's own field")).toHaveValue('wet 5')
  expect(await playerOf(page)).toMatchObject({ position: { x: 0.5, y: 4, z: 0.5 }, selectedSlot: 0 })
})

test('thirty mounts and unmounts, at every stage of loading, leave nothing behind', async ({ page }) => {
  const count = await watchResources(page)
  await visit(page)
  const mountUntil = (stage) =>
    page.evaluate(async (stage) => {
      const { host, contexts } = window
      const until = async (isReached) => {
        do await new Promise(setTimeout)
        while (!isReached())
      }
      const contextsBefore = contexts.length
      host.show({ world: 'leaks', view: 32, menu: stage === 'title', ...(stage === 'title' && { world: undefined }) })
      await until(() => document.querySelector('.blockwild'))
      if (stage === 'locked') while ((await navigator.locks.query()).held.length === 0);
      if (stage === 'opened' || stage === 'loaded') await until(() => window.blockwild)
      if (stage === 'drawing' || stage === 'title') await until(() => contexts.length > contextsBefore)
      if (stage === 'loaded') await window.blockwild.whenLoaded()
      host.hide()
      await until(() => !document.querySelector('.blockwild'))
    }, stage)

  // Modules keep a few things from their first use on.
  for (const stage of ['title', 'loaded']) await mountUntil(stage)
  await expect.poll(count).toMatchObject({ workers: 0, contexts: 0, timers: 0, locks: 0 })
  const before = await count()

  const stages = ['mounted', 'locked', 'opened', 'mounted', 'locked', 'drawing', 'mounted', 'title', 'locked', 'loaded']
  for (let mount = 0; mount < 30; mount++) await mountUntil(stages[mount % stages.length])
  await expect.poll(count).toEqual(before)
})

test("a server's HTML hydrates without a mismatch, whatever the browser has saved", async ({ page }) => {
  await page.evaluate(() => localStorage.setItem('blockwild/settings', '{ "uiScale": 1.5, "viewDistance": 32 }'))
  for (const props of [{ menu: true }, { world: 'hydrated', terrain: 'flat' }]) {
    await visit(page)
    const html = renderToString(createElement(Game, props))
    await page.evaluate(([html, props]) => window.host.hydrate(html, props), [html, props])
    // React reports a mismatch as an error, which fails the test.
    await expect(page.locator('.bw-canvas')).toBeAttached()
  }
})

test('two games share no input, saves, ids or theme', async ({ page }) => {
  const props = [{ world: 'left', style: { '--bw-primary': 'rgb(1, 2, 3)' } }, { world: 'right' }]
  await showBoth(page, ...props)
  const games = await page.getByRole('application').all()
  const read = (reader) => page.evaluate(`window.host.games.map(${reader})`)

  await games[0].focus()
  await page.keyboard.press('3')
  await page.keyboard.down('s')
  await page.waitForFunction(() => window.host.games[0].player.position.z > 1)
  await page.keyboard.up('s')
  expect(await read(({ player }) => player.selectedSlot)).toEqual([2, 0])
  expect(await read(({ player }) => player.position.z > 0.5)).toEqual([true, false])

  for (const game of games) {
    await game.press('Escape')
    await game.getByRole('button', { name: 'Settings' }).click()
  }
  const chosen = games.map((game) => game.locator('.bw-choice:has([type=radio]:checked)').first())
  await expect(chosen[0]).toHaveCSS('background-color', 'rgb(1, 2, 3)')
  await expect(chosen[1]).not.toHaveCSS('background-color', 'rgb(1, 2, 3)')
  const [left, right] = await Promise.all(
    games.map((game) => game.locator('[id], [name]').evaluateAll((all) => all.map(({ id, name }) => id || name))),
  )
  expect(left).not.toEqual([])
  expect(left.filter((name) => right.includes(name))).toEqual([])

  await page.evaluate(() => window.host.games[0].world.setBlock(1, 4, 1, 'bricks'))
  await page.evaluate(() => window.host.hide())
  await expect.poll(() => page.workers().length).toBe(0)
  await showBoth(page, ...props)
  expect(await read(({ world }) => world.getBlock(1, 4, 1))).toEqual(['bricks', 'air'])
})

test("the game's styles leave the page alone, and the page's leave the game alone", async ({ page }) => {
  await page.evaluate(() =>
    document.body.insertAdjacentHTML('beforeend', '<div id="own"><h2>A</h2><p><b>B</b></p><button>C</button></div>'),
  )
  const own = page.locator('body, body > input, #own, #own *')
  const alone = await looksOf(own)
  await show(page, { mode: 'survival', style: { position: 'fixed', inset: 0 } })
  await page.evaluate(() => window.blockwild.command('/give oak_log 5'))
  expect(await looksOf(own)).toEqual(alone)

  const game = page.getByRole('application')
  async function expectUnmoved() {
    const parts = game.locator('.bw-canvas canvas, .bw-layer :not(svg *, .bw-follower, .bw-follower *)')
    await page.evaluate(() => document.fonts.ready)
    // The player's figure breathes, and would be elsewhere at the second look.
    await page.evaluate(() => {
      for (const animation of document.getAnimations())
        if (animation.effect.getComputedTiming().endTime === Infinity) animation.pause()
        else animation.finish()
      return Promise.all(document.getAnimations().map(({ ready }) => ready))
    })
    const plain = await looksOf(parts)
    const sheet = await page.addStyleTag({ path: join(import.meta.dirname, 'host/unruly.css') })
    expect(await looksOf(parts)).toEqual(plain)
    await sheet.evaluate((element) => element.remove())
  }
  await game.press('Escape')
  await game.getByRole('button', { name: 'Settings' }).click()
  await expect(game.getByRole('slider').first()).toBeVisible()
  await expectUnmoved()
  await page.keyboard.press('Escape')
  await page.keyboard.press('Escape')
  await page.mouse.move(0, 0)
  await page.keyboard.press('e')
  await expect(game.getByRole('dialog', { name: 'Inventory' })).toBeVisible()
  await expectUnmoved()
})
