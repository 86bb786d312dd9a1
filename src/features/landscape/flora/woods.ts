import { hasTag } from '../../../world/blocks/definition'
import { SECTION_SIZE, WORLD_HEIGHT } from '../../../world/coords'
import { fractalNoise } from '../../../world/generation/noise'
import { hashPlace, hashText, Random, randomAt } from '../../../world/generation/random'
import type { TerrainContext } from '../../../world/generation/terrain'
import { smoothstep } from '../../../world/math'
import { SHAPE_REACH } from '../../trees/shapes/Shape'
import type { IsCarved } from '../land'
import type { Fixture } from './fixtures'
import type { Garden } from './Garden'
import { rankOf, Stamp } from './Stamp'
import { FIXTURES, STANDS, type FixtureName, type Mix } from './stands'

/** The land is divided into square plots, each with at most one fixture. */
const PLOT = 5
/** How many different shapes of each fixture a world has. */
const VARIANTS = 16
/** No shape is taller. */
const HEADROOM = 32
const GROVE_FROM = 0.35

function choose(mix: Mix, percent: number) {
  for (const name in mix) if ((percent -= mix[name as FixtureName]!) < 0) return name as FixtureName
}

/**
 * Draws trees, boulders and fallen logs. Every column that one reaches decides on it alike, from the bare land alone.
 */
export function createWoods(context: TerrainContext, garden: Garden, isCarved: IsCarved) {
  const { states } = context.content.blocks
  const seed = hashText('woods', context.seed)
  const groves = fractalNoise(seed, 'groves', 170, 2)
  const clearings = fractalNoise(seed, 'clearings', 70)
  const ranks = Uint8Array.from(states, rankOf)
  const stamps: Partial<Record<FixtureName, Stamp[]>> = {}
  const dirt = context.state('dirt')

  const stampOf = (name: FixtureName, variant: number) =>
    ((stamps[name] ??= [])[variant] ??= new Stamp(
      FIXTURES[name].design(new Random(hashText(`${name} ${variant}`, seed))),
      context,
      ranks,
    ))

  function fixtureAt(x: number, z: number) {
    const stand = STANDS[garden.land.siteAt(x, z).biome]
    if (!stand || randomAt(seed, x, 1, z) < smoothstep(0.45, 0.65, clearings(x, z))) return undefined
    return choose((groves(x, z) > GROVE_FROM && stand.grove) || stand.usual, randomAt(seed, x, 2, z) * 100)
  }

  /** The y at which a fixture stands, if the ground will have it. */
  function footing({ unevenness, wades, needsSoil }: Fixture, { feet }: Stamp, x: number, z: number) {
    let [lowest, highest] = [Infinity, 0]
    for (const foot of feet) {
      const { height, ground, waterLevel } = garden.land.siteAt(x + foot.x, z + foot.z)
      if (waterLevel > height + wades || (needsSoil && !hasTag(states[ground], 'soil'))) return undefined
      lowest = Math.min(lowest, height)
      highest = Math.max(highest, height)
    }
    if (highest - lowest > unevenness || lowest + HEADROOM >= WORLD_HEIGHT) return undefined
    return feet.some((foot) => isCarved(x + foot.x, lowest, z + foot.z)) ? undefined : lowest + 1
  }

  return () => {
    const { column } = garden
    const gapTo = (first: number, at: number) => Math.max(first - at, at - (first + SECTION_SIZE - 1))
    const plotOf = (coordinate: number) => Math.floor(coordinate / PLOT)
    const finishers: (() => void)[] = []
    for (let pz = plotOf(column.z - SHAPE_REACH); pz * PLOT < column.z + SECTION_SIZE + SHAPE_REACH; pz++)
      for (let px = plotOf(column.x - SHAPE_REACH); px * PLOT < column.x + SECTION_SIZE + SHAPE_REACH; px++) {
        const hash = hashPlace(seed, px, 0, pz)
        // The last row of each plot stays empty, so that no two thin trunks touch.
        const x = px * PLOT + (hash & 3)
        const z = pz * PLOT + ((hash >> 2) & 3)
        const gap = Math.max(gapTo(column.x, x), gapTo(column.z, z))
        const name = gap <= SHAPE_REACH && fixtureAt(x, z)
        if (!name) continue
        const stamp = stampOf(name, (hash >>> 4) % VARIANTS)
        const y = gap <= stamp.reach && footing(FIXTURES[name], stamp, x, z)
        if (!y) continue
        finishers.push(stamp.draw(garden, { x, y, z }))
        for (const foot of stamp.feet)
          if (states[garden.getState(x + foot.x, y - 1, z + foot.z)].block.name === 'grass_block')
            column.set(x + foot.x, y - 1, z + foot.z, dirt)
      }
    for (const finish of finishers) finish()
  }
}
