import { play } from '../play.mjs'

async function meadow(page, commands, look = [0, -0.45]) {
  const world = { terrain: 'flat', mode: 'creative', view: 32 }
  await play(page, { ...world, showsHud: true, look, commands: ['/time set 3000', ...commands] })
  await page.getByText('Click to play').evaluate((prompt) => (prompt.style.display = 'none'))
}

const frames = (page, count) =>
  page.evaluate(async (count) => {
    while (count-- > 0) await new Promise(requestAnimationFrame)
  }, count)

/** Puts items in the hand and the off-hand. */
async function hold(page, item, other) {
  await page.evaluate(
    (items) =>
      items.forEach((item, hand) => window.blockwild.player.setSlot(hand * 40, item ? { item, count: 1 } : null)),
    [item, other],
  )
  await frames(page, 2)
  await page.waitForTimeout(200)
  await frames(page, 2)
}

/** Shows a picture of the page after each step, side by side. */
async function storyboard(page, steps, columns, clip) {
  const pictures = []
  for (const step of steps) {
    await step()
    pictures.push((await page.screenshot({ clip })).toString('base64'))
  }
  await page.goto('about:blank')
  await page.setViewportSize({ width: 1600, height: 200 })
  const images = pictures.map((png) => `<img style="width:100%" src="data:image/png;base64,${png}">`).join('')
  await page.setContent(`<body style="margin:0;display:grid;gap:4px;grid:auto/repeat(${columns},1fr)">${images}`)
}

/** Stops the page's clock, so that a quick motion can be seen. Gives the function that moves it on. */
async function stopClock(page) {
  await page.evaluate(() => {
    window.stoppedAt = performance.now()
    performance.now = () => window.stoppedAt
  })
  return async (ms) => {
    await page.evaluate((ms) => (window.stoppedAt += ms), ms)
    await frames(page, 2)
  }
}

const LITTER = [
  ['diamond_pickaxe', 1],
  ['cobblestone', 64],
  ['apple', 5],
  ['oak_log', 1],
  ['iron_ingot', 40],
  ['golden_helmet', 1],
  ['torch', 20],
  ['blue_stained_glass', 3],
  ['oak_stairs', 1],
  ['iron_sword', 1],
  ['oak_sapling', 2],
  ['grass_block', 20],
]

export const scenes = {
  async 'items-dropped'(page) {
    await meadow(page, ['/fill 1 2 -4 3 3 -2 water', '/fill -2 4 -5 2 5 -5 stone_bricks'])
    await page.evaluate(async (litter) => {
      const { player, command } = window.blockwild
      for (const [i, [item, count]] of litter.entries()) {
        player.setLook(0.9 - i * 0.16, i % 2 ? -0.55 : -0.15)
        await new Promise((resolve) => setTimeout(resolve, 150))
        player.setSlot(0, { item, count })
        player.drop({ all: true })
      }
      await command('/tp 0.5 4 1')
      player.setLook(0, -0.45)
    }, LITTER)
    await page.waitForTimeout(2000)
  },

  async 'items-orbs'(page) {
    await page.setViewportSize({ width: 800, height: 450 })
    await meadow(page, ['/time set 12800', '/gamemode survival', '/give diamond 9', '/xp add 14 levels'])
    await page.evaluate(async () => {
      const game = window.blockwild
      await game.command('/kill')
      await game.command('/gamemode spectator')
      await game.player.respawn()
      await game.command('/tp 0.5 4 3.5')
      game.player.setLook(0, -0.45)
    })
    await page.waitForTimeout(1500)
  },

  async 'items-hands'(page) {
    await page.setViewportSize({ width: 640, height: 360 })
    await meadow(page, [], [0, 0])
    const holding =
      (...items) =>
      () =>
        hold(page, ...items)
    const eat = async () => {
      await hold(page, 'bread')
      await page.evaluate(() => window.blockwild.player.setInput({ use: true }))
      await frames(page, 3)
    }
    await storyboard(
      page,
      [
        holding(),
        holding('iron_pickaxe', 'torch'),
        holding('diamond_sword', 'bricks'),
        holding('golden_axe', 'stone_shovel'),
        holding('grass_block', 'apple'),
        holding('shears', 'stick'),
        holding('wooden_hoe'),
        holding('fishing_rod'),
        eat,
      ],
      3,
    )
  },

  async 'items-swing'(page) {
    await page.setViewportSize({ width: 640, height: 360 })
    await meadow(page, [], [0, 0])
    const pass = await stopClock(page)
    const swing = (item) => [
      async () => {
        await hold(page, item)
        await pass(400)
        await page.evaluate(() => [true, false].forEach((dig) => window.blockwild.player.setInput({ dig })))
        await pass(60)
        await pass(20)
      },
      ...[50, 60, 70].map((ms) => () => pass(ms)),
    ]
    await storyboard(page, [null, 'iron_pickaxe', 'bricks'].flatMap(swing), 4)
  },

  async 'items-cracks'(page) {
    await page.setViewportSize({ width: 640, height: 360 })
    await meadow(page, ['/gamemode survival', '/setblock 1 4 -1 end_stone'])
    await page.evaluate(() => window.blockwild.player.lookAt(1.3, 4.8, -0.3))
    const start = await page.evaluate(
      () => (window.blockwild.player.setInput({ dig: true }), window.blockwild.world.time),
    )
    const after = (ticks) => () => page.waitForFunction((time) => window.blockwild.world.time >= time, start + ticks)
    await storyboard(page, [1, 45, 90, 135, 180, 225].map(after), 6, { x: 190, y: 50, width: 260, height: 280 })
  },
}
