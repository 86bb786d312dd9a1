import type { Vec3 } from './coords'
import { clamp } from './math'
import type { WorldSettings } from './settings'

export type Border = WorldSettings['border']
type Place = Pick<Vec3, 'x' | 'z'>

/** How far a place is outside the border. Inside, it is negative. */
export const distanceBeyond = (border: Border, { x, z }: Place) =>
  Math.max(Math.abs(x - border.x), Math.abs(z - border.z)) - border.size / 2

export const isWithinBorder = (border: Border, place: Place) => distanceBeyond(border, place) <= 0

/** The nearest place that is at least `margin` inside the border. */
export function keptWithin(border: Border, { x, y, z }: Vec3, margin: number): Vec3 {
  const reach = Math.max(0, border.size / 2 - margin)
  return { x: clamp(x, border.x - reach, border.x + reach), y, z: clamp(z, border.z - reach, border.z + reach) }
}
