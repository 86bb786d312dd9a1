import type { Biome } from './land'

/** Both run from about -1 to 1. */
export interface Climate {
  temperature: number
  humidity: number
}

/** The biomes that climate decides. Each claims the climates that are nearest to one of its own. */
const ZONES = [
  { biome: 'tundra', temperature: -0.6, humidity: -0.14 },
  { biome: 'taiga', temperature: -0.4, humidity: 0.2 },
  { biome: 'plains', temperature: -0.06, humidity: -0.24 },
  { biome: 'birch_forest', temperature: -0.16, humidity: 0.08 },
  { biome: 'forest', temperature: 0.06, humidity: 0.12 },
  { biome: 'swamp', temperature: 0.04, humidity: 0.56 },
  { biome: 'jungle', temperature: 0.38, humidity: 0.36 },
  { biome: 'savanna', temperature: 0.6, humidity: 0.2 },
  { biome: 'savanna', temperature: 0.26, humidity: -0.08 },
  { biome: 'desert', temperature: 0.38, humidity: -0.4 },
  { biome: 'badlands', temperature: 0.55, humidity: -0.1 },
] as const satisfies readonly (Climate & { biome: Biome })[]

export type Zone = (typeof ZONES)[number]['biome']

const TEMPERATURES = Float64Array.from(ZONES, ({ temperature }) => temperature)
const HUMIDITIES = Float64Array.from(ZONES, ({ humidity }) => humidity)

const gapTo = (zone: number, temperature: number, humidity: number) =>
  (TEMPERATURES[zone] - temperature) ** 2 + (HUMIDITIES[zone] - humidity) ** 2

/** The climate that was last searched for: its temperature, its humidity, and the squared gap within which its zone is sure. */
const searched = Float64Array.of(0, 0, -1)
let found = 0

/** Neighbouring places have nearly the same climate, so the search is seldom needed. */
function nearestIndex(temperature: number, humidity: number) {
  if ((searched[0] - temperature) ** 2 + (searched[1] - humidity) ** 2 >= searched[2]) search(temperature, humidity)
  return found
}

function search(temperature: number, humidity: number) {
  let least = Infinity
  let second = Infinity
  for (let zone = 0; zone < TEMPERATURES.length; zone++) {
    const gap = gapTo(zone, temperature, humidity)
    if (gap < least) found = zone
    second = Math.min(second, Math.max(least, gap))
    least = Math.min(least, gap)
  }
  searched[0] = temperature
  searched[1] = humidity
  // Half of the lead would do, but for rounding.
  searched[2] = Math.max(0, (Math.sqrt(second) - Math.sqrt(least)) / 2 - 1e-9) ** 2
}

export const nearestZone = (temperature: number, humidity: number) => ZONES[nearestIndex(temperature, humidity)]

/**
 * Gives a function that takes the mean of a value over the zones that share a climate. It changes smoothly across
 * borders, the more so with a large `width`.
 */
export function blendZones({ temperature, humidity }: Climate, width: number) {
  const least = gapTo(nearestIndex(temperature, humidity), temperature, humidity)
  const shares: { biome: Zone; weight: number }[] = []
  let total = 0
  for (let zone = 0; zone < ZONES.length; zone++) {
    const share = 1 - (gapTo(zone, temperature, humidity) - least) / width
    if (share <= 0) continue
    shares.push({ biome: ZONES[zone].biome, weight: share * share })
    total += share * share
  }
  return (valueOf: (zone: Zone) => number) => {
    let sum = 0
    for (const { biome, weight } of shares) sum += weight * valueOf(biome)
    return sum / total
  }
}

/** The height above which snow lies. */
export const snowLine = (temperature: number) => 152 + 70 * temperature
