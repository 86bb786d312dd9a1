import * as v from 'valibot'
import { slotsSchema } from '../../world/schemas'
import type { Content } from '../../world/content'
import { canStack, takeOne, type Inventory } from '../../world/player/inventory'
import { FUEL, INPUT, OUTPUT } from './slots'

const COOLING_PER_TICK = 2

const amount = v.pipe(v.number(), v.finite(), v.minValue(0))

export const furnaceSchema = v.object({
  slots: slotsSchema(3),
  /** The ticks for which it will still burn, and those that its last fuel gave. */
  fire: amount,
  fullFire: amount,
  /** The ticks that the item in the input has had. */
  progress: amount,
  /** Earned and not yet paid out. */
  experience: amount,
})

export type Furnace = v.InferOutput<typeof furnaceSchema>

export const COLD_FURNACE: Furnace = { slots: [null, null, null], fire: 0, fullFire: 0, progress: 0, experience: 0 }

export const recipeIn = ({ smelting }: Content, slots: Inventory) => smelting.recipeFor(slots[INPUT]?.item ?? '')

/** The recipe for the input, if the output has room for its result. */
function workIn(content: Content, slots: Inventory) {
  const [recipe, made] = [recipeIn(content, slots), slots[OUTPUT]]
  if (!recipe || !made) return recipe
  const hasRoom = canStack(made, { item: recipe.result, count: 1 }) && made.count < content.maxStackOf(made.item)
  return hasRoom ? recipe : undefined
}

/** Burns one item of fuel, if there is one. */
function stoke(content: Content, furnace: Furnace): Furnace {
  const item = furnace.slots[FUEL]?.item ?? ''
  const fire = content.smelting.burnTicks(item)
  if (fire === 0) return furnace
  const { leftover } = content.item(item)
  const slots = takeOne(furnace.slots, FUEL)
  const left = slots[FUEL] ?? (leftover ? { item: leftover, count: 1 } : null)
  return { ...furnace, fire, fullFire: fire, slots: slots.with(FUEL, left) }
}

/** A furnace one tick later. It is the same object if nothing has happened. */
export function afterTick(content: Content, before: Furnace): Furnace {
  const recipe = workIn(content, before.slots)
  let furnace = before.fire > 0 ? { ...before, fire: Math.max(0, before.fire - 1) } : before
  if (recipe && furnace.fire === 0) furnace = stoke(content, furnace)

  const { slots, fire, progress, experience } = furnace
  if (!recipe || fire === 0)
    return progress === 0 ? furnace : { ...furnace, progress: recipe ? Math.max(0, progress - COOLING_PER_TICK) : 0 }
  if (progress + 1 < recipe.ticks) return { ...furnace, progress: progress + 1 }
  const made = { item: recipe.result, count: (slots[OUTPUT]?.count ?? 0) + 1 }
  return {
    ...furnace,
    slots: takeOne(slots, INPUT).with(OUTPUT, made),
    progress: 0,
    experience: experience + recipe.experience,
  }
}
