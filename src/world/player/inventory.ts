export interface ItemStack {
  readonly item: string
  readonly count: number
}

/** Slots 0 to 8 are the hotbar. It is never changed in place, so a new array means a change. */
export type Inventory = readonly (ItemStack | null)[]

export const HOTBAR_SLOTS = 9
export const INVENTORY_SLOTS = 36

export const EMPTY_INVENTORY: Inventory = new Array(INVENTORY_SLOTS).fill(null)

/** Tops up stacks of the item, then fills empty slots. `left` is how many did not fit. */
export function addItems(inventory: Inventory, { item, count }: ItemStack, maxStack: number) {
  const slots = [...inventory]
  let left = count
  for (const wantsEmpty of [false, true])
    slots.forEach((stack, slot) => {
      if (left === 0 || (wantsEmpty ? stack !== null : stack?.item !== item)) return
      const held = stack?.count ?? 0
      const added = Math.max(0, Math.min(left, maxStack - held))
      slots[slot] = { item, count: held + added }
      left -= added
    })
  return { inventory: slots as Inventory, left }
}

export function takeOne(inventory: Inventory, slot: number): Inventory {
  const stack = inventory[slot]
  return inventory.with(slot, stack && stack.count > 1 ? { ...stack, count: stack.count - 1 } : null)
}

export const swapSlots = (inventory: Inventory, a: number, b: number): Inventory =>
  inventory.with(a, inventory[b]).with(b, inventory[a])

export const sameInventory = (a: Inventory, b: Inventory) =>
  a === b || a.every((stack, slot) => stack?.item === b[slot]?.item && stack?.count === b[slot]?.count)
