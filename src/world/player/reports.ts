import type { Vec3 } from '../coords'
import type { Cue } from '../cues'
import type { BlockHit } from '../physics/raycast'
import type { Ride } from '../vehicles'
import type { ItemStack } from './inventory'

/** What the shared rules say that a player has done. In the simulation they are events, and on both sides they make cues. */
export interface Reports {
  /** One tick of movement is over. */
  moved: { from: Vec3; wasOnGround: boolean; jumped: boolean }
  /** They have driven their vehicle through one tick. */
  drove: { before: Ride; ride: Ride; cues: readonly Cue[] }
  /** They have struck the first blow at a block, and it still stands. */
  beganDigging: { position: Vec3 }
  /** The block is already gone. `tool` is what was in hand, before any wear. */
  dug: { position: Vec3; state: number; tool: ItemStack | null }
  /** `stack` is what they placed it from, as it was before. */
  placed: { position: Vec3; stack: ItemStack | null }
  /** A block's `use` has answered a right click. `state` is what it was before. */
  usedBlock: { position: Vec3; state: number }
  /** An item's `use` has answered a right click. */
  usedItem: { item: string; slot: number; hit: BlockHit | null }
  /** They have finished eating or drinking it. */
  consumed: { item: string }
  /** They have let go of an item that is held up, after so many ticks. */
  released: { item: string; slot: number; ticks: number }
  /** A blow at the entity or the player with that id, who may be out of reach. */
  swungAt: { id: number }
  /** These items have left the player, and must appear in the world. */
  threw: { stack: ItemStack }
  /** They have taken what their grid makes, once. */
  crafted: { stack: ItemStack }
  /** Items were taken from an output slot of the open container. */
  tookOutput: { stack: ItemStack }
  /** They have paid for that offer of the open screen, once, and have its result. */
  tookOffer: { index: number }
  /** They have taken what the inputs of the open screen make, and paid for it. */
  tookProduct: { stack: ItemStack }
  /** Something that only the simulation can do, such as writing a sign. A listener must check `value`. */
  intent: { name: string; value: string }
}

export type Report = { [Name in keyof Reports]: { type: Name } & Reports[Name] }[keyof Reports]
