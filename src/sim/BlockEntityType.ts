import type * as v from 'valibot'
import type { BlockData } from '../protocol/messages'
import { middleOf, type Vec3 } from '../world/coords'
import type { Lamps } from '../world/marks'
import type { Inventory } from '../world/player/inventory'
import type { LivingWorld } from './behaviour'
import type { Holding } from './containers/Container'

/** Data that some blocks keep beside their state, such as a chest's items. It is plain, and never changed in place. */
export interface BlockEntityType<Data = unknown> {
  name: string
  /** The blocks that have it carry this tag. */
  tag: string
  /** Checks the data when a save is read. */
  schema: v.GenericSchema<unknown, Data>
  /** The schema checks each `set` too. It is so for every type of a plugin. */
  isChecked?: boolean
  /** What a block has until something is set. */
  initial: Data
  /** Lets hoppers, comparators and `world.containers` get at its items. */
  container?: Holding<Data>
  /** What every client that has its column is told of it, once it has been set. By default they hear nothing. */
  describe?(data: Data): BlockData
  /** Runs each tick for as long as it gives true, and again after each `set`. */
  tick?(world: LivingWorld, position: Vec3, data: Data): boolean
  /** Data for which `tick` need not run, so that loading it wakes nothing. */
  isIdle?(data: Data): boolean
  /** Its block has gone, by whatever means. */
  onRemoved?(world: LivingWorld, position: Vec3, data: Data): void
}

export interface BlockEntityAccess {
  /** The blocks that their marks make lights, by `columnKey`. */
  readonly lamps: ReadonlyMap<number, Lamps>
  /** Whether the block there is of any type, or may be, as an unknown one is. */
  has(position: Vec3): boolean
  /** Undefined if the block there is not of that type. */
  get<Data>(type: BlockEntityType<Data>, position: Vec3): Data | undefined
  /** What a block that has just gone had, until blocks have reacted to that. */
  lastOf<Data>(type: BlockEntityType<Data>, position: Vec3): Data | undefined
  /** `canWait` is for a change that a crash may lose, such as a timer's. It is then saved less often. */
  set<Data>(type: BlockEntityType<Data>, position: Vec3, data: Data, options?: { canWait?: boolean }): void
}

/** Drops the contents of a block that has gone. */
export function spillAll(world: LivingWorld, block: Vec3, slots: Inventory) {
  for (const stack of slots) if (stack) world.emit('spill', { position: middleOf(block), stack })
}

/** The name of a type and its data, for one that is only on show and holds nothing that could be taken, as a sign is. */
export type Inscription = [type: string, data: unknown]
