// The benchmark's blocks and terrain, as a Blockwild plugin. As in the peer, every block is an opaque cube.
import { BLOCKS, SIZE, createTerrain } from './workloads.mjs'

/** The benchmark's heights start below zero. Two sections up, its sections are ours. */
export const LIFT = 2 * SIZE

const FOUR_STONES = BLOCKS.indexOf('stone') * 0x01010101

const LOOKS = {
  grass: { textures: { up: 'grass_block_top', down: 'dirt', side: 'grass_block_side' }, tint: 'grass' },
  log: { textures: { side: 'oak_log', end: 'oak_log_top' } },
  leaves: { textures: 'grass_block_top', tint: 'foliage' },
  coal: { textures: 'bedrock' },
  iron: { textures: 'gravel' },
  gold: { textures: 'sandstone' },
  planks: { textures: 'oak_planks' },
}

export default function benchmark(api) {
  for (const name of BLOCKS.slice(1)) api.block({ name: `bench_${name}`, textures: name, ...LOOKS[name] })

  api.terrain('benchmark', ({ state }) => {
    const terrain = createTerrain(1)
    const states = BLOCKS.map((name, id) => state(id ? `bench_${name}` : 'air'))
    const cube = new Uint8Array(SIZE ** 3)
    const fours = new Int32Array(cube.buffer)

    /** The peer has the terrain written straight into its storage. Here it is copied, so air and layers of stone go in bulk. */
    function draw(column) {
      column.fillLayers(0, LIFT - SIZE - 1, state('bench_stone'))
      for (let bottom = -SIZE; bottom <= terrain.maxY; bottom += SIZE) {
        terrain.fill(cube.fill(0), column.x, bottom, column.z, SIZE, [1, SIZE * SIZE, SIZE])
        let stone = 0
        while (stone < fours.length && fours[stone] === FOUR_STONES) stone++
        const layers = stone >> 8
        if (layers > 0) column.fillLayers(LIFT + bottom, LIFT + bottom + layers - 1, state('bench_stone'))
        for (let four = layers << 8; four < fours.length; four++) {
          if (fours[four] === 0) continue
          const x = column.x + (four & 7) * 4
          const y = LIFT + bottom + (four >> 8)
          const z = column.z + ((four >> 3) & 31)
          for (let i = 0; i < 4; i++) column.set(x + i, y, z, states[cube[four * 4 + i]])
        }
      }
    }

    return {
      stages: [draw],
      biomeAt: () => 'plains',
      tintsAt: () => ({ grass: 0x8cc152, foliage: 0x4a8f38, water: 0x3f86d6 }),
      spawnArea: () => ({ x: 16, z: 16 }),
    }
  })
}
