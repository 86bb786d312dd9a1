import { play } from '../play.mjs'

const SPRINGS = [
  '/fill -10 4 -12 10 8 -10 stone',
  '/fill -7 4 -9 -3 5 -8 stone',
  '/fill -10 3 -3 -4 3 1 water',
  '/fill -5 8 -10 -5 8 -10 water',
  '/fill 7 6 -10 7 6 -10 lava',
  '/fill 5 3 -5 14 3 1 lava',
  '/fill 2 3 -3 2 3 -3 netherrack',
  '/fill 2 4 -3 2 4 -3 fire',
  '/tp 0 7 3',
]

/** Lets the springs run before it lights some planks, which would not last that long. */
async function springs(page, time, quality) {
  await play(page, {
    terrain: 'flat',
    view: 48,
    quality,
    look: [0, -0.42],
    commands: [...SPRINGS, `/time set ${time}`],
  })
  await page.waitForFunction(() => window.blockwild.world.getBlock(7, 4, -7) !== 'air')
  await page.evaluate(async () => {
    await window.blockwild.command('/fill 2 7 -9 3 7 -9 oak_planks')
    await window.blockwild.command('/fill 2 7 -8 3 7 -8 fire')
    await window.blockwild.whenLoaded()
  })
}

/** A beach that shelves into deep water. */
const BAY = [
  '/fill -60 4 -90 60 20 12 sand',
  ...[0, 3, 6, 9, 11, 13, 15, 17, 19, 21, 23].map(
    (out, depth) => `/fill ${-59 + out} ${20 - depth} -89 ${30 - out} ${20 - depth} ${-out} water`,
  ),
  '/fill 4 20 -3 30 20 0 sand',
  '/fill 9 20 -7 30 20 0 sand',
  '/tp -26 25 -16',
]

export const scenes = {
  'fluids-springs': (page) => springs(page, 4000, 'medium'),
  'fluids-springs-night': (page) => springs(page, 'midnight', 'high'),
  'fluids-bay': (page) =>
    play(page, { terrain: 'flat', view: 96, look: [-1.7, -0.15], commands: [...BAY, '/time set 800'] }),
  'fluids-in-lava': (page) =>
    play(page, { terrain: 'flat', view: 32, commands: ['/fill -2 1 -1 2 3 2 lava', '/tp 0 1 0'] }),
}
