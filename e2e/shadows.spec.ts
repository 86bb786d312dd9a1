import { Box3, PerspectiveCamera, Ray, Vector3 } from 'three'
import { colourAt, expect, loaded, lookAt, openWorld, pixelsOf, run, test } from './game'

/** Each of these must draw the same shadows. */
const RENDERERS = [{ shadows: 'near' }, { renderer: 'rays', renderScale: 0.6 }]

const [WIDTH, HEIGHT] = [640, 360]
const EYE_HEIGHT = 1.62
/** Far from the origin, where floats are coarse. Other places are relative to this one, which is on the ground. */
const FOOT = new Vector3(-900_000, 4, 900_000)
const PILLAR = new Box3(new Vector3(0, 0, 0), new Vector3(2, 6, 2))

const at = (x, y, z) => [FOOT.x + x, FOOT.y + y, FOOT.z + z].map((value) => value.toFixed(2)).join(' ')
const cell = (x, y, z) => `${FOOT.x + x} ${FOOT.y + y} ${FOOT.z + z}`
const range = (from, to, step) => Array.from({ length: Math.round((to - from) / step) + 1 }, (_, i) => from + i * step)
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length

/** The sun rises in the east at 0, and its path leans to the south. */
function sunAt(time) {
  const angle = (time / 24_000) * 2 * Math.PI
  return new Vector3(Math.cos(angle), Math.sin(angle), 0.35 * Math.sin(angle)).normalize()
}

const meetsPillar = (place, direction, margin) =>
  new Ray(place, direction).intersectsBox(PILLAR.clone().expandByScalar(margin))

/** Takes a picture from a place. Gives the brightness of the ground at x, z, or undefined if that is not in it. */
async function view(page, eye, yaw, pitch) {
  await page.evaluate((look) => window.blockwild.player.setLook(...look), [yaw, pitch])
  await run(page, `/tp ${at(eye.x, eye.y - EYE_HEIGHT, eye.z)}`)
  const pixels = await pixelsOf(page)
  const camera = new PerspectiveCamera(70, WIDTH / HEIGHT)
  camera.position.copy(eye)
  camera.rotation.set(pitch, yaw, 0, 'YXZ')
  camera.updateMatrixWorld()
  return (x, z) => {
    const place = new Vector3(x, 0, z)
    if (meetsPillar(eye, place.clone().sub(eye).normalize(), 0.2)) return
    place.project(camera)
    if (Math.max(Math.abs(place.x), Math.abs(place.y), place.z) >= 1) return
    return mean(pixels[Math.floor(((1 - place.y) / 2) * HEIGHT) * WIDTH + Math.floor(((1 + place.x) / 2) * WIDTH)])
  }
}

/** Checks the ground all round the pillar, but for its dark foot and a rim of the shadow. */
function expectShadow(brightnessAt, time) {
  const [shaded, lit] = [[], []]
  for (const x of range(-11, 13, 0.25))
    for (const z of range(-5, 5, 0.25)) {
      const place = new Vector3(x, 0, z)
      const brightness = brightnessAt(x, z)
      if (brightness === undefined || PILLAR.distanceToPoint(place) < 1.2) continue
      if (meetsPillar(place, sunAt(time), -0.2)) shaded.push(brightness)
      else if (!meetsPillar(place, sunAt(time), 0.2)) lit.push(brightness)
    }
  expect(shaded.length).toBeGreaterThan(30)
  expect(lit.length).toBeGreaterThan(300)
  expect(Math.max(...shaded)).toBeLessThan(Math.min(...lit) - 15)
}

/** Where the middle of the shadow crosses a line from north to south. */
function middleOfShadow(brightnessAt, x) {
  const line = range(-3, 2, 0.01).map((z) => ({ z, brightness: brightnessAt(x, z) }))
  const values = line.map(({ brightness }) => brightness)
  const half = (Math.min(...values) + Math.max(...values)) / 2
  return mean(line.filter(({ brightness }) => brightness < half).map(({ z }) => z))
}

