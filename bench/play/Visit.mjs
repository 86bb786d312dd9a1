import { join } from 'node:path'
import { dropDraws } from '../browser/dropDraws.mjs'

const VIEWPORT = { width: 1280, height: 720 }
/** The page is composed in software too, so it has few pixels, and the canvas fewer. Its layout has the full size. */
const SCALE = 0.25
const SETTINGS = { renderScale: 0.25, autoScale: false }

/** One page in a world, with what a player can do there. */
export class Visit {
  /** Enters a new world with nothing cached, and waits until its whole view is drawn. */
  static async open(browser, host, settings) {
    const page = await browser.newPage({ viewport: VIEWPORT, deviceScaleFactor: SCALE, serviceWorkers: 'block' })
    page.setDefaultTimeout(240_000)
    page.on('pageerror', (error) => console.error(error))
    await page.addInitScript(dropDraws)
    await page.addInitScript({ path: join(import.meta.dirname, 'probe.js') })
    await page.addInitScript((saved) => localStorage.setItem('blockwild/settings', JSON.stringify(saved)), {
      ...SETTINGS,
      ...settings,
    })
    await host.enter(page)
    await page.waitForFunction(() => globalThis.blockwild)
    const visit = new Visit(page)
    await visit.run()
    return visit
  }

  constructor(page) {
    this.page = page
  }

  run(...commands) {
    return this.page.evaluate((commands) => globalThis.probe.run(commands), commands)
  }

  /** Calls a method of the handle's player. */
  player(method, ...values) {
    return this.page.evaluate(([method, values]) => globalThis.blockwild.player[method](...values), [method, values])
  }

  position() {
    return this.page.evaluate(() => globalThis.blockwild.player.position)
  }

  passFrames(count) {
    return this.page.evaluate((count) => globalThis.probe.passFrames(count), count)
  }

  until(expression) {
    return this.page.evaluate(`probe.until(() => ${expression}).then(() => {})`)
  }

  /** The release follows at once, or a slow machine would hold the button until it repeats. */
  click(button = 'left') {
    return Promise.all([this.page.mouse.down({ button }), this.page.mouse.up({ button })])
  }

  /** Presses the button or choice with that text. */
  async press(text) {
    const { x, y } = await this.page.evaluate(async (text) => {
      const controls = () => [...document.querySelectorAll('[role=dialog] :is(button, label)')]
      const control = await globalThis.probe.until(() => controls().find((each) => each.textContent === text))
      const { left, top, width, height } = control.getBoundingClientRect()
      return { x: left + width / 2, y: top + height / 2 }
    }, text)
    await this.page.mouse.click(x, y)
  }

  async takeControl() {
    await this.page.mouse.click(VIEWPORT.width / 2, VIEWPORT.height / 4)
    await this.until('document.pointerLockElement')
  }

  /** Digs or places with the mouse, and gives the frames until that is drawn. */
  async framesOfClick(button) {
    const event = button === 'left' ? 'dug' : 'placed'
    await this.page.evaluate((event) => void (globalThis.clicked = globalThis.probe.framesOfClick(event)), event)
    await this.click(button)
    return this.page.evaluate(() => globalThis.clicked)
  }
}
