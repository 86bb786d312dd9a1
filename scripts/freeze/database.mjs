import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { gzipSync } from 'node:zlib'
import { connect } from '../../dist/lib/headless.js'
import { databaseIn } from '../../src/server/folder.ts'
import { copyDatabase, SqliteFile } from '../../src/server/SqliteFile.ts'
import { SERVER } from '../../src/testing/frozen.ts'
import { serve } from '../../src/testing/server.ts'

/** A server's database with a world, an invite, an operator, a ban, an allow-list and an edit log. */
export async function makeDatabase() {
  const server = await serve()
  const [ann, bob] = await Promise.all(
    ['Ann', 'Bob'].map((name) => connect(server.link, { name, secret: SERVER.secret })),
  )
  server.child.stdin.write('op Ann\nop Bob\n')
  while (!ann.player.isOperator || !bob.player.isOperator) await sleep(20)
  await ann.command('/fill 3 4 3 4 4 3 bricks')
  await ann.command('/give diamond 3')
  await bob.command('/fill 4 4 3 5 4 3 gold_block')
  await bob.close()
  for (const command of ['/deop Bob', '/ban Bob For the gold', '/allowlist on', '/allowlist add Cy'])
    await ann.command(command)
  await ann.close()
  await server.stop()

  const file = new SqliteFile(databaseIn(server.folder))
  file.replace('invite/world', SERVER.invite)
  file.close()
  const copy = join(server.folder, 'copy.db')
  copyDatabase(databaseIn(server.folder), copy)
  return gzipSync(readFileSync(copy))
}