for (const settings of RENDERERS)
  test(`a pillar's shadow lies where the sun says, wherever the camera is, with ${JSON.stringify(settings)}`, async ({
    page,
  }) => {
    await openWorld(page, { mode: 'spectator', settings })
    await page.keyboard.press('F1')
    await run(page, '/gamerule doDaylightCycle false', `/tp ${at(0, 12, 0)}`)
    await run(
      page,
      `/fill ${cell(-13, -1, -7)} ${cell(15, -1, 7)} light_gray_concrete`,
      `/fill ${cell(0, 0, 0)} ${cell(1, 5, 1)} stone`,
    )

    let above
    for (const time of [9000, 2400]) {
      await run(page, `/time set ${time}`)
      above = await view(page, new Vector3(1, 13, 1), 0, -1.5)
      expectShadow(above, time)
    }

    // With the pillar behind the camera.
    const beside = await view(page, new Vector3(-0.83, 4.37, -0.41), 1.45, -0.85)
    expectShadow(beside, 2400)
    expect(Math.abs(middleOfShadow(beside, -4) - middleOfShadow(above, -4))).toBeLessThan(0.06)
  })

test('a closed room is dark until a torch is held or the brightness is raised', async ({ page }) => {
  await openWorld(page, { view: 32, settings: { heldLight: true } })
  await page.keyboard.press('F1')
  await run(page, '/time set noon', '/fill -3 3 -4 3 8 3 white_concrete', '/fill -2 4 -3 2 7 2 air')
  const wall = () => colourAt(page)
  const hold = (item) => page.evaluate((item) => window.blockwild.player.setSlot(0, item && { item, count: 1 }), item)
  const expectRed = (from, to) =>
    expect(async () => {
      const [red] = await wall()
      expect(red).toBeGreaterThanOrEqual(from)
      expect(red).toBeLessThan(to)
    }).toPass({ timeout: 30_000 })
  await expectRed(0, 20)

  await run(page, '/fill 0 4 0 0 4 0 torch')
  const placed = await wall()
  await run(page, '/fill 0 4 0 0 4 0 air')
  await hold('torch')
  await expectRed(placed[0] - 10, placed[0] + 45)
  const [red, , blue] = await wall()
  expect(red).toBeGreaterThan(blue + 30)

  await hold('soul_torch')
  await expect.poll(async () => wall().then(([red, , blue]) => blue - red)).toBeGreaterThan(20)

  await hold(null)
  await expectRed(0, 20)
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: 'Settings' }).click()
  await page.getByRole('slider', { name: 'Brightness' }).fill('1')
  await page.getByRole('button', { name: 'Done' }).click()
  await page.getByRole('button', { name: 'Back to game' }).click()
  await expectRed(35, 80)
})

test("a host's mesh casts a shadow, which comes and goes with the setting and the slot", async ({ page }) => {
  await page.goto(process.env.HOST_URL)
  await page.waitForFunction(() => window.host)
  const show = (props) => page.evaluate((props) => window.host.show({ view: 32, mode: 'spectator', ...props }), props)
  await show({})
  await loaded(page)
  await run(page, '/gamerule doDaylightCycle false', '/time set noon')
  await lookAt(page, 0.5, 4, -3.56)
  await run(page)
  // Just beside the crosshair. The host's field lies above the game.
  const green = async () => (await colourAt(page, 336, 196))[1]
  const lit = await green()

  await show({ settings: { shadows: 'near' } })
  await expect.poll(green).toBeLessThan(lit - 25)
  await show({ settings: { shadows: 'near' }, components: { Shadows: null } })
  await expect.poll(green).toBeGreaterThan(lit - 5)
})

test('a world that opens with effects compiles no shader without them', async ({ page }) => {
  await page.addInitScript(() => {
    const { shaderSource } = WebGL2RenderingContext.prototype
    window.sources = []
    WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
      window.sources.push(source)
      shaderSource.call(this, shader, source)
    }
  })
  await openWorld(page, { view: 32, settings: { quality: 'medium' } })
  const terrain = await page.evaluate(() => window.sources.filter((source) => source.includes('#define OPAQUE_PASS')))
  expect(terrain.length).toBeGreaterThan(0)
  for (const macro of ['SHADOWS', 'HDR', 'HELD_LIGHT', 'HORIZON', 'CLOUD_SHADOWS'])
    expect(terrain.filter((source) => !source.includes(`#define ${macro} `)).length, macro).toBe(0)
})
