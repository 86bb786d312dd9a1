import { FULL_SIGNAL } from '../../world/blocks/signal'
import type { BlockView } from '../../world/BlockView'
import type { Content } from '../../world/content'
import type { Vec3 } from '../../world/coords'
import type { Face } from '../../world/faces'
import { canStack, takeOne, type Inventory, type ItemStack } from '../../world/player/inventory'

/** What machines may do through each side of a container. By default they may fill and empty any slot. */
interface SlotRules {
  /** Slots that hold only one item. */
  singles?: readonly number[]
  accepts?(slot: number, stack: ItemStack, side: Face, content: Content): boolean
  releases?(slot: number, stack: ItemStack, side: Face, content: Content): boolean
}

/** Makes a type of block entity a container. */
export interface Holding<Data> extends SlotRules {
  slots(data: Data): Inventory
  withSlots(data: Data, slots: Inventory): Data
  /** The blocks that make one container with this one, in the order of their slots. */
  blocks?(world: BlockView, position: Vec3): Vec3[]
}

/** For data that is nothing but slots. */
export const PLAIN_SLOTS: Holding<Inventory> = { slots: (slots) => slots, withSlots: (_, slots) => slots }

/** The slots of a block, a double chest or an entity. */
export interface Container {
  /** The same however it was found, as from either half. */
  readonly id: string
  readonly content: Content
  readonly rules: SlotRules
  /** What it holds now. Once it is gone, it has no slots. */
  read(): Inventory
  write(slots: Inventory): void
}

const capacityOf = ({ content, rules }: Container, slot: number, { item }: ItemStack) =>
  rules.singles?.includes(slot) ? 1 : content.maxStackOf(item)

/** What a comparator reads: 0 when it is empty, 1 for the first item, and 15 only when every slot is full. */
export function levelOf(container: Container) {
  const slots = container.read()
  let stacks = 0
  for (const [slot, stack] of slots.entries())
    if (stack) stacks += Math.min(1, stack.count / capacityOf(container, slot, stack))
  return stacks && 1 + Math.floor((stacks * (FULL_SIGNAL - 1)) / slots.length)
}

/** How many more of a stack's item one of the slots takes through a side. */
function roomIn(container: Container, slots: Inventory, slot: number, stack: ItemStack, side: Face) {
  const { content, rules } = container
  const held = slots[slot]
  if (held && !canStack(held, stack)) return 0
  const room = capacityOf(container, slot, stack) - (held?.count ?? 0)
  return room > 0 && (rules.accepts?.(slot, stack, side, content) ?? true) ? room : 0
}

export function hasRoomFor(container: Container, stack: ItemStack, side: Face) {
  const slots = container.read()
  return slots.some((_, slot) => roomIn(container, slots, slot, stack, side) > 0)
}

/** Puts in as many of a stack as fit, from the first slot on, and gives that number. */
export function insert(container: Container, stack: ItemStack, side: Face) {
  const slots = [...container.read()]
  let left = stack.count
  for (let slot = 0; slot < slots.length && left > 0; slot++) {
    const count = Math.min(left, roomIn(container, slots, slot, stack, side))
    if (count > 0) slots[slot] = { ...stack, count: (slots[slot]?.count ?? 0) + count }
    left -= count
  }
  if (left < stack.count) container.write(slots)
  return stack.count - left
}

/** A way for items: out through a side of one container, and in through a side of another. */
export interface Passage {
  from: Container
  outOf: Face
  to: Container
  into: Face
}

/** The first slot whose item could go that way, or -1. `stock` is what may leave. */
export function movableSlot({ from, outOf, to, into }: Passage, stock = from.read()) {
  if (from.id === to.id) return -1
  const canMove = (stack: ItemStack | null, slot: number) =>
    stack && (from.rules.releases?.(slot, stack, outOf, from.content) ?? true) && hasRoomFor(to, stack, into)
  return stock.findIndex(canMove)
}

/** Moves one item, by default the first that can go, and says whether it has. */
export function moveOne(passage: Passage, slot = movableSlot(passage)) {
  const { from, to, into } = passage
  const stack = from.read()[slot]
  if (!stack || from.id === to.id || insert(to, { ...stack, count: 1 }, into) === 0) return false
  from.write(takeOne(from.read(), slot))
  return true
}
