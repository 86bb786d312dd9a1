import { normalizeId, type BlockRegistry } from '../../world/blocks/BlockRegistry'

/** Gives the whole words that a partly typed one could become. */
export type Suggest = (typed: string) => readonly string[]

/** Those that start with what is typed, and then those with a later part that does: `pla` finds `oak_planks`. */
export function matching(typed: string, choices: Iterable<string>) {
  const start = typed.toLowerCase().replace(/^minecraft:/, '')
  const all = [...choices]
  return [
    ...all.filter((choice) => choice.toLowerCase().startsWith(start)),
    ...all.filter((choice) => !choice.toLowerCase().startsWith(start) && choice.includes(`_${start}`)),
  ]
}

export const among =
  (choices: Iterable<string>): Suggest =>
  (typed) =>
    matching(typed, choices)

/** Completes the list in `name[key=value,key=value]`, given the values that each key may have. */
export function suggestPairs(typed: string, values: Readonly<Record<string, readonly string[]>>) {
  const [, before, key, equals, value] = /^([^\]]*[[,]\s*)(\w*)(\s*=\s*!?)?([^,\]]*)$/.exec(typed) ?? []
  if (before === undefined) return []
  const unused = Object.keys(values).filter((name) => !new RegExp(`[[,]\\s*${name}\\s*=`).test(before))
  if (!equals) return matching(key + value, unused).map((name) => `${before}${name}=`)

  const choices = Object.hasOwn(values, key) ? values[key] : []
  const isWhole = choices.includes(value) || (choices.length === 0 && value !== '')
  const endings = unused.some((name) => name !== key) ? [']', ','] : [']']
  const longer = matching(value, choices).filter((choice) => choice !== value)
  return [
    ...(isWhole ? endings.map((end) => typed + end) : []),
    ...longer.map((choice) => before + key + equals + choice),
  ]
}

export function suggestBlocks(typed: string, { definitions }: BlockRegistry) {
  const written = normalizeId(typed.split('[')[0])
  const { properties } = definitions.find(({ name }) => name === written) ?? {}
  if (typed.includes('[')) return suggestPairs(typed, properties ?? {})
  const names = matching(typed, definitions.map(({ name }) => name).sort())
  return properties ? names.toSpliced(1, 0, `${written}[`) : names
}
