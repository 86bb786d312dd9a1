import { createWorld } from '../../../dist/lib/headless.js'
import { play } from '../play.mjs'

const SEED = 'blockwild'

/** Looks at the place where `/locate` finds a biome, from `back` blocks away and `up` blocks higher. */
const view =
  (biome, { yaw = 0.6, pitch = -0.28, back = 20, up = 26, time = 3000 } = {}) =>
  async (page) => {
    const game = await createWorld({ seed: SEED })
    const [x, y, z] = (await game.command(`/locate biome ${biome}`)).split(' ', 3).map(Number)
    await game.close()
    const eye = [x + back * Math.sin(yaw), y + up, z + back * Math.cos(yaw)].map(Math.round)
    await play(page, { seed: SEED, look: [yaw, pitch], commands: [`/tp ${eye.join(' ')}`, `/time set ${time}`] })
  }

export const scenes = {
  'biome-ocean': view('ocean'),
  'biome-deep_ocean': view('deep_ocean'),
  'biome-beach': view('beach'),
  'biome-river': view('river'),
  'biome-plains': view('plains'),
  'biome-forest': view('forest'),
  'biome-birch_forest': view('birch_forest'),
  'biome-taiga': view('taiga'),
  'biome-tundra': view('tundra'),
  'biome-desert': view('desert'),
  'biome-savanna': view('savanna'),
  'biome-badlands': view('badlands'),
  'biome-jungle': view('jungle'),
  'biome-swamp': view('swamp'),
  'biome-mountains': view('mountains'),
}
