import type { ArtFeature } from '../../render/art/Art'
import { shadeOf, TINTED, type Ramp } from '../../render/art/colour'
import { isJoint, patches, pieces, relief, scatter } from '../../render/art/patterns'
import type { Tile } from '../../render/art/Tile'

const DIRT = [0x553a2e, 0x6b4934, 0x7f583b, 0x936944, 0xab8058]
const PEBBLE = [0x553a2e, 0x6f6560, 0x857d77, 0x98918a, 0xb3aca0]
const NEEDLES = [0x43301f, 0x573c22, 0x6b4a25, 0x835c2a, 0xa07436]
const MUD = [0x2f2a2e, 0x3b3334, 0x473d3a, 0x554941, 0x6e6258]
const MOSS = [0x3c5a2e, 0x4a6c30, 0x5a7e33, 0x6e9139, 0x8aa847]
const CLAY = [0x858c9f, 0x939aab, 0xa0a6b4, 0xadb2bc, 0xbfc2c7]
const SAND = [0xc2a876, 0xd2ba84, 0xdfca93, 0xe9d7a3, 0xf4e6b9]
const RED_SAND = [0x9e4c26, 0xb05a2a, 0xbf6830, 0xcb7739, 0xdb8e4b]
const GRAVEL = [0x5d5a63, 0x77727a, 0x8f8a8a, 0xa8a199, 0xc4bcae]
const SNOW = [0xc9d8ee, 0xdae5f5, 0xe9f0fa, 0xf4f8fd, 0xffffff]
const ICE = [0x7fa9e6, 0x8fb9ef, 0xa0c7f5, 0xbbdaf9, 0xe2f2fd]
const PACKED_ICE = [0x7ba0dc, 0x8bb0e6, 0x9bbfee, 0xb1d0f4, 0xd5e9fb]
const BLUE_ICE = [0x4a7fdc, 0x5a90e8, 0x6aa2f2, 0x86baf8, 0xb9dcfd]

/** How far down each column of a block's side its cover hangs. */
const TURF_FRINGE = [4, 5, 3, 4, 6, 4, 3, 3, 5, 4, 3, 5, 6, 4, 3, 4]
const SNOW_FRINGE = [4, 4, 5, 6, 6, 5, 4, 3, 3, 4, 5, 5, 4, 3, 3, 4]

/** Strews small sprites evenly. */
function strew(tile: Tile, count: number, sprites: string[], ramp: Ramp) {
  for (const { x, y } of scatter(tile.random, count)) tile.sprite(tile.random.pick(sprites), ramp, x, y)
}

/** Dirt with a cover that casts a shadow on it. Only a `TINTED` cover takes the terrain's colour. */
function paintCoveredSide(tile: Tile, ramp: Ramp, fringe: readonly number[]) {
  tile.copy('dirt')
  fringe.forEach((depth, x) => tile.set(x, depth, shadeOf(tile.colourAt(x, depth), -2)))
  tile.keepColours()
  const cover = patches(tile.random, 8)
  tile.shade(ramp, (x, y) => (y >= fringe[x] ? null : y === fringe[x] - 1 ? 1 : 3 - y * 0.35 + cover(x, y) * 0.7))
  if (ramp !== TINTED) tile.keepColours()
}

const sand = (ramp: Ramp) => (tile: Tile) => {
  const ripples = patches(tile.random, 4, 8)
  tile.shade(ramp, (x, y) => 2.3 + ripples(x + y, y) * 0.7)
  strew(tile, 9, ['4', '1', '4 1'], ramp)
}

/** Plates of ice, with bright fractures between them. */
const pressedIce = (ramp: Ramp, plates: number) => (tile: Tile) => {
  const plateAt = pieces(tile.random, plates)
  const depth = patches(tile.random, 4)
  tile.shade(ramp, (x, y) =>
    isJoint(plateAt, x, y) ? 3.3 + depth(x, y) : isJoint(plateAt, x, y - 1) ? 1 : 1.8 + depth(x + y, y) * 0.6,
  )
}

export const soilArt: ArtFeature = ({ texture }) => {
  texture('dirt', (tile) => {
    const clods = patches(tile.random, 8)
    tile.shade(DIRT, (x, y) => 2 + clods(x, y) * 0.5 + (clods(x, y + 1) - clods(x, y - 1)) * 0.6)
    strew(tile, 5, ['43 11'], DIRT)
    strew(tile, 2, ['3 0'], PEBBLE)
  })

  texture('coarse_dirt', (tile) => {
    const clods = relief(tile.random, pieces(tile.random, 18))
    tile.shade(DIRT, (x, y) => Math.max(0.6, clods(x, y) - 0.6))
    strew(tile, 8, ['32 00', '3 0', '43 21 00'], PEBBLE)
  })

  texture('grass_block_top', (tile) => {
    const turf = patches(tile.random, 8)
    tile.shade(TINTED, (x, y) => 2.35 + turf(x, y) * 0.55)
    strew(tile, 17, ['3.3 .1.', '3 1', '.4 31', '3. 31'], TINTED)
  })
  texture('grass_block_side', (tile) => paintCoveredSide(tile, TINTED, TURF_FRINGE))
  texture('grass_block_snow', (tile) => paintCoveredSide(tile, SNOW, SNOW_FRINGE))

  texture('podzol_top', (tile) => {
    const litter = patches(tile.random, 8)
    tile.shade(NEEDLES, (x, y) => 1.6 + litter(x, y) * 0.8)
    strew(tile, 20, ['3.. 13. .13', '..3 .31 31.', '343 111', '4. 13'], NEEDLES)
  })
  texture('podzol_side', (tile) => paintCoveredSide(tile, NEEDLES, TURF_FRINGE))

  texture('mud', (tile) => {
    const ruts = patches(tile.random, 4, 8)
    tile.shade(MUD, (x, y) => 2 + (ruts(x, y + 1) - ruts(x, y - 1)) * 0.8)
    strew(tile, 6, ['443 .11', '43 11'], MUD)
  })

  texture('moss_block', (tile) => {
    const cushions = relief(tile.random, pieces(tile.random, 16))
    tile.shade(MOSS, (x, y) => 1.1 + cushions(x, y) * 0.55)
    strew(tile, 10, ['4', '4 2', '.4 3.'], MOSS)
  })

  texture('clay', (tile) => {
    const beds = patches(tile.random, 4, 8)
    tile.shade(CLAY, (x, y) => 2.2 + beds(x, y) * 0.7)
    strew(tile, 5, ['344 .11', '43 11'], CLAY)
  })

  texture('sand', sand(SAND))
  texture('red_sand', sand(RED_SAND))

  texture('gravel', (tile) => {
    const pebbles = relief(tile.random, pieces(tile.random, 22), 1.2)
    tile.shade(GRAVEL, (x, y) => Math.max(0.6, pebbles(x, y) - 0.4))
  })

  texture('snow_block', (tile) => {
    const drifts = patches(tile.random, 4, 8)
    tile.shade(SNOW, (x, y) => 2.8 + drifts(x - y, y) * 0.9)
  })

  texture('ice', (tile) => {
    const depth = patches(tile.random, 4, 8)
    tile.shade(ICE, (x, y) => 2 + depth(x + y, y) * 0.7, 190)
    strew(tile, 4, ['...3 ..4. .4.. 3...', '..3 .4. 3..', '.3 3.'], ICE)
  })
  texture('packed_ice', pressedIce(PACKED_ICE, 5))
  texture('blue_ice', pressedIce(BLUE_ICE, 3))
}
