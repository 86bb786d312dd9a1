// The benchmark's blocks and terrain, as a Blockwild plugin. As in the peer, every block is an opaque cube.
import { BLOCKS, SIZE, createTerrain } from './workloads.mjs'

/** The benchmark's heights start below zero. Two sections up, its sections are ours. */
export const LIFT = 2 * SIZE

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

    function draw(column) {
      column.fillLayers(0, LIFT - SIZE - 1, state('bench_stone'))
      for (let bottom = -SIZE; bottom <= terrain.maxY; bottom += SIZE) {
        terrain.fill(cube.fill(0), column.x, bottom, column.z, SIZE, [1, SIZE * SIZE, SIZE])
        for (let i = 0; i < cube.length; i++)
          if (cube[i])
            column.set(column.x + (i & 31), LIFT + bottom + (i >> 10), column.z + ((i >> 5) & 31), states[cube[i]])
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
