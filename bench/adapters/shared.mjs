// An adapter exports `async setup(options)` returning { name, mesh(volume), faceOwner? }.
// mesh() returns { quads, bytes, area() }. Its first call for a volume also converts that
// volume to the peer's format and keeps the result, so time only later calls.
// area() is for the sanity check and is not timed.
import { build } from 'esbuild'
import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath, pathToFileURL } from 'node:url'

export function perVolume(convert) {
  const cache = new WeakMap()
  return (volume) => cache.get(volume) ?? cache.set(volume, convert(volume)).get(volume)
}

export const sum = (items, fn) => items.reduce((total, item) => total + fn(item), 0)

/** Total area of rectangles stored as 4 consecutive vertices of `stride` floats, xyz first. */
export function quadArea(floats, stride = 3) {
  let area = 0
  for (let q = 0; q < floats.length; q += 4 * stride) {
    const [a, b] = [1, 2].map((v) => [0, 1, 2].map((c) => floats[q + v * stride + c] - floats[q + c]))
    area += Math.hypot(a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0])
  }
  return Math.round(area)
}

/** Imports packages that are published for bundlers only (extensionless imports). */
export async function importBundled(contents, plugins = []) {
  const dir = await mkdtemp(join(tmpdir(), 'voxel-peer-')),
    outfile = join(dir, 'peer.mjs')
  try {
    const resolveDir = fileURLToPath(new URL('.', import.meta.url))
    await build({ stdin: { contents, resolveDir }, bundle: true, format: 'esm', outfile, plugins, logLevel: 'error' })
    return await import(pathToFileURL(outfile))
  } finally {
    await rm(dir, { recursive: true })
  }
}
