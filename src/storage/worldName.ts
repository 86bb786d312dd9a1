export const MAX_NAME_LENGTH = 100
export const MAX_SEED_LENGTH = 1000

/** Text as people type it, in its one true spelling. */
const tidy = (text: string) => text.normalize('NFC').trim().replace(/\s+/g, ' ')

export function parseWorldName(text: string) {
  const name = tidy(text)
  if (name === '') throw new Error('A world needs a name.')
  if (name.length > MAX_NAME_LENGTH) throw new Error(`A world's name may have up to ${MAX_NAME_LENGTH} characters.`)
  return name
}

/** Any text is a seed. None, or blank text, gives a random one. */
export function parseSeed(text: string | number = '') {
  const seed = tidy(String(text))
  if (seed.length > MAX_SEED_LENGTH) throw new Error(`A seed may have up to ${MAX_SEED_LENGTH} characters.`)
  return seed || String(crypto.getRandomValues(new Uint32Array(1))[0])
}

/** Names that differ only in letter case mean the same world. */
export const sameWorldName = (a: string, b: string) => a.toLowerCase() === b.toLowerCase()

/** `wanted`, or if that is taken, `wanted 2`, `wanted 3` and so on. */
export function freeWorldName(wanted: string, taken: readonly string[]) {
  const base = tidy(wanted).slice(0, MAX_NAME_LENGTH) || 'World'
  let name = base
  for (let n = 2; taken.some((other) => sameWorldName(other, name)); n++)
    name = `${base.slice(0, MAX_NAME_LENGTH - 8)} ${n}`
  return name
}
