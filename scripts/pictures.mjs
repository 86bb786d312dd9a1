// node scripts/pictures.mjs [name ...]
// Writes contact sheets and fixed-seed screenshots to results/pictures, to be checked by eye. Needs `npm run build`.
// With names, only the pictures whose names contain one of them. WIDTH=640 makes them smaller.
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import { chromium } from '@playwright/test'
import { preview } from 'vite'
import { launchOptions } from './chromium.mjs'
import { screens } from './pictures/screens.mjs'
import { sheets } from './pictures/sheets.mjs'

const sceneFiles = readdirSync(new URL('pictures/scenes', import.meta.url))
const scenes = Object.assign(
  {},
  ...(await Promise.all(sceneFiles.map((file) => import(`./pictures/scenes/${file}`)))).map((file) => file.scenes),
)

const width = Number(process.env.WIDTH ?? 1280)
const wanted = process.argv.slice(2)
const server = await preview({ preview: { port: 0, host: '127.0.0.1' }, logLevel: 'warn' })
const browser = await chromium.launch(launchOptions)

try {
  for (const [name, prepare] of Object.entries({ ...sheets, ...screens, ...scenes })) {
    if (wanted.length > 0 && !wanted.some((part) => name.includes(part))) continue
    const page = await browser.newPage({
      viewport: { width, height: Math.round((width * 9) / 16) },
      serviceWorkers: 'block',
      baseURL: server.resolvedUrls.local[0],
    })
    page.setDefaultTimeout(180_000)
    page.on('pageerror', (error) => console.error(name, error))
    page.on('console', (message) => message.type() === 'error' && console.error(name, message.text()))
    await prepare(page)
    const path = join('results', 'pictures', `${name}.png`)
    await page.screenshot({ path, fullPage: true })
    await page.close()
    console.log(path)
  }
} finally {
  await browser.close()
  await server.close()
}
