import { play } from '../play.mjs'

const GROUNDS = [
  ['grass_block', 'dirt', 'sand', 'gravel', 'snow_block'],
  ['podzol', 'coarse_dirt', 'red_sand', 'clay', 'packed_ice'],
  ['moss_block', 'mud', 'ice', 'blue_ice', 'grass_block'],
]
const FIELDS = [
  ...GROUNDS.flatMap((row, j) =>
    row.map((block, i) => `/fill ${i * 6 - 15} 3 ${-6 - j * 6} ${i * 6 - 10} ${3 + j} ${-1 - j * 6} ${block}`),
  ),
  '/fill 9 6 -18 14 6 -13 snow',
  ...[2, 3, 4, 5, 6, 7].map((layers) => `/fill ${layers + 7} 6 -18 ${layers + 7} 6 -17 snow[layers=${layers}]`),
  '/tp 0 11 5',
]

/** Pours sand and gravel past a standing pillar and a torch, for as long as the page is open. */
const pouring = (time, x) => async (page) => {
  const commands = [
    `/tp ${x + 2} 5 3`,
    `/time set ${time}`,
    `/fill ${x - 3} 4 -4 ${x - 3} 7 -4 sand`,
    `/fill ${x - 1} 4 -4 ${x + 4} 4 -4 torch`,
  ]
  await play(page, { terrain: 'flat', view: 48, look: [0.2, 0.1], commands })
  await page.evaluate((x) => {
    const pour = (block, i) => window.blockwild.world.setBlock(x - 1 + i * 2, 11 + i, -4, block)
    setInterval(() => ['sand', 'gravel', 'red_sand'].forEach(pour), 350)
  }, x)
  await page.waitForTimeout(2000)
}

export const scenes = {
  'scene-soils': (page) =>
    play(page, { terrain: 'flat', view: 64, look: [0, -0.6], commands: ['/time set 4000', ...FIELDS] }),
  'scene-falling': pouring(4000, 1_000_000),
  'scene-falling-night': pouring('midnight', 0),
}
