import { createWorld } from '../../../dist/lib/headless.js'
import { play } from '../play.mjs'

const put = (x, y, z, block) => `/fill ${x} ${y} ${z} ${x} ${y} ${z} ${block}`
const row = (z, blocks) => blocks.map((block, i) => put(i - (blocks.length >> 1), 4, z, block))
const SPECIES = ['oak', 'birch', 'spruce', 'jungle', 'acacia', 'dark_oak']
const TULIPS = ['red', 'orange', 'white', 'pink'].map((colour) => `${colour}_tulip`)

const GARDEN = [
  ...row(-2, ['dandelion', 'poppy', 'blue_orchid', 'allium', 'azure_bluet', 'brown_mushroom', 'red_mushroom']),
  ...row(-4, [...TULIPS, 'oxeye_daisy', 'cornflower', 'lily_of_the_valley', 'short_grass', 'fern']),
  ...row(-6, ['tall_grass', ...SPECIES.map((species) => `${species}_sapling`), 'dead_bush', 'large_fern']),
  ...row(-9, ['pumpkin', 'carved_pumpkin[facing=south]', 'jack_o_lantern[facing=south]', 'melon']),
  ...SPECIES.map((species, i) => `/fill ${2 * i - 6} 5 -12 ${2 * i - 5} 6 -12 ${species}_leaves[persistent=true]`),
  '/fill -7 3 -7 -6 3 -5 water',
  '/fill -6 4 -6 -6 4 -5 lily_pad',
  '/fill -6 4 -8 -6 6 -8 sugar_cane',
  put(6, 3, -5, 'sand'),
  '/fill 6 4 -5 6 5 -5 cactus',
  '/fill 4 4 -9 6 7 -9 jungle_log',
  ...[0, 1, 2].map((age) => put(4, 5 + age, -8, `cocoa[age=${age}]`)),
  '/fill 5 5 -8 6 7 -8 vine[north=true]',
  '/tp 0 5.5 2',
]

/** Stands among the trees of a biome. */
const amid = (biome) => async (page) => {
  const seed = 'blockwild'
  const game = await createWorld({ seed })
  const [x, y, z] = (await game.command(`/locate biome ${biome}`)).split(' ', 3).map(Number)
  await game.close()
  await play(page, { seed, view: 64, look: [0.6, 0], commands: [`/tp ${x} ${y + 1} ${z}`, '/time set 4000'] })
}

export const scenes = {
  'plants-garden': (page) =>
    play(page, { terrain: 'flat', view: 64, look: [0, -0.32], commands: [...GARDEN, '/time set 4000'] }),
  'plants-forest': amid('forest'),
  'plants-jungle': amid('jungle'),
  'plants-swamp': amid('swamp'),
  'plants-savanna': amid('savanna'),
}
