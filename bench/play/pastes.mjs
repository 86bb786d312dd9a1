// Pastes a generated station of 800,000 blocks, and one of ten times that. The same functions run in Node and in a page.
import { createWorld } from '../../dist/lib/headless.js'
import { cpuMs } from '../cpu.mjs'
import { inPage } from './hosts.mjs'
import { traced } from './trace.mjs'

const SIZES = { '800,000 blocks': [113, 121, 227], '8,000,000 blocks': [357, 121, 719] }

/** Floors, walls with windows, stairs, lamps and filled chests: a quarter of its cells, in 60 states. */
function generateStation(size) {
  const colours = 'white orange magenta yellow lime pink gray cyan purple blue brown green red black'.split(' ')
  const kinds = ['concrete', 'wool', 'terracotta', 'stained_glass']
  const palette = ['', 'air', 'chest', 'glowstone', 'oak_stairs[facing=east]', 'oak_fence']
  palette.push(...kinds.flatMap((kind) => colours.map((colour) => `${colour}_${kind}`)))
  const cells = new Uint8Array(size[0] * size[1] * size[2])
  const slots = Array.from({ length: 27 }, (_, i) => (i % 3 ? null : { item: 'bread', count: i + 1 }))
  const data = []
  for (let cell = 0, y = 0; y < size[1]; y++)
    for (let z = 0; z < size[2]; z++)
      for (let x = 0; x < size[0]; x++, cell++) {
        const isShell = y % 8 === 0 || x % 14 === 0 || z % 14 === 0
        const furniture = y % 8 === 1 && z % 14 === 3 && [2, 3, 4, 4, 5, 5][(x % 56) - 2]
        cells[cell] = isShell ? 6 + (((x >> 2) * 7 + y * 13 + (z >> 1) * 29) % 56) : furniture || 1
        if (cells[cell] === 2) data.push([cell, 'store', slots])
      }
  return { size, palette, cells, data }
}

function heldMegabytes() {
  // The second collection waits for the first to free its buffers.
  for (let round = 0; round < 2; round++) globalThis.gc()
  return process.memoryUsage().arrayBuffers / 2 ** 20
}

async function inNode(seed, size) {
  const game = await createWorld({ seed, mode: 'spectator' })
  const build = generateStation(size)
  const figures = {
    'Paste in Node, with generating its terrain': await cpuMs(() => game.world.paste(build, -50, 100, -100)),
    'Undo, and redo': [await cpuMs(game.world.undo), await cpuMs(game.world.redo)],
    Save: await cpuMs(game.save),
    'Buffers held afterwards, in MB': heldMegabytes(),
  }
  await game.close()
  return figures
}

/** Runs in the page. */
async function pasteAndUndo() {
  const { blockwild: game, station } = globalThis
  const { x, z } = game.player.position
  await game.world.paste(station, x - 50, 100, z - 100).then(game.whenLoaded)
  await game.world.undo().then(game.whenLoaded)
  await game.save()
}

async function onSite({ page }, size) {
  await page.evaluate(`void (globalThis.station = (${generateStation})([${size}]))`)
  const { paste } = await traced(page, null, (begin) => begin('paste').then(() => page.evaluate(pasteAndUndo)))
  return { "The site's longest task in a paste and its undo": paste.cpuMs }
}

export async function timePastes(seed) {
  const columns = []
  for (const size of Object.values(SIZES))
    columns.push({
      ...(await inNode(seed, size)),
      ...(await inPage('site', seed, { quality: 'low', viewDistance: 128 }, (visit) => onSite(visit, size))),
    })
  return [
    ['A generated station, in ms of CPU', ...Object.keys(SIZES)],
    ...Object.keys(columns[0]).map((task) => [task, ...columns.map((column) => column[task])]),
  ]
}
