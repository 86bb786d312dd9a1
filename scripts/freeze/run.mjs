// node --import ./scripts/typescript-hooks.mjs scripts/freeze/run.mjs
// Writes the files that hold later versions to a new save format, generator or database. Needs `npm run build`.
// A file that exists belongs to a release, and is never written again. See docs/saves.md.
import { existsSync, writeFileSync } from 'node:fs'
import { DATABASE_VERSION } from '../../src/server/Database.ts'
import { SAVE_FORMAT } from '../../src/storage/records.ts'
import { frozenLines, frozenPath } from '../../src/testing/frozen.ts'
import { namesNow, shapesNow } from '../../src/testing/frozenFacts.ts'
import { GENERATOR_VERSION } from '../../src/world/generation/terrain.ts'
import { makeDatabase } from './database.mjs'
import { sampleTerrain } from './terrain.mjs'
import { makeWorld } from './world.mjs'

const textOf = (lines) => `${lines.join('\n')}\n`

const FILES = {
  [`names-${SAVE_FORMAT}.txt`]: () => textOf(namesNow()),
  [`shapes-${SAVE_FORMAT}.txt`]: () => textOf(shapesNow()),
  [`world-${SAVE_FORMAT}.blockwild`]: makeWorld,
  [`terrain-${GENERATOR_VERSION}.txt`]: () => textOf(sampleTerrain(frozenLines(`names-${SAVE_FORMAT}.txt`))),
  [`server-${DATABASE_VERSION}.db.gz`]: makeDatabase,
}

for (const [name, make] of Object.entries(FILES)) {
  const isFrozen = existsSync(frozenPath(name))
  if (!isFrozen) writeFileSync(frozenPath(name), await make())
  console.log(`${name} ${isFrozen ? 'is frozen already' : 'has been written'}`)
}
