import { connect } from '../../dist/lib/headless.js'
import { serve } from '../../src/testing/server.ts'
import { editOf, msOf } from './worlds.mjs'

/** Times the built server with SQLite, on a world file. */
export async function timeServer(path) {
  let server, bot
  const importing = await msOf(async () => (server = await serve(['--import', path])))
  await server.stop()
  const starting = await msOf(async () => (server = await serve([], server.folder)))
  try {
    const joining = await msOf(async () => {
      bot = await connect(server.link, { name: 'Timer' })
      await bot.whenLoaded()
    })
    server.child.stdin.write('op Timer\n')
    while (!bot.player.isOperator) await new Promise((resolve) => setTimeout(resolve, 20))
    await bot.command(editOf(1))
    const times = { saveAll: importing, open: starting + joining, saveEdit: await msOf(bot.save) }
    return { ...times, export: await msOf(bot.exportWorld) }
  } finally {
    await bot?.close()
    await server.stop()
  }
}
