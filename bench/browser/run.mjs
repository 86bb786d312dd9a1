// node browser/run.mjs [--runs 3] [--radii 128,256] [--no-raster] [--out dir] [page[?query] ...]
// Bundles <page>.page.mjs, loads it in headless Chromium (see scripts/chromium.mjs)
// with SwiftShader at 640x360, and prints medians. --no-raster drops draw calls after counting them,
// so that frame-paced loading is not held back by software rasterising.
import { mkdirSync, writeFileSync } from 'node:fs'
import { createServer } from 'node:http'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { gzipSync } from 'node:zlib'
import { build } from 'esbuild'
import { chromium } from 'playwright-core'
import { launchOptions } from '../../scripts/chromium.mjs'
import { dropDraws } from './dropDraws.mjs'
import { workerMemory } from './workers.mjs'

const text = (value) => ({ type: 'string', default: value })
const { values: args, positionals } = parseArgs({
  allowPositionals: true,
  options: { runs: text('3'), radii: text('128,256'), out: text('results'), 'no-raster': { type: 'boolean' } },
})
const here = (path) => fileURLToPath(new URL(path, import.meta.url))
const median = (list) => list.toSorted((a, b) => a - b)[list.length >> 1]

/** A page's files by URL path. <page>.build.mjs, if present, adds esbuild options and static files. */
async function bundle(name) {
  const { options, files } = await import(`./${name}.build.mjs`).catch((error) => {
    if (error.code === 'ERR_MODULE_NOT_FOUND') return {}
    throw error
  })
  const { outputFiles } = await build({
    entryPoints: [here(`${name}.page.mjs`)],
    bundle: true,
    minify: true,
    format: 'esm',
    write: false,
    logLevel: 'error',
    ...options,
  })
  return {
    '/': '<!doctype html><link rel="icon" href="data:,"><body style="margin:0;height:100vh;overflow:hidden"><script type="module" src="/page.js"></script>',
    '/page.js': outputFiles[0].contents,
    ...files,
  }
}

let site
const server = createServer((request, response) => {
  const path = request.url.split('?')[0]
  response
    .writeHead(site[path] ? 200 : 404, {
      'content-type': path === '/' ? 'text/html' : path.endsWith('.wasm') ? 'application/wasm' : 'text/javascript',
      // Cross-origin isolation gives fine-grained timers.
      'cross-origin-opener-policy': 'same-origin',
      'cross-origin-embedder-policy': 'require-corp',
      'content-security-policy': "default-src 'self' data: blob: 'unsafe-inline' 'unsafe-eval'",
    })
    .end(site[path])
})
await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve))

async function measure(query, screenshot) {
  const browser = await chromium.launch(launchOptions)
  try {
    const page = await browser.newPage({ viewport: { width: 640, height: 360 } })
    page.on('pageerror', (error) => (console.error('page error:', error.stack?.slice(0, 600)), page.close()))
    if (process.env.DEBUG_PAGE) page.on('console', (message) => console.log('page:', message.text().slice(0, 300)))
    if (args['no-raster']) await page.addInitScript(dropDraws)
    await page.addInitScript({ path: here('webgl-probe.js') })
    const cdp = await page.context().newCDPSession(page)
    await cdp.send('Performance.enable', { timeDomain: 'threadTicks' })
    const sample = async () => ({
      ...Object.fromEntries((await cdp.send('Performance.getMetrics')).metrics.map((m) => [m.name, m.value])),
      now: await page.evaluate(() => performance.now()),
    })
    await page.goto(`http://127.0.0.1:${server.address().port}/?${query}`)
    await page.waitForFunction(() => globalThis.bench?.loadedAt, null, {
      timeout: +(process.env.TIMEOUT_MS ?? 240_000),
      polling: 250,
    })
    const loaded = await sample()
    await page.waitForTimeout(1500)
    const from = await sample()
    await page.waitForTimeout(4000)
    const to = await sample()
    const { probe, bench } = await page.evaluate(() => ({ probe: globalThis.__glProbe, bench: globalThis.bench }))
    await cdp.send('HeapProfiler.collectGarbage')
    const heap = await cdp.send('Runtime.getHeapUsage')
    if (!args['no-raster']) await page.screenshot({ path: screenshot, timeout: 90_000 })

    const steady = probe.frames.filter((f) => f.calls && f.start >= from.now && f.start < to.now)
    const streaming = (item) => item.start > probe.firstSceneDraw && item.start < bench.loadedAt
    const typical = (key) => median(steady.map((f) => f[key]))
    const longest = (list, key) => Math.max(0, ...list.filter(streaming).map((item) => item[key]))
    return {
      firstDrawMs: probe.firstSceneDraw,
      loadedMs: bench.loadedAt,
      loadMainCpuMs: loaded.ThreadTime * 1000,
      worldgenMs: bench.worldgenMs,
      longestStreamingTaskMs: Math.max(longest(probe.longTasks, 'ms'), longest(probe.frames, 'jsMs')),
      drawCalls: typical('calls'),
      subDraws: typical('subDraws'),
      triangles: typical('triangles'),
      frameJsMs: typical('jsMs'),
      frameMainCpuMs: ((to.ThreadTime - from.ThreadTime) * 1000) / steady.length,
      fps: (steady.length * 1000) / (to.now - from.now),
      heapMB: heap.usedSize / 1e6,
      arrayBuffersMB: heap.backingStorageSize / 1e6, // main thread only
      allThreadsMB: (heap.usedSize + heap.backingStorageSize + (await workerMemory(cdp))) / 1e6,
      gpuBuffersMB: probe.bufferBytes / 1e6,
      uploadedMB: probe.uploadedBytes / 1e6,
      ...bench.extra,
    }
  } finally {
    await browser.close()
  }
}

mkdirSync(args.out, { recursive: true })
const cases = [],
  sites = {}
for (const spec of positionals.length ? positionals : ['noa']) {
  const [name, query = ''] = spec.split('?')
  sites[name] ??= await bundle(name)
  const gzipKB = Object.values(sites[name]).reduce((n, file) => n + gzipSync(file).length, 0) / 1000
  for (const radius of args.radii.split(','))
    cases.push({
      name,
      gzipKB,
      query: `radius=${radius}&${query}`,
      label: `${spec}-${radius}${args['no-raster'] ? '-no-raster' : ''}`.replace(/\W/g, '-'),
      runs: [],
    })
}
try {
  for (let r = 0; r < +args.runs; r++)
    for (const { name, gzipKB, query, label, runs } of cases) {
      site = sites[name]
      runs.push({ ...(await measure(query, join(args.out, `${label}.png`))), gzipKB })
      writeFileSync(join(args.out, `${label}.json`), JSON.stringify(runs, null, 1))
    }
} finally {
  server.close()
}
const table = {}
for (const { label, runs } of cases)
  for (const key in runs[0]) (table[key] ??= {})[label] = +median(runs.map((run) => run[key]))?.toPrecision(4)
console.table(table)
