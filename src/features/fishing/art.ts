import type { ArtFeature } from '../../render/art/Art'
import { outlined } from '../../render/art/outlined'
import { drawPlant } from '../plants/art/drawPlant'
import { CAST_ROD, ROD } from './content'

const ROD_COLOURS = { 0: 0x33221c, 1: 0x6b4a2a, 2: 0x9a7040, 3: 0xc49a5c, g: 0x4a3a3c, m: 0x8a8f9c, M: 0xd4d8de }
const TACKLE = { s: 0xd8dce4, r: 0xd8382e, R: 0x9c2428, w: 0xf6f2e8, m: 0x8a8f9c }
const FOAM = { w: 0xffffff, b: 0xcfe8fa }

const POLE = `
  ...........332
  .........32...
  ........3.....
  .......3......
  ......32......
  .....32.......
  ....32........
  ...321........
  ..321.........
  ..21Mm........
  .gg.mm........
  gg............
  g.............`

const HANGING_LINE = '.s .s .s .s .s .s rR ws .m .m m.'

const SPRAY = `
  .......w........
  ...w........w...
  ......w..b......
  .b..w....w....w.
  ....w..w...w....
  ..w..b.w..wb..b.
  ...w.w....w..w..
  ...bww....wwb...`

export const fishingArt: ArtFeature = ({ texture, sprite }) => {
  sprite(CAST_ROD, outlined(POLE, ROD_COLOURS))
  texture(ROD, (tile) => {
    tile.copy(CAST_ROD)
    tile.sprite(HANGING_LINE, TACKLE, 13, 3)
  })
  // Its top is in the corner, and its side and quill stand on the lower edge.
  texture('fishing_bobber', (tile) => {
    tile.shade([TACKLE.s, TACKLE.w, TACKLE.r, 0xffd84a], (_, y) => (y === 15 ? 0 : y === 14 ? 1 : y === 9 ? 3 : 2))
    tile.sprite('R..R .... .... R..R', TACKLE)
  })
  texture('splash', (tile) => drawPlant(tile, SPRAY, FOAM))
  texture('splash_ring', (tile) =>
    tile.shade([FOAM.b, FOAM.w], (x, y) => {
      const radius = Math.hypot(x - 7.5, y - 7.5)
      if (Math.abs(radius - 3.4) < 0.7) return 1
      return Math.abs(radius - 7) < 0.55 && (x + 2 * y) % 7 > 0 ? 0 : null
    }),
  )
}
