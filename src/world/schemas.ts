import * as v from 'valibot'
import type { Effect } from './boosts'
import { MAX_NAME_LENGTH } from './player/inventory'

// Parts of a save that features keep in their entities and block entities too.

export const finite = v.pipe(v.number(), v.finite())
export const natural = v.pipe(v.number(), v.safeInteger(), v.minValue(0))
export const vector = v.object({ x: finite, y: finite, z: finite })

export const MAX_LEVEL = 255
const MAX_ENTRIES = 64
const word = v.pipe(v.string(), v.maxLength(128))
const level = v.pipe(natural, v.minValue(1), v.maxValue(MAX_LEVEL))
const byName = <T extends v.GenericSchema>(value: T) => v.pipe(v.record(word, value), v.maxEntries(MAX_ENTRIES))

export const nameSchema = v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH))

export const stackSchema = v.object({
  item: v.string(),
  count: v.pipe(natural, v.minValue(1)),
  damage: v.optional(v.pipe(finite, v.minValue(0))),
  name: v.optional(nameSchema),
  enchantments: v.optional(byName(level)),
  data: v.optional(byName(v.union([finite, word]))),
})
const effectSchema: v.GenericSchema<Effect> = v.object({
  level,
  ticks: natural,
  isAmbient: v.optional(v.boolean()),
  beneath: v.optional(v.lazy(() => effectSchema)),
})
export const effectsSchema = v.record(v.string(), effectSchema)
export const slotsSchema = (length: number) => v.pipe(v.array(v.nullable(stackSchema)), v.length(length), v.readonly())

/** Like `v.parse`, but its error says what is wrong, and where. */
export function check<T>(what: string, schema: v.GenericSchema<unknown, T>, value: unknown) {
  const { success, output, issues } = v.safeParse(schema, value, { abortEarly: true })
  if (success) return output
  const path = v.getDotPath(issues[0])
  throw new Error(`${what} is wrong${path ? ` at "${path}"` : ''}. ${issues[0].message}.`)
}
