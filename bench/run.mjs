// node bench/run.mjs [part ...]
// Times Blockwild beside the peer, and prints each ratio with its target. Needs `npm run build`.
import { execFileSync } from 'node:child_process'
import { mkdirSync, readFileSync } from 'node:fs'
import { cpus } from 'node:os'
import { join } from 'node:path'

const cwd = import.meta.dirname
const run = (...args) => execFileSync(process.execPath, args, { cwd, stdio: 'inherit' })
const read = (name) => JSON.parse(readFileSync(join(cwd, 'results', `${name}.json`), 'utf8'))
const median = (list) => list.toSorted((a, b) => a - b)[list.length >> 1]
const round = (value) => +value.toPrecision(3)

/** A row in which less is better. */
const row = (measure, peer, blockwild, target) => ({
  measure,
  peer: round(peer),
  blockwild: round(blockwild),
  'times better': round(peer / blockwild),
  target,
})

const PARTS = {
  meshing() {
    run('run-mesh.mjs', '--out', 'results/meshing.json', 'noa', 'blockwild')
    const results = read('meshing')
    const times = (kind) => results.filter((result) => result.kind === kind).map(({ cpuMs }) => cpuMs)
    const mean = (engine) =>
      Math.cbrt(['terrain', 'caves', 'build'].reduce((product, kind) => product * times(kind)[engine], 1))
    return [
      ...['terrain', 'caves', 'build', 'checker'].map((kind) => row(`Meshing ${kind}, ms`, ...times(kind), 5)),
      row('Meshing, geometric mean of the first three', mean(0), mean(1), 10),
      row(
        'Bytes a quad',
        results[0].bytesPerQuad,
        Math.max(...results.filter(({ name }) => name === 'blockwild').map((r) => r.bytesPerQuad)),
        13.75,
      ),
    ]
  },

  columns() {
    return ['overworld', 'nether'].map((dimension) => {
      run('columns.mjs', `results/columns-${dimension}.json`, dimension)
      return row(
        `A column of the ${dimension}: all of ours, and its meshing alone, ms`,
        ...read(`columns-${dimension}`),
        1,
      )
    })
  },

  /** Its peer is prismarine-schematic. It also prints a table of how time and memory grow. */
  builds() {
    run('--import', '../scripts/typescript-hooks.mjs', 'builds.mjs', 'results/builds.json')
    return Object.entries(read('builds')).map(([file, times]) => row(`Reading ${file}, ms`, ...times, 2))
  },

  browser() {
    run('browser/run.mjs', '--radii', '256', 'noa?ticks=10', 'blockwild')
    run('browser/run.mjs', '--radii', '256', '--no-raster', 'noa?ticks=10', 'blockwild', 'blank')
    const figure = (page, key, suffix = '') => median(read(`${page}-256${suffix}`).map((result) => result[key]))
    const both = (...args) => ['noa-ticks-10', 'blockwild'].map((page) => figure(page, ...args))
    const startUp = figure('blank', 'loadedMs', '-no-raster')
    return [
      row('Draw calls', ...both('drawCalls'), 4),
      row('GPU geometry, MB', ...both('gpuBuffersMB'), 8),
      row('Time to the whole view, ms', ...both('loadedMs', '-no-raster').map((ms) => ms - startUp), 2),
      row('Main thread, ms a frame', ...both('frameMainCpuMs', '-no-raster'), 2),
      row('Software drawing, ms a frame', ...both('fps').map((fps) => 1000 / fps), 1.25),
      row('Heap and buffers of all threads, MB', ...both('allThreadsMB'), 2),
    ]
  },

  /** It is measured against our own near view, and prints its own table. */
  horizon() {
    run('horizon.mjs')
    return []
  },

  effects() {
    run('effects.mjs')
    return []
  },

  /** What the peer has no counterpart for. It prints its own tables. */
  play() {
    run('play/run.mjs')
    return []
  },

  /** Builds of up to 8,000,000 blocks. It prints its own table. */
  pastes() {
    run('--expose-gc', 'play/run.mjs', 'pastes')
    return []
  },

  /** Worlds of 1,000 and 10,000 changed sections. It prints its own table. */
  saves() {
    run('--import', '../scripts/typescript-hooks.mjs', 'saves.mjs')
    return []
  },

  /** A chain of TNT, and a volley of arrows. It prints its own table. */
  blasts() {
    run('blasts.mjs')
    return []
  },

  /** 10,000 parts of circuits, and 500 pistons. They print their own tables. */
  circuits() {
    run('circuits.mjs')
    run('pistons.mjs')
    return []
  },

  /** Up to 1,000 creatures. It prints its own table. */
  creatures() {
    run('--import', '../scripts/typescript-hooks.mjs', 'creatures.mjs')
    return []
  },

  /** A server full of bots. It prints its own tables. */
  crowd() {
    run('crowd.mjs')
    return []
  },
}

mkdirSync(join(cwd, 'results'), { recursive: true })
const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(PARTS)
const rows = wanted.flatMap((part) => PARTS[part]())
console.log(`${cpus().length} cores (${process.arch}), Node ${process.versions.node}`)
if (rows.length > 0) console.table(rows)
