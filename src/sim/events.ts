import type { Vec3 } from '../world/coords'
import type { ItemStack } from '../world/player/inventory'
import type { Reports } from '../world/player/reports'
import type { NamedPlayer } from './commands/Command'

type PlayerEvents = { [Name in keyof Reports]: Reports[Name] & { player: NamedPlayer } }

/**
 * How features talk to each other. Listeners run at once, in the order in which they were registered, and may change
 * the event for those after them. A feature adds events of its own by merging into this interface.
 */
export interface WorldEvents extends PlayerEvents {
  /** They enter once every promise that listeners have put into `preparations` is settled. */
  joined: { player: NamedPlayer; isNew: boolean; preparations: Promise<unknown>[] }
  /** A block has been broken by no player. It is already gone. */
  destroyed: { position: Vec3; state: number }
  /** Items are to appear in the world. With no velocity, they scatter a little. */
  spill: { position: Vec3; stack: ItemStack; velocity?: Vec3; pickUpDelay?: number }
  /** Experience is to appear in the world. */
  experience: { position: Vec3; amount: number }
  /** A player is to be hurt, in half hearts. */
  hurt: { player: NamedPlayer; amount: number; cause: string }
  /** A dead player has asked to live again, and is to be put somewhere. */
  respawn: { player: NamedPlayer }
}
