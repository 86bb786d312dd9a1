import { test } from '@playwright/test'
import { blockAt, colourAt, expect, expectLocked, loaded, openWorld, run, takeControl } from './game'

/** Each runs in a worker. */
const DEATHS = {
  uncaught: () =>
    void setTimeout(() => {
      throw new Error('Broken.')
    }),
  silent: () => void setTimeout(() => self.close()),
}

test.use({ viewport: { width: 400, height: 240 } })

async function kill(page, role, death) {
  const isWatched = async (role) => {
    const { held, pending } = await navigator.locks.query()
    const watched = held.filter(({ name }) => name.startsWith('blockwild-worker/'))
    return self.name.endsWith(role) && watched.length === pending.length && watched.length
  }
  let victim
  await expect
    .poll(async () => {
      const workers = page.workers()
      for (const worker of workers)
        if ((await worker.evaluate(isWatched, role).catch(() => 0)) === workers.length) victim = worker
      return Boolean(victim)
    })
    .toBe(true)
  await Promise.all([victim.waitForEvent('close'), victim.evaluate(death).catch(() => {})])
}

test('when workers die, play goes on, or the player is told and one click reopens the world', async ({ page }) => {
  const notice = page.getByRole('dialog', { name: 'The world is not open' })
  async function reopen(says) {
    await expect(notice).toContainText(says)
    await expectLocked(page, false)
    await notice.getByRole('button', { name: 'Open again' }).click()
    await expect(notice).toBeHidden()
    await loaded(page)
  }
  // With fewer cores, the simulation's worker is the generator too.
  await page.addInitScript(() => Object.defineProperty(navigator, 'hardwareConcurrency', { value: 4 }))
  await openWorld(page, { view: 32, settings: {} })
  await run(page, '/time set noon')

  let z = 0
  for (const [name, death] of Object.entries(DEATHS))
    await test.step(`the generator and the mesher are replaced after a death that is ${name}`, async () => {
      await run(page, `/tp 0.5 4 ${(z += 500)}`, `/fill -2 4 ${z - 3} 2 8 ${z - 3} red_concrete`)
      await kill(page, 'generator', death)
      await kill(page, 'terrain', death)
      await run(page, '/seed')
      await expect.poll(async () => (await colourAt(page, 220, 90))[2]).toBeLessThan(80)
      await run(page, `/fill -2 4 ${z - 3} 2 8 ${z - 3} air`)
      await expect.poll(async () => (await colourAt(page, 220, 90))[2]).toBeGreaterThan(150)
    })

  await test.step('one that keeps dying ends in a message, after a save', async () => {
    await kill(page, 'terrain', DEATHS.uncaught)
    await page.evaluate(() => window.blockwild.command('/setblock ~2 4 ~ bricks'))
    await kill(page, 'terrain', DEATHS.uncaught)
    await reopen('The terrain worker has failed (Uncaught Error: Broken.). Restarting it did not help.')
    expect(await blockAt(page, 2, 4, z)).toBe('bricks')
  })

  await test.step('a simulation that throws is saved', async () => {
    await takeControl(page)
    await page.evaluate(() => window.blockwild.command('/setblock ~2 4 ~ glass'))
    await kill(page, 'simulation', DEATHS.uncaught)
    await reopen('The simulation worker has failed (Uncaught Error: Broken.)')
    expect(await blockAt(page, 2, 4, z)).toBe('glass')
  })

  await test.step('one that is ended leaves its last save', async () => {
    await kill(page, 'simulation', DEATHS.silent)
    await reopen('The simulation worker has failed (the browser has ended it). What was saved is safe.')
    expect(await blockAt(page, 2, 4, z)).toBe('glass')
  })

  await test.step("a build file's worker takes only its own job along", async () => {
    const reading = page.evaluate(() => {
      const { postMessage } = Worker.prototype
      // The job never arrives, so that it cannot be over too soon.
      Worker.prototype.postMessage = function (message, transfer) {
        if (message.path?.[0] !== 'readBuild') postMessage.call(this, message, transfer)
      }
      return window.blockwild.readBuild(new Uint8Array(1)).catch(String)
    })
    await kill(page, 'builds', DEATHS.silent)
    expect(await reading).toContain('The builds worker has failed')
    await run(page, '/seed')
  })
})
