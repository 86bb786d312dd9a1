import { expect, test } from '@playwright/test'
import { serve } from '../src/testing/server'
import { blockAt, loaded, run } from './game'

// Not the test of game.ts: the browser logs an error for each try while the server is away.
test('a page outlives its server, and a later visit finds the terrain in its cache', async ({ page }) => {
  const seen = { errors: [], workers: 0, offers: 0 }
  page.on('pageerror', (error) => seen.errors.push(error.stack))
  page.on('worker', () => seen.workers++)
  page.on('websocket', (socket) => socket.on('framesent', ({ payload }) => (seen.offers += payload.includes('known'))))
  let server = await serve(['--mode', 'creative'])
  try {
    await page.goto(server.link.replace('#', '&quality=low&view=48#'))
    await page.getByLabel('Your name').fill('builder')
    await page.getByRole('button', { name: 'Join', exact: true }).click()
    await loaded(page)
    server.child.stdin.write('op builder\n')
    await page.waitForFunction(() => window.blockwild.world.players[0].isOperator)
    await run(page, '/setblock 4 5 4 bricks')
    await page.evaluate(() => (window.first = window.blockwild).save())
    const { workers } = seen
    await server.stop('SIGKILL')
    await page.waitForFunction(() => window.first.link.status === 'reconnecting')
    server = await serve(['--port', new URL(server.link).port], server.folder)
    await page.waitForFunction(() => window.first.link.status === 'connected')
    await run(page, '/setblock -2 4 -2 glass')
    expect([await page.evaluate(() => window.first === window.blockwild), seen.workers]).toEqual([true, workers])

    seen.offers = 0
    await page.reload()
    await loaded(page)
    expect([await blockAt(page, 4, 5, 4), await blockAt(page, -2, 4, -2)]).toEqual(['bricks', 'glass'])
    expect([seen.offers > 0, seen.errors]).toEqual([true, []])
  } finally {
    await server.stop()
  }
})

test('a page whose download breaks off while joining says so, and leaves no player behind', async ({ page }) => {
  const server = await serve()
  const hasLogged = (event) => expect.poll(() => server.lines.some((line) => line.includes(event))).toBe(true)
  try {
    await page.route('**/GameCanvas-*.js', (route) => route.abort())
    await page.goto(server.link)
    await page.getByLabel('Your name').fill('unlucky')
    await page.getByRole('button', { name: 'Join', exact: true }).click()
    await expect(page.getByText('Failed to fetch')).toBeVisible()
    await hasLogged('"left"')
  } finally {
    await server.stop()
  }
})
