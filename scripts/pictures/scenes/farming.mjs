import { play } from '../play.mjs'

const fill = (x0, z0, x1, z1, y, block) => `/fill ${x0} ${y} ${z0} ${x1} ${y} ${z1} ${block}`
const put = (x, z, block) => fill(x, z, x, z, 4, block)
const AGES = [0, 1, 2, 3, 4, 5, 6, 7]
const row = (z, crop, step = 1) => AGES.map((age) => put(age - 4, z, `${crop}[age=${Math.floor(age / step)}]`))

const FIELD = [
  fill(-6, -12, 5, -1, 3, 'farmland[moisture=7]'),
  fill(-6, -12, -5, -1, 3, 'farmland'),
  fill(-4, -9, 5, -9, 3, 'water'),
  fill(-4, 0, 5, 0, 3, 'water'),
  fill(-4, -12, 5, -10, 4, 'wheat[age=7]'),
  ...row(-1, 'beetroots', 2),
  ...row(-2, 'carrots'),
  ...row(-4, 'potatoes'),
  ...row(-6, 'melon_stem'),
  ...row(-8, 'wheat'),
  put(5, -6, 'melon'),
  put(4, -6, 'attached_melon_stem[facing=east]'),
  put(4, -4, 'pumpkin'),
  put(4, -3, 'attached_pumpkin_stem[facing=north]'),
  put(-6, -3, 'pumpkin'),
  put(-5, -3, 'attached_pumpkin_stem[facing=west]'),
  put(-6, -5, 'melon'),
  put(-6, -6, 'attached_melon_stem[facing=south]'),
]

const POND = ['/fill -7 1 -16 7 3 -2 water', fill(-4, -7, -4, -7, 4, 'lily_pad'), '/give fishing_rod']
const SMALL = { terrain: 'flat', view: 64 }

/** Casts, and waits until the bobber's data has that flag. */
const fishing = (flag) => async (page) => {
  const commands = [...POND, '/time set 4000']
  await play(page, { ...SMALL, mode: 'survival', showsHud: true, look: [0, -0.25], commands })
  await page.evaluate(() => {
    window.blockwild.player.setInput({ use: true })
    window.blockwild.player.setInput({ use: false })
  })
  const isFlagged = (flag) => window.blockwild.world.entities().some(({ data }) => data?.[flag])
  await page.waitForFunction(isFlagged, flag, { timeout: 120_000, polling: 50 })
  // A bite is over before a slow machine has taken the picture, so drawing stops soon after it starts.
  await page.evaluate(() => setTimeout(() => (window.requestAnimationFrame = () => 0), 400))
  await page.waitForTimeout(600)
}

export const scenes = {
  'farming-field': (page) =>
    play(page, { ...SMALL, look: [0, -0.5], commands: [...FIELD, '/tp 0 5.6 2.2', '/time set 4000'] }),
  'fishing-wait': fishing('inWater'),
  'fishing-bite': fishing('biting'),
}
