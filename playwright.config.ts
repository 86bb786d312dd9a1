import { defineConfig } from '@playwright/test'
import { launchOptions } from './scripts/chromium.mjs'

// Each server takes any free port, and Playwright passes the address that it prints to the tests.
const address = (variable: string) => ({ stdout: new RegExp(`(?<${variable}>http://127\\.0\\.0\\.1:\\d+/)`) })
const env = { NO_COLOR: '1', NODE_NO_WARNINGS: '1' }

/** The optional effects and the finer points of the picture, which are slow to draw in software. */
const GRAPHICS = /\/(entities|horizon|items|layers|picture|player|rays|shadows|sky|surfaces|tiles|weather)\.spec\.ts$/

export default defineConfig({
  testDir: 'e2e',
  projects: [
    { name: 'game', testIgnore: GRAPHICS },
    { name: 'graphics', testMatch: GRAPHICS },
  ],
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
  forbidOnly: true,
  use: { baseURL: process.env.SITE_URL, viewport: { width: 640, height: 360 }, launchOptions, serviceWorkers: 'block' },
  webServer: [
    { command: 'vite preview --host 127.0.0.1 --port 0', env, wait: address('site_url') },
    // An embedding app. It runs React's development build, since only that has StrictMode's checks.
    { command: 'vite e2e/host --host 127.0.0.1 --port 0', env, wait: address('host_url') },
  ],
})
