import type { ArtFeature } from '../../render/art/Art'
import { rampAround, type Ramp } from '../../render/art/colour'
import { inset, patches, scatter } from '../../render/art/patterns'
import type { Tile } from '../../render/art/Tile'
import { WOODS, type Wood } from './content'

const PALETTES: Record<Wood, { bark: Ramp; timber: Ramp }> = {
  oak: {
    bark: [0x3b2a22, 0x513a28, 0x684b30, 0x7e5e3a, 0x957347],
    timber: [0x6f5033, 0x9a7443, 0xb1894f, 0xc19a5c, 0xd3af70],
  },
  birch: {
    bark: [0x3a3638, 0xb4b3b0, 0xd0cec6, 0xe2e0d6, 0xf4f1e6],
    timber: rampAround(0xd2bd84, 0.8).with(0, 0x94805a),
  },
  spruce: {
    bark: rampAround(0x45301f),
    timber: rampAround(0x7a5836, 0.8).with(0, 0x47321f),
  },
}

function paintPlanks(tile: Tile, ramp: Ramp) {
  const grain = patches(tile.random, 3, 16)
  const ends = [12, 4, 9, 1]
  tile.shade(ramp, (x, y) => {
    if (y % 4 === 3) return 0
    if (x === ends[y >> 2]) return 1
    return 2.2 + (y % 4 === 0 ? 0.7 : 0) + grain(x, y) * 0.9
  })
}

function paintBark(tile: Tile, ramp: Ramp) {
  const strips = patches(tile.random, 8, 2)
  const breaks = patches(tile.random, 16, 4)
  const depth = (x: number, y: number) => strips(x, y) * 0.6 + breaks(x, y) * 0.7
  tile.shade(ramp, (x, y) => 2 + depth(x, y) * 1.3 + (depth(x, y) - depth(x - 1, y)) * 0.6)
}

function paintBirchBark(tile: Tile, ramp: Ramp) {
  const peel = patches(tile.random, 4, 8)
  tile.shade(ramp, (x, y) => 2.8 + peel(x, y))
  const scars = ['1001', '10001 .111.', '00', '000 .01']
  for (const { x, y } of scatter(tile.random, 6)) tile.sprite(tile.random.pick(scars), ramp, x, y)
}

export const woodArt: ArtFeature = ({ texture }) => {
  for (const wood of WOODS) {
    const { bark, timber } = PALETTES[wood]
    texture(`${wood}_planks`, (tile) => paintPlanks(tile, timber))
    texture(`${wood}_log`, (tile) => (wood === 'birch' ? paintBirchBark : paintBark)(tile, bark))
    texture(`${wood}_log_top`, (tile) => {
      tile.copy(`${wood}_log`)
      const ring = (x: number, y: number) => (Math.hypot(x - 7.5, y - 7.5) + 7.5 - inset(x, y)) / 2
      tile.shade(timber, (x, y) => (inset(x, y) === 0 ? null : [1, 3, 2.2][Math.floor(ring(x, y) * 1.15) % 3]))
    })
  }
}
