// Deterministic, engine-neutral meshing workloads. Every block is an opaque cube; 0 is air.
// A volume is { kind, seed, data }: 32^3 voxels plus a 1-voxel border, addressed by at().
import { createNoise2D, createNoise3D } from 'simplex-noise'

export const SIZE = 32
export const PADDED = SIZE + 2
export const KINDS = ['terrain', 'caves', 'build', 'checker']
export const BLOCKS = [
  'air',
  'stone',
  'dirt',
  'grass',
  'sand',
  'log',
  'leaves',
  'coal',
  'iron',
  'gold',
  'planks',
  'bricks',
]
const [AIR, STONE, DIRT, GRASS, SAND, LOG, LEAVES, COAL, IRON, GOLD, PLANKS, BRICKS] = BLOCKS.keys()

/** Index into volume.data; each coordinate runs from -1 to 32. */
export const at = (x, y, z) => x + 1 + PADDED * (z + 1 + PADDED * (y + 1))

/** Calls fn(x, y, z) for every cell of the volume, `border` cells beyond it included. */
export function eachCell(border, fn) {
  const end = SIZE + border
  for (let y = -border; y < end; y++)
    for (let z = -border; z < end; z++) for (let x = -border; x < end; x++) fn(x, y, z)
}

/** Uniform value in [0, 1) from four integers. */
function hash(seed, x, y, z) {
  let h = seed
  for (const v of [x, y, z]) {
    h = Math.imul(h ^ v, 0x9e3779b1)
    h = Math.imul(h ^ (h >>> 15), 0x85ebca6b)
    h ^= h >>> 13
  }
  return (h >>> 0) / 2 ** 32
}
const random =
  (seed, n = 0) =>
  () =>
    hash(seed, n++, 1, 2)

/** Endless hills with trees, shared by the 'terrain' volume and the browser pages. */
export function createTerrain(seed) {
  const noise = createNoise2D(random(seed))
  const heightAt = (x, z) =>
    Math.floor(16 + 18 * noise(x / 300, z / 300) + 7 * noise(x / 70 + 50, z / 70) + 2 * noise(x / 22, z / 22 + 50))

  /** Writes the n^3 cube at (ox, oy, oz) into the zeroed `out`, with the given strides. */
  function fill(out, ox, oy, oz, n, [sx, sy, sz]) {
    const put = (x, y, z, id) => {
      const i = x * sx + y * sy + z * sz
      if (x >= 0 && y >= 0 && z >= 0 && x < n && y < n && z < n && !out[i]) out[i] = id
    }
    for (let z = 0; z < n; z++)
      for (let x = 0; x < n; x++) {
        const h = heightAt(ox + x, oz + z),
          top = h - oy
        const cover = h < 6 ? SAND : GRASS,
          soil = h < 6 ? SAND : DIRT
        for (let y = 0; y <= top && y < n; y++)
          out[x * sx + y * sy + z * sz] = y === top ? cover : y > top - 4 ? soil : STONE
      }
    // At most one tree per 10x10 cell, placed so that crowns never overlap.
    for (let cz = Math.floor(oz / 10); cz * 10 < oz + n; cz++)
      for (let cx = Math.floor(ox / 10); cx * 10 < ox + n; cx++) {
        const pick = (salt, range) => Math.floor(hash(seed, cx, salt, cz) * range)
        const wx = cx * 10 + 2 + pick(1, 6),
          wz = cz * 10 + 2 + pick(2, 6),
          h = heightAt(wx, wz)
        if (pick(0, 2) || h < 6) continue
        const x = wx - ox,
          z = wz - oz,
          crown = h - oy + 4 + pick(3, 3)
        for (let y = h - oy + 1; y <= crown; y++) put(x, y, z, LOG)
        for (let dy = -1; dy <= 2; dy++)
          for (let dz = -2; dz <= 2; dz++)
            for (let dx = -2; dx <= 2; dx++)
              if (dx * dx + dz * dz <= (dy < 1 ? 5 : 3 - dy)) put(x + dx, crown + dy, z + dz, LEAVES)
      }
  }
  return { heightAt, fill, minY: -11, maxY: 51 }
}

const cellwise = (data, block) => eachCell(1, (x, y, z) => (data[at(x, y, z)] = block(x, y, z)))

const generators = {
  terrain(data, seed) {
    const world = createTerrain(seed),
      ox = seed * 97,
      oz = seed * 61
    world.fill(data, ox, world.heightAt(ox + 17, oz + 17) - 15, oz, PADDED, [1, PADDED * PADDED, PADDED])
  },
  // Winding tunnels and a few caverns in stone, with ore pockets.
  caves(data, seed) {
    const noise = createNoise3D(random(seed))
    cellwise(data, (x, y, z) => {
      const a = noise(x / 30, y / 22, z / 30),
        b = noise(x / 30 + 40, y / 22, z / 30)
      if (a * a + b * b < 0.035 || noise(x / 26, y / 16 + 40, z / 26) > 0.6) return AIR
      const ore = hash(seed, x >> 1, y >> 1, z >> 1)
      return ore < 0.02 ? COAL : ore < 0.032 ? IRON : ore < 0.036 ? GOLD : STONE
    })
  },
  // Storeys of rooms with pillars, doors, windows, patterned floors and scattered furniture.
  build(data, seed) {
    cellwise(data, (x, y, z) => {
      const u = x & 7,
        w = z & 7,
        v = (y + 5) % 5,
        room = hash(seed, x >> 3, Math.floor(y / 5), z >> 3)
      if (!u && !w) return LOG
      if (!v) return room < 0.3 && (x + z) & 1 ? STONE : PLANKS
      if (!u || !w) {
        const opening = (u + w === 3 || u + w === 4) && (v === 2 || v === (room < 0.5 ? 1 : 3))
        return opening ? AIR : (room * 100) % 1 < 0.5 ? BRICKS : STONE
      }
      const r = hash(seed + 1, x, y, z)
      return v === 1 && r < 0.12 ? 1 + Math.floor((r / 0.12) * (BLOCKS.length - 1)) : AIR
    })
  },
  // Worst case: every face of every block shows and none can merge.
  checker: (data, seed) => cellwise(data, (x, y, z) => ((x + y + z + seed) & 1 ? STONE : AIR)),
}

export function makeVolume(kind, seed) {
  const data = new Uint8Array(PADDED ** 3)
  generators[kind](data, seed)
  return { kind, seed, data }
}

/**
 * Naive count of exposed faces. Engines differ on who owns a face on a chunk boundary:
 * 'block' is the chunk of the solid block, 'plane' is the chunk on the positive side.
 */
export function countFaces({ data }, owner = 'block') {
  let n = 0
  eachCell(0, (x, y, z) => {
    const i = at(x, y, z)
    for (const step of [1, PADDED, PADDED * PADDED]) {
      if (owner === 'plane') n += !data[i] !== !data[i - step]
      else if (data[i]) n += !data[i - step] + !data[i + step]
    }
  })
  return n
}
