import { play } from '../play.mjs'

const WOODS = ['oak', 'birch', 'spruce', 'jungle', 'acacia', 'dark_oak']

const set = (x, y, z, block) => `/fill ${x} ${y} ${z} ${x} ${y} ${z} ${block}`

/** A porch of each wood, side by side. */
const PORCHES = WOODS.flatMap((wood, i) => {
  const x = i * 3 - 9
  return [
    `/fill ${x} 4 -6 ${x + 2} 6 -6 ${wood}_planks`,
    `/fill ${x} 4 -6 ${x} 6 -6 ${wood}_log`,
    `/fill ${x + 1} 4 -6 ${x + 1} 5 -6 air`,
    set(x + 1, 4, -6, `${wood}_door[hinge=${i < 3 ? 'left' : 'right'}]`),
    set(x + 2, 5, -5, `${wood}_trapdoor[facing=south,open=true]`),
    set(x + 2, 4, -5, `stripped_${wood}_log[axis=x]`),
    `/fill ${x} 7 -6 ${x + 2} 7 -6 ${wood}_stairs`,
    `/fill ${x} 4 -3 ${x + 2} 4 -3 ${wood}_fence`,
    set(x + 1, 4, -3, `${wood}_fence_gate[open=${i % 2 === 1}]`),
  ]
})

const COURTYARD = [
  '/fill -6 3 -7 6 3 1 stone',
  '/fill -6 4 -7 6 8 -7 stone_bricks',
  '/fill -6 8 -6 6 8 -5 spruce_slab',
  '/fill -5 4 -6 -4 6 -6 bookshelf',
  set(-5, 7, -6, 'cobweb'),
  '/fill -3 4 -6 -3 7 -6 ladder[facing=south]',
  set(-2, 6, -6, 'wall_torch[facing=south]'),
  '/fill -1 4 -7 0 5 -7 air',
  set(-1, 4, -7, 'iron_door'),
  set(0, 4, -7, 'iron_door[hinge=right]'),
  '/fill 2 5 -7 4 6 -7 iron_bars',
  set(1, 7, -5, 'chain'),
  set(1, 6, -5, 'lantern[hanging=true]'),
  set(4, 7, -5, 'soul_lantern[hanging=true]'),
  '/fill -5 4 -3 -1 4 -3 cobblestone_wall',
  '/fill -5 4 -2 -5 4 -1 cobblestone_wall',
  set(-3, 4, -3, 'spruce_fence_gate'),
  set(-1, 5, -3, 'lantern'),
  set(-5, 5, -3, 'torch'),
  '/fill 2 4 -2 4 4 -2 stone_brick_stairs',
  '/fill 1 4 -4 1 4 -2 stone_brick_stairs[facing=east]',
  '/fill 2 4 -4 4 4 -3 stone_bricks',
  '/fill 2 5 -4 4 5 -4 blue_stained_glass_pane',
  set(4, 5, -3, 'glass_pane'),
  set(2, 5, -3, 'red_carpet'),
  set(0, 4, -1, 'iron_trapdoor'),
  set(-2, 4, -1, 'soul_torch'),
  '/fill -4 4 -1 -3 4 -1 chain[axis=x]',
]

const CLOSE_UP = [
  set(-1, 4, -2, 'birch_stairs'),
  set(-3, 4, -2, 'cobweb'),
  set(-3, 4, -1, 'birch_door[open=true]'),
  '/fill -1 4 -4 1 4 -4 iron_bars',
  set(0, 4, -2, 'lantern'),
  ...['oak_fence', 'oak_fence_gate', 'stone_brick_wall', 'spruce_door', 'chain', 'lantern'].map(
    (item) => `/give ${item}`,
  ),
]

const scene = (commands, look, time, more) => (page) =>
  play(page, { terrain: 'flat', view: 32, look, commands: [...commands, `/time set ${time}`], ...more })

export const scenes = {
  'scene-shapes-woods': scene([...PORCHES, '/tp 0.0 5 2'], [0, -0.12], 4000),
  'scene-shapes-courtyard': scene([...COURTYARD, '/tp 0.0 5 1'], [0.05, -0.2], 4000),
  'scene-shapes-night': scene([...COURTYARD, '/tp -3 4.5 -1'], [-0.45, -0.05], 'midnight'),
  'scene-shapes-outline': scene(CLOSE_UP, [0.5, -0.45], 4000, { mode: 'creative', showsHud: true }),
}
