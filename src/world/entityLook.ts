import type { Vec3 } from './coords'

/**
 * What an entity looks like: a block state such as `oak_log[axis=x]`, an item, or a sprite, which is a texture that
 * glows and faces the viewer. It stands on the entity's feet.
 */
export type EntityLook = ({ block: string } | { item: string } | { sprite: string }) & {
  /** Its size in blocks. 1 by default. */
  scale?: number
  /** Radians a second about its upright axis. */
  spin?: number
  /** How many blocks it rises and sinks again as it hovers. */
  bob?: number
  /** It is drawn this many times over, as a small heap. */
  copies?: number
  /** A string from a player's rod, whose tip is at `from`, to a point `height` above the entity's feet. */
  line?: { holder: string; from: Vec3; height: number; isTaut: boolean }
}
