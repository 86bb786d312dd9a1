import { createWorld } from '../../../dist/lib/headless.js'
import { play } from '../play.mjs'

const SEED = 'blockwild'
const CLEARANCE = 12

/** Looks at the place where `/locate` finds a biome, from `back` blocks away and at least `up` blocks higher. */
const overlook =
  (biome, { yaw = 0.6, pitch = -0.3, back = 24, up = 22 } = {}) =>
  async (page) => {
    const game = await createWorld({ seed: SEED, mode: 'spectator' })
    const place = (await game.command(`/locate biome ${biome}`)).split(' ', 3).map(Number)
    const [x, z] = [place[0] + back * Math.sin(yaw), place[2] + back * Math.cos(yaw)].map(Math.round)
    await game.command(`/tp ${x} 250 ${z}`)
    await game.whenLoaded()
    let top = 255
    while (game.world.getBlock(x, top, z) === 'air') top--
    await game.close()
    const y = Math.max(place[1] + up, top + CLEARANCE)
    await play(page, { seed: SEED, look: [yaw, pitch], commands: [`/tp ${x} ${y} ${z}`, '/time set 3000'] })
  }

export const scenes = {
  'biome-ocean': overlook('ocean', { yaw: 1.2, back: -10, up: 14 }),
  'biome-deep_ocean': overlook('deep_ocean', { up: 14 }),
  'biome-beach': overlook('beach', { yaw: 3.4, up: 14 }),
  'biome-river': overlook('river', { yaw: -1.6 }),
  'biome-plains': overlook('plains', { yaw: -1.6, pitch: -0.1, up: 14 }),
  'biome-forest': overlook('forest', { up: 28 }),
  'biome-birch_forest': overlook('birch_forest', { up: 28 }),
  'biome-taiga': overlook('taiga', { yaw: -2.2, up: 28 }),
  'biome-tundra': overlook('tundra', { yaw: -0.9, pitch: -0.1 }),
  'biome-desert': overlook('desert', { yaw: -1.9, up: 16 }),
  'biome-savanna': overlook('savanna', { yaw: -0.6, up: 18 }),
  'biome-badlands': overlook('badlands', { yaw: -0.9, pitch: -0.12, back: 70, up: -10 }),
  'biome-jungle': overlook('jungle', { yaw: -0.8, up: 36 }),
  'biome-swamp': overlook('swamp', { up: 16 }),
  'biome-mountains': overlook('mountains', { yaw: -2.4, pitch: 0, back: 90, up: -20 }),
  'scene-mountain-lake': (page) =>
    play(page, { seed: 'blockwild 1291', look: [0, 0.04], commands: ['/tp -322 96 184', '/time set 3000'] }),
}
