/** What an entity looks like: a block state such as `oak_log[axis=x]`, or an item. It stands on the entity's feet. */
export type EntityLook = ({ block: string } | { item: string }) & {
  /** Its size in blocks. 1 by default. */
  scale?: number
  /** Radians a second about its upright axis. */
  spin?: number
  /** How many blocks it rises and sinks again as it hovers. */
  bob?: number
}
