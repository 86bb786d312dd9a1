// Plays the built site and the single file in Firefox, and leaves screenshots in results/firefox.
import assert from 'node:assert/strict'
import { spawnSync } from 'node:child_process'
import { existsSync, mkdirSync } from 'node:fs'
import { join } from 'node:path'
import puppeteer from 'puppeteer-core'
import { onPath } from './onPath.mjs'
import { SINGLE_FILE, startStaticHost } from './staticHost.mjs'

const RESULTS = join(import.meta.dirname, '../results/firefox')
const SMALL = '?quality=low&view=64'
const SIZE = { width: 960, height: 540 }

function lack(message) {
  console.error(message)
  process.exit(1)
}

const executablePath = process.env.FIREFOX || onPath('firefox') || onPath('firefox-esr')
if (!executablePath || !existsSync(executablePath))
  lack('Firefox was not found. Install it (on Debian: apt install firefox-esr), or set FIREFOX to its full path.')

// Firefox has no WebGL when it is headless.
if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
  if (!onPath('xvfb-run')) lack('Firefox needs a display. Set DISPLAY, or install xvfb-run (apt install xvfb xauth).')
  const command = ['--auto-servernum', process.execPath, import.meta.filename]
  process.exit(spawnSync('xvfb-run', command, { stdio: 'inherit' }).status ?? 1)
}

mkdirSync(RESULTS, { recursive: true })
const host = await startStaticHost()
const browser = await puppeteer.launch({
  browser: 'firefox',
  executablePath,
  headless: false,
  defaultViewport: SIZE,
  extraPrefsFirefox: { 'webgl.force-enabled': true },
})
const page = await browser.newPage()
page.setDefaultTimeout(120_000)
const errors = []
page.on('pageerror', (error) => errors.push(error.message))
page.on('console', (message) => message.type() === 'error' && errors.push(message.text()))

async function step(name, work) {
  try {
    await work()
    assert.deepEqual(errors, [])
    console.log(`✓ ${name}`)
  } finally {
    await page.screenshot({ path: join(RESULTS, `${name.replaceAll(' ', '-')}.png`) })
  }
}

async function loaded() {
  await page.waitForFunction(() => window.blockwild)
  await page.evaluate(() => window.blockwild.whenLoaded())
  await page.waitForSelector('[role=progressbar]', { hidden: true })
}

/** The shares of the screen that are red and green. */
const lookAtScreen = async () =>
  page.evaluate(
    async (png) => {
      const image = await createImageBitmap(await (await fetch(`data:image/png;base64,${png}`)).blob())
      const pen = new OffscreenCanvas(image.width, image.height).getContext('2d')
      pen.drawImage(image, 0, 0)
      const { data } = pen.getImageData(0, 0, image.width, image.height)
      const pixels = Array.from({ length: data.length / 4 }, (_, i) => data.subarray(i * 4, i * 4 + 3))
      const shareOf = (test) => pixels.filter(test).length / pixels.length
      return {
        red: shareOf(([red, green, blue]) => red > 1.5 * Math.max(green, blue)),
        green: shareOf(([red, green, blue]) => green > 1.1 * Math.max(red, blue)),
      }
    },
    await page.screenshot({ encoding: 'base64' }),
  )

async function expectOnScreen(colour, share) {
  for (let tries = 0; tries < 50; tries++) if ((await lookAtScreen())[colour] > share) return
  assert.fail(`Less than ${share * 100}% of the screen is ${colour}.`)
}

async function playAndReload(address) {
  await page.goto(`${address}${SMALL}&world=flat&terrain=flat&mode=creative`)
  await loaded()
  await expectOnScreen('green', 0.25)
  await page.evaluate(async () => {
    await window.blockwild.command('/fill -1 4 -3 1 6 -3 red_wool')
    await window.blockwild.save()
  })
  await page.reload()
  await loaded()
  assert.equal(await page.evaluate(() => window.blockwild.world.getBlock(0, 5, -3)), 'red_wool')
  await expectOnScreen('red', 0.1)
}

/** Runs in the page. Keeps the latest worker of each name. */
function noteWorkers() {
  window.workers = {}
  window.Worker = class extends Worker {
    constructor(url, options) {
      super(url, options)
      window.workers[options.name] = this
    }
  }
}

async function endWorkers() {
  await page.evaluateOnNewDocument(noteWorkers)
  await page.reload()
  await loaded()
  await page.evaluate(async () => {
    window.workers['blockwild-terrain'].terminate()
    await window.blockwild.command('/fill -1 4 -3 1 6 -3 lime_wool')
    await window.blockwild.whenLoaded()
    await window.blockwild.save()
  })
  await expectOnScreen('green', 0.4)
  await page.evaluate(() => window.workers['blockwild-simulation'].terminate())
  await page.waitForSelector('::-p-text(the browser has ended it)')
  await page.locator('button::-p-text(Open again)').click()
  await page.waitForSelector('::-p-text(Click to play)')
  assert.equal(await page.evaluate(() => window.blockwild.world.getBlock(0, 5, -3)), 'lime_wool')
}

try {
  await step('title screen', async () => {
    await page.goto(`${host.url}?quality=low&view=112`)
    await page.waitForSelector('.bw-canvas canvas')
    await expectOnScreen('green', 0.05)
  })
  await step('new world', async () => {
    await page.locator('button::-p-text(Play)').click()
    await loaded()
  })
  await step('offline', async () => {
    await page.waitForFunction(() => navigator.serviceWorker.controller)
    host.isDown = true
    await page.goto(`${host.url}?world=land&seed=firefox&quality=high&view=96`)
    await loaded()
    await expectOnScreen('green', 0.05)
    host.isDown = false
  })
  await step('an edit survives a reload', () => playAndReload(host.url))
  await step('workers die', endWorkers)
  await step('single file', () => playAndReload(SINGLE_FILE))
} finally {
  await browser.close()
  host.close()
}
