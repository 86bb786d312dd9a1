import { SEA_LEVEL } from '../../world/coords'
import { fractalNoise } from '../../world/generation/noise'
import { hashText, randomAt } from '../../world/generation/random'
import type { TerrainContext } from '../../world/generation/terrain'
import { clamp, smoothstep } from '../../world/math'
import { nearestZone, snowLine } from './climate'
import { BAND, createCovers, type Cover } from './covers'
import { BASIN_REACH } from './lakes'
import type { Site } from './land'
import { placeCache } from './placeCache'
import { createStrata } from './strata'
import { biomeOf, createSurveyor } from './survey'
import { tintsOf } from './tints'

/** A site with all that is needed to draw it. */
export interface Pillar extends Site {
  cover: Cover
  /** The height that the ground would have without ledges. */
  level: number
  /** How far above and below `level` firm and soft strata move the surface. On a cliff, this makes overhangs. */
  ledges: number
  tilt: number
}

const SEA_SURFACE = SEA_LEVEL - 1
/** This near to a lake, no ground is lower than its water. It is more than the distance can change in one block. */
const BANK_WIDTH = 4
const FREEZING = -0.5

export type Landscape = ReturnType<typeof createLand>

/** The bare land of a world, block by block. */
export function createLand(context: TerrainContext) {
  const { surveyAt, slopeAt, lakeLevelAt } = createSurveyor(context.seed)
  const strata = createStrata(context)
  const coverFor = createCovers(context)
  const roughness = fractalNoise(context.seed, 'roughness', 13)
  const patches = fractalNoise(context.seed, 'patches', 38)
  const ditherSeed = hashText('dither', context.seed)

  const isSolid = (y: number, level: number, ledges: number, tilt: number) =>
    y <= level + ledges * strata.firmness(y, tilt)

  const siteAt = placeCache(7, (x, z): Pillar => {
    const survey = surveyAt(x, z)
    const slope = slopeAt(x, z)
    const rough = roughness(x, z)
    const dither = 2 * randomAt(ditherSeed, x, 0, z) - 1
    const biome = biomeOf(survey)
    const groundBiome = biomeOf(survey, dither)

    // Roughness fades towards the water line, which keeps shores clean and rivers open.
    const clearance = Math.min(Math.abs(survey.height - SEA_SURFACE), Math.abs(survey.lake))
    let level = survey.height + rough * Math.min(0.12 + 0.75 * slope, 2.5, clearance / 2)
    let surface = SEA_SURFACE
    if (survey.lake < 0) level = Math.min(level, (surface = lakeLevelAt(x, z)) - 1)
    else if (survey.lake < BANK_WIDTH) level = Math.max(level, lakeLevelAt(x, z))

    // Ledges stay clear of all water, which would run into the hollows under them.
    const steepness = clamp(4.5 * (slope - 1.25), 0, 11) * smoothstep(BANK_WIDTH, BASIN_REACH, survey.lake)
    const ledges = clamp(level - SEA_LEVEL, 0, steepness)
    const tilt = ledges > 0 || groundBiome === 'badlands' ? strata.tiltAt(x, z) : 0
    let height = Math.floor(level + ledges)
    while (!isSolid(height, level, ledges, tilt)) height--

    const patch = 0.8 * patches(x, z) + 0.16 * rough + 0.1 * dither
    const temperature = survey.temperature + 0.012 * patch
    const isCold =
      temperature < FREEZING ||
      height + 5 * patch > snowLine(survey.temperature) ||
      (temperature < -0.2 && nearestZone(temperature, survey.humidity).biome === 'tundra')
    const depth = Math.max(0, surface - height)
    const loose = coverFor({ survey, biome: groundBiome, height, depth, slope, isCold, patch })
    const cover = ledges > 0 ? (loose.firm ?? loose) : loose
    const ground = cover.top === BAND ? strata.terracotta(height, tilt) : cover.top
    return { biome, height, ground, waterLevel: depth > 0 ? surface : -1, isCold, cover, level, ledges, tilt }
  })

  return {
    siteAt,
    strata,
    /** Whether there is rock or soil at a height that is no greater than the pillar's own. */
    isSolid: ({ level, ledges, tilt }: Pillar, y: number) => isSolid(y, level, ledges, tilt),
    surveyAt,
    slopeAt,
    biomeAt: (x: number, z: number) => biomeOf(surveyAt(Math.floor(x), Math.floor(z))),
    tintsAt: (x: number, z: number) => tintsOf(surveyAt(x, z)),
  }
}
