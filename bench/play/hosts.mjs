// The ways into a world. Each serves the game on loopback, and gives `enter(page)` and `close()`.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { build } from 'esbuild'
import { chromium } from 'playwright-core'
import { preview } from 'vite'
import { launchOptions } from '../../scripts/chromium.mjs'
import { serve } from '../../src/testing/server.ts'
import { Visit } from './Visit.mjs'

const root = join(import.meta.dirname, '../..')
const EMBED = join(root, 'bench/results/embed')
/** Gives software WebGL the extension with which most GPUs compile shaders while the page goes on. */
const PARALLEL_SHADERS = '--enable-angle-features=enableParallelCompileAndLink'
const HOST_PAGE =
  '<!doctype html><body style="margin:0"><main style="height:100vh"></main><script type="module" src="embed.page.js"></script>'

async function staticHost(outDir, seed) {
  const options = { configFile: false, build: { outDir }, preview: { port: 0, host: '127.0.0.1' }, logLevel: 'warn' }
  const server = await preview({ root, ...options })
  const query = new URLSearchParams({ world: 'play', seed, mode: 'creative' })
  const [address] = server.resolvedUrls.local
  return { address, enter: (page) => page.goto(`${address}?${query}`), close: () => server.close() }
}

export const HOSTS = {
  site: (seed) => staticHost('dist/site', seed),

  /** It keeps its names, so that a trace can be read. */
  async embed(seed) {
    await build({
      entryPoints: [join(import.meta.dirname, 'embed.page.mjs')],
      outdir: EMBED,
      bundle: true,
      splitting: true,
      format: 'esm',
      define: { 'process.env.NODE_ENV': '"production"' },
      logLevel: 'error',
    })
    writeFileSync(join(EMBED, 'index.html'), HOST_PAGE)
    return staticHost(EMBED, seed)
  },

  async server(seed) {
    const server = await serve(['--seed', seed, '--terrain', 'default', '--mode', 'creative'])
    return {
      async enter(page) {
        await page.goto(server.link)
        await page.getByRole('textbox', { name: 'Your name' }).fill('Timer')
        await page.keyboard.press('Enter')
        await page.waitForFunction(() => globalThis.blockwild)
        server.child.stdin.write('op Timer\n')
        await page.waitForFunction(() => globalThis.blockwild.player.isOperator)
      },
      close: server.stop,
    }
  },
}

/** A new browser for each visit, so that no code or shader is ready from the last. */
export async function inPage(hostName, seed, settings, measure) {
  const host = await HOSTS[hostName](seed)
  const browser = await chromium.launch({ ...launchOptions, args: [...launchOptions.args, PARALLEL_SHADERS] })
  try {
    return await measure(await Visit.open(browser, host, settings))
  } finally {
    await browser.close()
    await host.close()
  }
}
