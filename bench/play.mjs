// Times what players and scripts do, on real terrain and a random seed: in Node, and through the built site.
import { chromium } from 'playwright-core'
import { preview } from 'vite'
import { createWorld } from '../dist/lib/headless.js'
import { launchOptions } from '../scripts/chromium.mjs'
import { timeFloods } from './floods.mjs'
import { timeFurnaces } from './furnaces.mjs'
import { timeHoppers } from './hoppers.mjs'
import { timeItems } from './items.mjs'
import { timePastes, timePastesInPage } from './pastes.mjs'

const seed = process.env.SEED ?? String(Date.now())
const rows = []

async function time(task, work, count = 1) {
  const start = performance.now()
  const result = await work()
  rows.push({ task, ms: +((performance.now() - start) / count).toPrecision(3) })
  return result
}

const game = await time('Node: create a world', () => createWorld({ seed, mode: 'creative' }))
await game.command('/tp ~ 200 ~')
game.player.setFlying(true)
await time('Node: a tick, standing', () => game.tick(1000), 1000)
game.player.setInput({ forward: true, sprint: true })
await time('Node: a tick, sprint-flying into new land', () => game.tick(1000), 1000)
game.player.setInput({ forward: false })
const setBlocks = (count) =>
  Promise.all(Array.from({ length: count }, (_, i) => game.world.setBlock(i % 100, 210, Math.floor(i / 100), 'glass')))
await time('Node: 10,000 setBlock calls at once', () => setBlocks(10_000))
await time('Node: fill a million blocks', () => game.command('/fill 0 100 0 99 199 99 stone'))
await game.close()
rows.push(...(await timeFloods()))
rows.push(...(await timeItems()))
rows.push(...(await timeFurnaces()))
rows.push(...(await timeHoppers()))
rows.push(...(await timePastes(seed)))

const server = await preview({
  root: new URL('..', import.meta.url).pathname,
  preview: { port: 0, host: '127.0.0.1' },
  logLevel: 'warn',
})
const browser = await chromium.launch(launchOptions)
try {
  const page = await browser.newPage({ viewport: { width: 640, height: 360 }, serviceWorkers: 'block' })
  page.setDefaultTimeout(240_000)
  // Drawing in software would hide everything else.
  await page.addInitScript(() => (WebGL2RenderingContext.prototype.drawArrays = () => {}))
  await page.addInitScript({ path: new URL('browser/webgl-probe.js', import.meta.url).pathname })
  const run = (...commands) =>
    page.evaluate(async (commands) => {
      for (const command of commands) await window.blockwild.command(command)
      await window.blockwild.whenLoaded()
    }, commands)

  for (const view of [128, 256, 512]) {
    await time(`Site: open a new world, radius ${view}`, async () => {
      await page.goto(
        `${server.resolvedUrls.local[0]}?world=${view}&seed=${seed}&mode=spectator&quality=low&view=${view}`,
      )
      await page.waitForFunction(() => window.blockwild)
      await run()
    })
    await time(`Site: teleport, radius ${view}`, () => run('/tp 9000 120 9000'))
  }
  const loadedAt = await page.evaluate(() => performance.now())
  await run('/fill 8990 20 8990 9010 30 9010 air')
  await time(
    'Site: a torch in a cave, until it is drawn',
    async () => {
      for (let i = 0; i < 10; i++) await run(`/fill 9000 20 9000 9000 20 9000 ${i % 2 ? 'air' : 'torch'}`)
    },
    10,
  )
  await time('Site: fill a million blocks, until it is drawn', () => run('/fill 9010 100 9000 9109 199 9099 stone'))
  await page.evaluate(() => window.blockwild.player.setInput({ forward: true, sprint: true }))
  await page.waitForTimeout(8000)
  const longest = await page.evaluate((from) => {
    const { frames, longTasks } = globalThis.__glProbe
    return Math.max(...[...frames, ...longTasks].filter(({ start }) => start > from).map(({ ms, jsMs }) => ms ?? jsMs))
  }, loadedAt)
  rows.push({ task: 'Site: the longest frame or task in those, and in sprint-flying', ms: +longest.toPrecision(3) })
  rows.push(...(await timePastesInPage(page, server.resolvedUrls.local[0], seed)))
} finally {
  await browser.close()
  await server.close()
}

console.log(`Seed ${seed}`)
console.table(rows)
