import type { ArtFeature } from '../../render/art/Art'
import { shadeOf, TINTED } from '../../render/art/colour'
import { patches, pieces, relief, scatter } from '../../render/art/patterns'

const DIRT = [0x553a2e, 0x6b4934, 0x7f583b, 0x936944, 0xab8058]
const SAND = [0xc2a876, 0xd2ba84, 0xdfca93, 0xe9d7a3, 0xf4e6b9]
const GRAVEL = [0x5d5a63, 0x77727a, 0x8f8a8a, 0xa8a199, 0xc4bcae]
const SNOW = [0xc9d8ee, 0xdae5f5, 0xe9f0fa, 0xf4f8fd, 0xffffff]

export const soilArt: ArtFeature = ({ texture }) => {
  texture('dirt', (tile) => {
    const clods = patches(tile.random, 8)
    tile.shade(DIRT, (x, y) => 2 + clods(x, y) * 0.5 + (clods(x, y + 1) - clods(x, y - 1)) * 0.6)
    for (const { x, y } of scatter(tile.random, 5)) tile.sprite('43 11', DIRT, x, y)
    for (const { x, y } of scatter(tile.random, 2)) tile.sprite('p s', { p: 0x98918a, s: DIRT[0] }, x, y)
  })

  texture('grass_block_top', (tile) => {
    const turf = patches(tile.random, 8)
    tile.shade(TINTED, (x, y) => 2.35 + turf(x, y) * 0.55)
    const tufts = ['3.3 .1.', '3 1', '.4 31', '3. 31']
    for (const { x, y } of scatter(tile.random, 17)) tile.sprite(tile.random.pick(tufts), TINTED, x, y)
  })

  texture('grass_block_side', (tile) => {
    const fringe = [4, 5, 3, 4, 6, 4, 3, 3, 5, 4, 3, 5, 6, 4, 3, 4]
    tile.copy('dirt')
    fringe.forEach((depth, x) => tile.set(x, depth, shadeOf(tile.colourAt(x, depth), -2)))
    tile.keepColours()
    const turf = patches(tile.random, 8)
    tile.shade(TINTED, (x, y) => (y >= fringe[x] ? null : y === fringe[x] - 1 ? 1 : 3 - y * 0.35 + turf(x, y) * 0.7))
  })

  texture('sand', (tile) => {
    const ripples = patches(tile.random, 4, 8)
    tile.shade(SAND, (x, y) => 2.3 + ripples(x + y, y) * 0.7)
    for (const { x, y } of scatter(tile.random, 9)) tile.sprite(tile.random.pick(['4', '1', '4 1']), SAND, x, y)
  })

  texture('gravel', (tile) => {
    const pebbles = relief(tile.random, pieces(tile.random, 22), 1.2)
    tile.shade(GRAVEL, (x, y) => Math.max(0.6, pebbles(x, y) - 0.4))
  })

  texture('snow_block', (tile) => {
    const drifts = patches(tile.random, 4, 8)
    tile.shade(SNOW, (x, y) => 2.8 + drifts(x - y, y) * 0.9)
  })
}
