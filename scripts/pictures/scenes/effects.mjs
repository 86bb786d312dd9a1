import { BACKDROP, play } from '../play.mjs'

const LASTING =
  'speed slowness haste mining_fatigue strength jump_boost regeneration resistance fire_resistance water_breathing night_vision poison wither'
const CALM = ['/gamerule doMobSpawning false', '/gamerule doDaylightCycle false']
const FEW = ['speed 180 1', 'fire_resistance 480', 'poison infinite', 'night_vision 300'].map(
  (dose) => `/effect ${dose}`,
)
const CAVE = [
  '/fill -7 3 -12 7 10 3 stone',
  '/fill -6 4 -11 6 9 2 air',
  '/fill -6 3 -9 -1 3 -3 water',
  '/summon cow 2 4 -5',
]

async function enter(page, commands, options) {
  await play(page, {
    ...BACKDROP,
    mode: 'survival',
    ...options,
    commands: [...CALM, ...commands],
  })
  await page.addStyleTag({ content: '.bw-prompt, .bw-hint { display: none }' })
}

const inventory = (size) => async (page) => {
  if (size) await page.setViewportSize(size)
  await enter(page, FEW)
  await page.keyboard.press('e')
  await page.getByText('Speed II').waitFor()
}

export const scenes = {
  async 'effects-icons'(page) {
    const doses = [...LASTING.split(' '), 'invisibility'].map(
      (name, i) => `/effect ${name} ${90 + i * 40} ${+(i % 3 === 0)}`,
    )
    const herd = [
      '/summon cow -1 4 -3',
      '/summon pig 2 4 -3',
      '/effect give @e[type=!player] slowness 99 9',
      '/effect give @e[type=cow] regeneration',
    ]
    await enter(
      page,
      ['/time set 6000', '/give iron_helmet', '/give diamond_sword', ...herd, ...doses, '/effect nausea'],
      { look: [0, -0.2], settings: { cameraMotion: 0 } },
    )
    await page.evaluate(() => window.blockwild.player.swapSlots(0, 36))
    await page.evaluate(() => window.blockwild.player.selectSlot(1))
    await page.keyboard.press('F5')
    await page.evaluate(() => window.drawFrames(30))
  },
  'effects-cave': (page) => enter(page, [...CAVE, '/effect night_vision 300'], { quality: 'high', look: [0, -0.2] }),
  async 'effects-nausea'(page) {
    await enter(page, ['/time set 1000', '/fill -3 4 -6 3 7 -6 bricks', '/effect nausea 300'])
    await page.evaluate(() => window.drawFrames(30))
  },
  async 'effects-swirls'(page) {
    const herd = [
      ['cow', -1, 'regeneration'],
      ['pig', 1, 'water_breathing'],
    ].flatMap(([type, x, effect]) => [`/summon ${type} ${x} 4 -3`, `/effect give @e[type=${type}] ${effect} 300`])
    await enter(
      page,
      [
        '/time set 6000',
        '/fill -3 4 -5 3 4 1 oak_fence',
        '/fill -2 4 -4 2 4 0 air',
        ...herd,
        '/tp 0 4 0',
        '/effect give @e[type=!player] slowness 300 9',
      ],
      { look: [0, -0.25] },
    )
    await page.evaluate(() => window.drawFrames(10))
  },
  'effects-inventory': inventory(),
  'effects-phone': inventory({ width: 360, height: 640 }),
}
