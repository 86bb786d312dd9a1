import type { Biome } from './land'

/** Both run from about -1 to 1. */
export interface Climate {
  temperature: number
  humidity: number
}

/** The biomes that climate decides. Each claims the climates that are nearest to one of its own. */
export const ZONES = [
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

const gapTo = (zone: Climate, temperature: number, humidity: number) =>
  (zone.temperature - temperature) ** 2 + (zone.humidity - humidity) ** 2

export function nearestZone(temperature: number, humidity: number) {
  let nearest: (typeof ZONES)[number] = ZONES[0]
  let least = Infinity
  for (const zone of ZONES) {
    const gap = gapTo(zone, temperature, humidity)
    if (gap >= least) continue
    least = gap
    nearest = zone
  }
  return nearest
}

/** A mean over the zones that share a climate. It changes smoothly across borders, the more so with a large `width`. */
export function blendZones({ temperature, humidity }: Climate, width: number, valueOf: (zone: Zone) => number) {
  const least = gapTo(nearestZone(temperature, humidity), temperature, humidity)
  let sum = 0
  let total = 0
  for (const zone of ZONES) {
    const share = 1 - (gapTo(zone, temperature, humidity) - least) / width
    if (share <= 0) continue
    sum += share * share * valueOf(zone.biome)
    total += share * share
  }
  return sum / total
}

/** The height above which snow lies. */
export const snowLine = (temperature: number) => 152 + 70 * temperature
