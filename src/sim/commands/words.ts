export const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)$/

/** A word may hold spaces inside square brackets, as in `oak_log[axis = x]`. */
export const WORD = /(?:[^\s[]|\s*\[[^\]]*\]?)+/g

export function unexpected(what: string, word: string): never {
  throw new Error(`Expected ${what}, not "${word}".`)
}

const folded = (word: string) => word.toLowerCase().replace(/^minecraft:|[_-]/g, '')

export const oneOf = (choices: readonly string[]) => `one of ${choices.join(', ')}`

/** Case, `_` and `-` do not matter, so `keep_inventory` means `keepInventory`. */
export const readChoice = <T extends string>(word: string, choices: readonly T[]) =>
  choices.find((choice) => folded(choice) === folded(word)) ?? unexpected(oneOf(choices), word)

/** A number, or `~` and a number to add to `origin`. */
export function readCoordinate(word: string, axis: string, origin: number) {
  const isRelative = word.startsWith('~')
  const digits = isRelative ? word.slice(1) || '0' : word
  if (!NUMBER.test(digits)) unexpected(`a number for ${axis}`, word)
  return +digits + (isRelative ? origin : 0)
}
