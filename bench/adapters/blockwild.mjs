// Blockwild: greedy merging with ambient occlusion and smooth, coloured light. Times meshSection, the function that
// the terrain worker calls, from stored sections to the finished buffer. Run `npm run build` first.
import {
  heightOfPlace,
  loadContent,
  meshSection,
  QUAD_WORDS,
  Section,
  TerrainBuilder,
  widthOfPlace,
} from '../../dist/lib/engine.js'
import { BLOCKS, SIZE, at, eachCell } from '../workloads.mjs'
import { perVolume } from './shared.mjs'

const TORCHES = 10
const TORCH_LIT = ['caves', 'build']
/** The section of the middle column that holds the volume. Everything beyond the volume's border is open air. */
const SECTION_Y = 2

/** Open cells that stand on a block, spread evenly through the volume. */
function torchCells(data) {
  const floors = []
  eachCell(0, (x, y, z) => !data[at(x, y, z)] && data[at(x, y - 1, z)] && floors.push([x, y, z]))
  return Array.from({ length: TORCHES }, (_, i) => floors[Math.floor(((i + 0.5) * floors.length) / TORCHES)])
}

export async function setup() {
  const content = await loadContent([new URL('../plugin.mjs', import.meta.url).href])
  const states = BLOCKS.map((name, id) => content.blocks.parse(id ? `bench_${name}` : 'air'))

  const input = perVolume(({ kind, data }) => {
    const cells = Array.from({ length: 9 }, () => Array.from({ length: 8 }, () => new Uint16Array(SIZE ** 3)))
    const put = (x, y, z, state) =>
      (cells[4 + (x >> 5) + (z >> 5) * 3][SECTION_Y + (y >> 5)][((y & 31) << 10) | ((z & 31) << 5) | (x & 31)] = state)
    eachCell(1, (x, y, z) => put(x, y, z, states[data[at(x, y, z)]]))
    if (TORCH_LIT.includes(kind)) for (const cell of torchCells(data)) put(...cell, content.blocks.parse('torch'))

    const { grid, lighting, tables } = new TerrainBuilder(content)
    cells.forEach((column, i) =>
      grid.add({ cx: (i % 3) - 1, cz: Math.floor(i / 3) - 1 }, column.map(Section.fromStates)),
    )
    const column = grid.get(0, 0)
    lighting.lightAround(column)
    return { grid, column, tables }
  })

  return {
    name: 'blockwild',
    mesh(volume) {
      const { grid, column, tables } = input(volume)
      const { quads, runStarts } = meshSection(grid, column, SECTION_Y, tables)
      return {
        quads: quads.length / QUAD_WORDS,
        bytes: quads.byteLength,
        // Of the six runs of cube faces. The torches' quads follow them.
        area() {
          const places = quads.filter((_, word) => word % QUAD_WORDS === 0).subarray(0, runStarts[6])
          return places.reduce((area, place) => area + widthOfPlace(place) * heightOfPlace(place), 0)
        },
      }
    },
  }
}
