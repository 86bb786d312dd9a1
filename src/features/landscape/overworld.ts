import { AIR } from '../../world/blocks/BlockRegistry'
import { SEA_LEVEL } from '../../world/coords'
import type { ColumnCanvas } from '../../world/generation/ColumnCanvas'
import { curve, fractalNoise } from '../../world/generation/noise'
import { hashPlace, Random, randomAt } from '../../world/generation/random'
import type { TerrainFactory } from '../../world/generation/terrain'
import { smoothstep } from '../../world/math'

const baseHeight = curve([-0.6, 38], [-0.2, 56], [-0.08, 63], [0.05, 67], [0.6, 84])
const TREE_SPACING = 6
const CROWN = 3
const FLOWERS = ['poppy', 'dandelion', 'cornflower', 'oxeye_daisy']

/** Hills, sea, beaches, woods and meadows. */
export const overworld: TerrainFactory = ({ seed, state }) => {
  const continents = fractalNoise(seed, 'continents', 900, 4)
  const hills = fractalNoise(seed, 'hills', 140, 4)
  const woods = fractalNoise(seed, 'woods', 260, 2)
  const meadows = fractalNoise(seed, 'meadows', 40)

  function heightAt(x: number, z: number) {
    const inland = continents(x, z)
    return Math.floor(baseHeight(inland) + hills(x, z) * (3 + 22 * smoothstep(0, 0.5, inland)))
  }
  const isSandy = (height: number) => height <= SEA_LEVEL + 1

  function ground(column: ColumnCanvas) {
    column.fillLayers(0, 0, state('bedrock'))
    column.eachPlace((x, z) => {
      const height = heightAt(x, z)
      column.fillPillar(x, z, 1, height - 4, state('stone'))
      column.fillPillar(x, z, height - 3, height, state(isSandy(height) ? 'sand' : 'dirt'))
      column.fillPillar(x, z, height + 1, SEA_LEVEL - 1, state('water'))
      if (isSandy(height)) return
      column.set(x, height, z, state('grass_block'))
      const roll = randomAt(seed, x, 1, z)
      if (roll < 0.12) column.set(x, height + 1, z, state('short_grass'))
      else if (roll < 0.17 && meadows(x, z) > 0.5)
        column.set(x, height + 1, z, state(FLOWERS[hashPlace(seed, x >> 3, 2, z >> 3) & 3]))
    })
  }

  function trees(column: ColumnCanvas) {
    const plot = (coordinate: number) => Math.floor(coordinate / TREE_SPACING)
    for (let pz = plot(column.z - CROWN); pz <= plot(column.z + 31 + CROWN); pz++)
      for (let px = plot(column.x - CROWN); px <= plot(column.x + 31 + CROWN); px++) {
        const random = new Random(hashPlace(seed, px, 3, pz))
        const x = px * TREE_SPACING + random.int(0, TREE_SPACING - 2)
        const z = pz * TREE_SPACING + random.int(0, TREE_SPACING - 2)
        if (!random.chance(0.02 + 0.7 * smoothstep(0, 0.4, woods(x, z)))) continue
        const foot = heightAt(x, z)
        if (isSandy(foot)) continue
        const wood = random.chance(0.25) ? 'birch' : 'oak'
        const top = foot + random.int(4, 7)
        for (let dy = -2; dy <= 2; dy++)
          for (let dz = -CROWN; dz <= CROWN; dz++)
            for (let dx = -CROWN; dx <= CROWN; dx++) {
              const isLeaf = dx * dx + dz * dz + dy * dy * 1.5 < 5 + random.next() * 4
              if (isLeaf && column.get(x + dx, top + dy, z + dz) === AIR)
                column.set(x + dx, top + dy, z + dz, state(`${wood}_leaves`))
            }
        column.fillPillar(x, z, foot + 1, top, state(`${wood}_log`))
      }
  }

  return {
    stages: [ground, trees],
    biomeAt(x, z) {
      const height = heightAt(x, z)
      return height < SEA_LEVEL - 1 ? 'ocean' : isSandy(height) ? 'beach' : woods(x, z) > 0.2 ? 'forest' : 'plains'
    },
    tintsAt: (x, z) => ({ grass: woods(x, z) > 0.2 ? 0x7cb84e : 0x8cc152, foliage: 0x6aab3f, water: 0x3f86d6 }),
    spawnArea() {
      let x = 0
      while (heightAt(x, 0) < SEA_LEVEL + 4) x += 32
      return { x, z: 0 }
    },
  }
}
