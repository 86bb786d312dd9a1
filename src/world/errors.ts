export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error))

/** One of a list of names, as someone wrote it. Throws if it is none of them. */
export function parseOption<T extends string>(what: string, names: readonly T[], text: string) {
  const found = names.find((name) => name === text.trim().toLowerCase())
  if (!found) throw new Error(`Unknown ${what} "${text}". Choose from ${names.join(', ')}.`)
  return found
}
