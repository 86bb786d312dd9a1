// What a player waits for, at one radius.
import { setTimeout as sleep } from 'node:timers/promises'
import { traced } from './trace.mjs'

const CLICKS = 10
const FLIGHT_SECONDS = 3
const FAR = 9000

export const WAITS = [
  'Through',
  'Radius',
  'Click, frames',
  'Torch, frames',
  'Flown, blocks',
  'Caught up, ms',
  'Teleport, ms',
  'Longest task, ms',
]

/** Places an item on the ground ahead and digs it up, again and again. Gives the median and the most frames. */
async function timeClicks(visit, item, place) {
  await visit.player('setSlot', 0, { item, count: 1 })
  await standAt(visit, ...place)
  const frames = []
  for (let round = 0; frames.length < CLICKS; round++) {
    if (round === 2 * CLICKS) throw new Error(`Clicks with ${item} have no effect.`)
    await visit.player('setLook', round, -0.7)
    const target = await visit.page.evaluate(() => globalThis.blockwild.player.target)
    if (!target) continue
    // Clicks fall anywhere between two frames.
    await sleep(40 + Math.random() * 17)
    const placing = await visit.framesOfClick('right')
    await visit.player('lookAt', target.x + 0.5, target.y + 1.3, target.z + 0.5)
    await sleep(40 + Math.random() * 17)
    const digging = await visit.framesOfClick('left')
    // A creature may have been in the way.
    if (placing && digging) frames.push(placing, digging)
    else await standAt(visit, ...place)
  }
  frames.sort((a, b) => a - b)
  return [frames[CLICKS / 2], frames.at(-1)]
}

/** Stands the player on a floor, with room for a torch's whole light around them. */
async function standAt(visit, x, y, z) {
  await visit.run(
    `/fill ${x - 15} ${y - 1} ${z - 15} ${x + 15} ${y - 1} ${z + 15} stone`,
    `/fill ${x - 14} ${y} ${z - 14} ${x + 14} ${y + 6} ${z + 14} air`,
    `/tp ${x} ${y} ${z}`,
  )
  await visit.passFrames(10)
}

async function fly(visit) {
  await visit.player('setLook', 0, 0)
  const from = await visit.position()
  await visit.player('setInput', { forward: true, sprint: true })
  await sleep(FLIGHT_SECONDS * 1000)
  await visit.player('setInput', { forward: false, sprint: false })
  return [from.z - (await visit.position()).z, await visit.run()]
}

/** The cells of a row of `WAITS`, after its first two. */
export async function timeWaits(visit, profile) {
  const cells = {}
  const { play } = await traced(visit.page, profile, async (begin) => {
    await begin('play')
    await visit.takeControl()
    await visit.run('/tp ~ 250 ~')
    await visit.player('setFlying', true)
    cells.teleport = await visit.run(`/tp ${FAR} 200 ${FAR}`)
    cells.flight = await fly(visit)
    // A creature in the way would take a click.
    await visit.run('/gamerule doMobSpawning false', '/difficulty peaceful')
    // Four columns meet here, so that an edit has the most to mesh.
    const corner = Math.round(FAR / 32) * 32
    cells.click = await timeClicks(visit, 'oak_planks', [corner, 190, corner - 62])
    await visit.run(`/fill ${corner - 15} 27 ${corner - 79} ${corner + 15} 39 ${corner - 47} stone`)
    cells.torch = await timeClicks(visit, 'torch', [corner, 30, corner - 62])
  })
  return [cells.click, cells.torch, ...cells.flight, cells.teleport, [play.cpuMs, play.clockMs]]
}
