import type { Vec3 } from './coords'

/** A string from a player's rod to an entity. */
export interface CastLine {
  /** The player's name. */
  holder: string
  /** The slot of the rod, and the sprite that their hand shows meanwhile. */
  slot: number
  rod: string
  /** The rod's tip, as others see it. */
  from: Vec3
  /** Where it is tied, above the entity's feet. */
  height: number
  isTaut: boolean
}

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
  line?: CastLine
}
