import { createWorld } from '../../dist/lib/headless.js'
import { outwards } from '../../src/world/coords.ts'

/** A pillar through the four lowest sections, which hold the caves, the ores and the surface. */
const [SECTIONS_PER_PILLAR, BOTTOM, TOP] = [4, 10, 110]

export async function msOf(work) {
  const start = performance.now()
  await work()
  return performance.now() - start
}

/** The command for one more edit, near the player and different each time. */
export const editOf = (turn) => `/fill ~ 250 ~ ~ 250 ~ ${turn % 2 ? 'glass' : 'bricks'}`

/** Changes so many sections around the player, and times the headless entry on that world. Also gives its file. */
export async function timeHeadless(seed, sections) {
  const game = await createWorld({ seed, mode: 'creative' })
  const { x, z } = game.player.position
  for (const [dx, dz] of [...outwards(32)].slice(0, sections / SECTIONS_PER_PILLAR)) {
    const [east, south] = [Math.floor(x) + 8 + dx * 32, Math.floor(z) + 8 + dz * 32]
    await game.command(`/fill ${east} ${BOTTOM} ${south} ${east} ${TOP} ${south} bricks`)
  }
  let file, opened
  const times = { saveAll: await msOf(game.save) }
  await game.command(editOf(0))
  times.saveEdit = await msOf(game.save)
  times.export = await msOf(async () => (file = await game.exportWorld()))
  await game.close()
  times.open = await msOf(async () => (opened = await createWorld({ from: file })))
  await opened.close()
  return { file, times }
}
