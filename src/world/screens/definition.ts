import type { Content } from '../content'
import type { Inventory, ItemStack } from '../player/inventory'
import type { Offer } from './offers'

/** The rules of a screen that a block opens. Its slots count from 0 here, and from `SLOTS.container` in actions. */
export interface ScreenDefinition {
  name: string
  /** The side of the crafting grid that it offers. None by default. */
  grid?: 3
  /** Slots that can only be taken from. */
  outputs?: readonly number[]
  /** Slots that hold only one item. */
  singles?: readonly number[]
  /** The recipes that have it as their `station`. Of two screens that name the same, the first holds. */
  stationOf?: 'smelting' | 'brewing'
  /** For each cell of the recipes that have it as their `station`, the slots that the recipe book fills with it. */
  recipeSlots?: readonly (readonly number[])[]
  /** By default a slot takes anything. */
  accepts?(slot: number, stack: ItemStack, content: Content): boolean
  /** Where a shift-click sends a carried stack. By default, to all of its slots. */
  shiftTargets?(stack: ItemStack, content: Content): readonly number[]
  /**
   * How many slots it has for things to work on. They are the first cells of the player's own grid, from `SLOTS.grid`,
   * so what lies there is saved with the player, is out of others' reach, and comes back when the screen closes.
   */
  inputs?: number
  /** How many of a stack an input takes: 0 to refuse it. By default, a full stack of anything. */
  takes?(input: number, stack: ItemStack, content: Content): number
  /** What the inputs make, to be taken from `SLOTS.result`. Clients predict it, so it must depend on nothing else. */
  product?(work: Work, content: Content): Product | null
}

export interface Work extends Pick<OpenScreen, 'data' | 'text'> {
  inputs: Inventory
  /** The player's mode never runs out, and pays no levels. */
  isFree: boolean
}

export interface Product {
  /** Null if it is refused, and only its price is to be shown. */
  result: ItemStack | null
  /** How many it takes from each input. */
  uses: readonly number[]
  /** The levels of experience that it costs. */
  levels?: number
}

/** The screen that a player has open, as it is at this moment. */
export interface OpenScreen {
  /** The name of its definition. */
  type: string
  /** The container's contents. */
  slots: Inventory
  /** Whatever else it shows, such as how far a furnace has come, and the `name` that its block has been given. */
  data: Readonly<Record<string, number | string>>
  /** With these, the first two cells of the grid take a payment, and the result is what that buys. */
  offers?: readonly Offer[]
  /** The index of the offer that the player has last chosen. */
  chosen?: number
  /** What the player has typed. It is forgotten when something else is put into the first input. */
  text?: string
}
