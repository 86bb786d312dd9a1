import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { createArt } from '../../src/features/art.ts'
import { keysFor } from '../../src/render/packs/names.ts'
import { packZip, png } from '../../src/testing/pictures.ts'

/** Gives the path of a resource pack that replaces every texture with noise of 128 pixels, a quarter of them with holes. */
export function largePack() {
  const noise = () => Math.floor(Math.random() * 8) * 32
  const [solid, holed] = [() => 255, noise].map((alpha) => png(128, 128, () => [noise(), noise(), noise(), alpha()]))
  const paths = [...createArt().painters.keys()].map((texture) => `${keysFor(texture)[0].replaceAll(',', '_')}.png`)
  const file = join(import.meta.dirname, '../results/noise.zip')
  writeFileSync(file, packZip(Object.fromEntries(paths.map((path, i) => [path, i % 4 ? solid : holed]))))
  return file
}
