import type { Rolldown } from 'vite'

/** The code of these chunks' modules: that of the libraries which the pattern matches, and all the rest. */
export function codeOf(chunks: readonly Rolldown.RenderedChunk[], libraries: RegExp) {
  const modules = chunks.flatMap((chunk) => Object.entries(chunk.modules))
  const pick = (isLibrary: boolean) =>
    modules.flatMap(([id, { code }]) => (libraries.test(id) === isLibrary && code) || [])
  return { theirs: pick(true), others: pick(false) }
}
