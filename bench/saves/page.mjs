import { join } from 'node:path'
import { traced } from '../play/trace.mjs'
import { editOf, msOf } from './worlds.mjs'

const SETTINGS = { quality: 'low', viewDistance: 128, renderScale: 0.25, autoScale: false }

/** Runs in the page. Playwright's locators would be its longest tasks. */
async function press(text) {
  const find = () => [...document.querySelectorAll('button')].find(({ textContent }) => textContent === text)
  ;(await globalThis.probe.until(find)).click()
}

/** Runs in the page. With no workers the menus do without the world behind them, whose loading is not what is timed. */
function dropBackdrop() {
  if (!location.search.includes('menu')) return
  globalThis.Worker = function () {
    globalThis.isBackdropDropped = true
    throw new Error('No backdrop.')
  }
}

/** Times a page at that address on a world file, in a storage of its own. `tasks` are the longest of each step. */
export async function timePage(browser, address, path) {
  const page = await browser.newPage({ viewport: { width: 640, height: 360 }, serviceWorkers: 'block' })
  page.setDefaultTimeout(240_000)
  page.on('pageerror', (error) => console.error(error))
  await page.addInitScript({ path: join(import.meta.dirname, '../play/probe.js') })
  await page.addInitScript((saved) => localStorage.setItem('blockwild/settings', JSON.stringify(saved)), SETTINGS)
  await page.addInitScript(dropBackdrop)
  const [times, tasks] = [{}, {}]
  async function timeSteps(steps) {
    const traces = await traced(
      page,
      process.env.TRACE && `${process.env.TRACE}-${Object.keys(steps)[0]}.json`,
      async (begin) => {
        for (const [name, work] of Object.entries(steps)) {
          await begin(name)
          times[name] = await msOf(work)
        }
      },
    )
    for (const [name, { cpuMs }] of Object.entries(traces)) tasks[name] = cpuMs
  }
  const run = (...commands) => page.evaluate((commands) => globalThis.probe.run(commands), commands)

  await page.goto(`${address}?menu=1`)
  await page.evaluate(press, 'Worlds')
  await page.waitForFunction(() => globalThis.isBackdropDropped)
  const input = await page.waitForSelector('input[type=file]', { state: 'attached' })
  await timeSteps({
    async saveAll() {
      await input.setInputFiles(path)
      await page.waitForFunction(() => document.querySelector('.bw-world-actions') !== null)
    },
    exportListed: () => Promise.all([page.waitForEvent('download'), page.evaluate(press, 'Export')]),
  })

  times.open = await msOf(async () => {
    await page.goto(`${address}?world=World`)
    await page.waitForFunction(() => globalThis.blockwild)
    await run()
  })
  await run(editOf(1))
  await timeSteps({
    saveEdit: () => page.evaluate(() => globalThis.blockwild.save()),
    export: () => page.evaluate(() => globalThis.blockwild.exportWorld().then(() => {})),
  })
  await page.close()
  return { ...times, tasks }
}
