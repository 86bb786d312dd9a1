import type { BlockHit } from './physics/raycast'
import type { PlayerWorld } from './player/placing'
import type { Player } from './player/Player'

/** A right click with an item. Clients predict it, so it must depend on nothing but these. */
export interface ItemUse {
  world: PlayerWorld
  player: Player
  /** The block under the crosshair, if one is within reach. */
  hit: BlockHit | null
}

export interface ItemDefinition {
  name: string
  /** The block that it places. */
  block?: string
  /** Its texture. By default a picture of its block, or else the texture with its own name. */
  icon?: string
  /** 64 by default. */
  maxStack?: number
  /** Answers a right click by a player who may build, and says whether it did. If not, its block is placed. */
  use?(use: ItemUse): boolean
}

export interface Item extends ItemDefinition {
  maxStack: number
}
