// node scripts/flight.mjs [minutes]
// Sprint-flies low over real terrain in the built site, straight on, and fails if memory grows.
import assert from 'node:assert/strict'
import { setTimeout as sleep } from 'node:timers/promises'
import { chromium } from '@playwright/test'
import { dropDraws } from '../bench/browser/dropDraws.mjs'
import { memoryByWorker } from '../bench/browser/workers.mjs'
import { launchOptions } from './chromium.mjs'
import { startStaticHost } from './staticHost.mjs'

const minutes = Number(process.argv[2] ?? 20)
assert(minutes > 0, 'Give the length of the flight in minutes.')

const SAMPLES = 60
/** Meanwhile code is compiled and caches fill. */
const WARM_UP_SAMPLES = 12
/** The last third may lie above the first by this share, or by what is given for its unit, since terrain varies. */
const MARGIN = 0.1
const LEAST_MARGINS = { MB: 1, texels: 500_000, count: 20 }
/** Three quarters of the speed of sprint-flying, in blocks a second. */
const LEAST_SPEED = 16

/** Runs in the page. Notes the size of each of WebGL's buffers and textures until it is deleted. */
function watchGpu() {
  const gl = WebGL2RenderingContext.prototype
  const [buffers, textures] = [new Map(), new Map()]
  window.gpu = { buffers, textures }
  function after(name, note) {
    const original = gl[name]
    gl[name] = function (...args) {
      original.apply(this, args)
      note(this, args)
    }
  }
  const bound = (context, target) =>
    context.getParameter(
      {
        [gl.ARRAY_BUFFER]: gl.ARRAY_BUFFER_BINDING,
        [gl.ELEMENT_ARRAY_BUFFER]: gl.ELEMENT_ARRAY_BUFFER_BINDING,
        [gl.UNIFORM_BUFFER]: gl.UNIFORM_BUFFER_BINDING,
        [gl.PIXEL_PACK_BUFFER]: gl.PIXEL_PACK_BUFFER_BINDING,
        [gl.TEXTURE_2D]: gl.TEXTURE_BINDING_2D,
        [gl.TEXTURE_3D]: gl.TEXTURE_BINDING_3D,
        [gl.TEXTURE_2D_ARRAY]: gl.TEXTURE_BINDING_2D_ARRAY,
      }[target] ?? gl.TEXTURE_BINDING_CUBE_MAP,
    )
  after('bufferData', (context, [target, data]) => buffers.set(bound(context, target), data.byteLength ?? data))
  after('deleteBuffer', (_, [buffer]) => buffers.delete(buffer))
  for (const name of ['texStorage2D', 'texStorage3D', 'texImage2D', 'texImage3D'])
    after(name, (context, [target, , , width, height, depth]) =>
      textures.set(bound(context, target), width * height * (name.endsWith('3D') ? depth : 1)),
    )
  after('deleteTexture', (_, [texture]) => textures.delete(texture))
}

/** Runs in the page. Flies north near enough to the ground for creatures and structures to come alive. */
function fly() {
  const { player, world } = window.blockwild
  const isClear = (below) =>
    [0, 6, 12, 24, 36, 48].every((ahead) => {
      const { x, y, z } = player.position
      return (world.getBlock(Math.floor(x), Math.floor(y - below), Math.floor(z - ahead)) ?? 'air') === 'air'
    })
  player.setLook(0, -0.2)
  let lastZ = Infinity
  // Any sooner, two climbs would be a double tap, which ends the flight.
  setInterval(() => {
    const { z } = player.position
    if (z > lastZ - 1) void window.blockwild.command('/tp ~ ~8 ~')
    lastZ = z
    const jump = ![0, 4, 8].every(isClear)
    player.setFlying(true)
    player.setInput({ forward: true, sprint: true, jump, sneak: !jump && [12, 16, 20].every(isClear) })
  }, 500)
}

async function sample(page, cdp) {
  await cdp.send('HeapProfiler.collectGarbage')
  const { usedSize, backingStorageSize, embedderHeapUsedSize } = await cdp.send('Runtime.getHeapUsage')
  const { nodes, jsEventListeners } = await cdp.send('Memory.getDOMCounters')
  const [buffers, textures] = await page.evaluate(() => Object.values(window.gpu).map((sizes) => [...sizes.values()]))
  const sum = (list) => list.reduce((a, b) => a + b, 0)
  const figures = { 'page, MB': (usedSize + backingStorageSize) / 1e6, "page's DOM, MB": embedderHeapUsedSize / 1e6 }
  for (const { name, bytes } of await memoryByWorker(cdp))
    figures[`${name}, MB`] = (figures[`${name}, MB`] ?? 0) + bytes / 1e6
  return {
    ...figures,
    'GPU buffers, MB': sum(buffers) / 1e6,
    'GPU textures, texels': sum(textures),
    'GPU objects, count': buffers.length + textures.length,
    'DOM nodes, count': nodes,
    'listeners, count': jsEventListeners,
  }
}

function compareThirds(samples) {
  const third = Math.floor(samples.length / 3)
  const median = (part, name) => part.map((sample) => sample[name]).sort((a, b) => a - b)[third >> 1]
  return Object.keys(samples[0]).map((name) => {
    const [first, last] = [median(samples.slice(0, third), name), median(samples.slice(-third), name)]
    const limit = first + Math.max(first * MARGIN, LEAST_MARGINS[name.split(', ')[1]])
    return { name, first: +first.toFixed(2), last: +last.toFixed(2), limit: +limit.toFixed(2), isLevel: last <= limit }
  })
}

const host = await startStaticHost()
const browser = await chromium.launch(launchOptions)
try {
  const page = await browser.newPage({ viewport: { width: 320, height: 180 }, serviceWorkers: 'block' })
  const errors = []
  page.on('pageerror', (error) => errors.push(error.stack))
  await page.addInitScript(dropDraws)
  await page.addInitScript(watchGpu)
  await page.addInitScript(() => localStorage.setItem('blockwild/settings', JSON.stringify({ frameCap: 20 })))
  await page.goto(`${host.url}?world=flight&seed=${process.env.SEED ?? 'flight'}&mode=creative&quality=medium&view=64`)
  await page.waitForFunction(() => window.blockwild, null, { timeout: 300_000 })
  await page.evaluate(() => window.blockwild.whenLoaded())
  // A gesture starts the sound.
  await page.keyboard.press('KeyW')
  const cdp = await page.context().newCDPSession(page)
  const northing = () => page.evaluate(() => -window.blockwild.player.position.z)
  const [start, from, samples] = [Date.now(), await northing(), []]
  await page.evaluate(fly)

  while (samples.length < SAMPLES) {
    await sleep(start + ((samples.length + 1) * minutes * 60_000) / SAMPLES - Date.now())
    samples.push(await sample(page, cdp))
    if (samples.length === 1) console.log(['blocks', ...Object.keys(samples[0])].join(' | '))
    console.log([(await northing()) - from, ...Object.values(samples.at(-1))].map((n) => +n.toFixed(2)).join('\t'))
    assert.deepEqual(errors, [])
  }

  const rows = compareThirds(samples.slice(WARM_UP_SAMPLES))
  console.table(rows)
  const distance = Math.round((await northing()) - from)
  assert(distance >= LEAST_SPEED * 60 * minutes, `The player flew only ${distance} blocks.`)
  const grown = rows.filter(({ isLevel }) => !isLevel).map(({ name }) => name)
  assert(grown.length === 0, `These grew: ${grown.join('; ')}.`)
  console.log(`Memory is level after ${distance} blocks.`)
} finally {
  await browser.close()
  host.close()
}
