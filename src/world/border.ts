import type { Box } from './blocks/definition'
import type { Vec3 } from './coords'
import { clamp } from './math'
import { overlaps } from './physics/collision'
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

export const isBlockWithinBorder = (border: Border, { x, z }: Vec3) =>
  isWithinBorder(border, { x: x + 0.5, z: z + 0.5 })

/** What lies beyond each side, but for the sides that a body has already passed, so that it can come back. */
export function barriersFor({ x, z, size }: Border, body: Box) {
  const [half, far] = [size / 2, Infinity]
  const outside: Box[] = [
    [-far, -far, -far, x - half, far, far],
    [x + half, -far, -far, far, far, far],
    [-far, -far, -far, far, far, z - half],
    [-far, -far, z + half, far, far, far],
  ]
  return outside.filter((side) => !overlaps(side, body))
}
