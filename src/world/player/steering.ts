import type { Player } from './Player'

export const MOVE_KEYS = ['forward', 'back', 'left', 'right', 'jump', 'sprint', 'sneak'] as const
export type MoveKeys = Record<(typeof MOVE_KEYS)[number], boolean>

const KEY_STRENGTH = 0.98
const SNEAK_FACTOR = 0.3
const EATING_FACTOR = 0.2

/** Speeds a player up in the direction that the keys ask for. */
export function push(player: Player, keys: MoveKeys, acceleration: number, keyStrength = KEY_STRENGTH) {
  const strength = keyStrength * (player.sneaking ? SNEAK_FACTOR : 1) * (player.using ? EATING_FACTOR : 1)
  const ahead = (+keys.forward - +keys.back) * strength
  const aside = (+keys.right - +keys.left) * strength
  const scale = acceleration / Math.max(1, Math.hypot(ahead, aside))
  accelerate(player, ahead * scale, aside * scale)
}

export function accelerate({ velocity, yaw }: Player, ahead: number, aside: number) {
  velocity.x += aside * Math.cos(yaw) - ahead * Math.sin(yaw)
  velocity.z -= aside * Math.sin(yaw) + ahead * Math.cos(yaw)
}

export function slow({ velocity }: Player, drag: number) {
  velocity.x *= drag
  velocity.z *= drag
}
