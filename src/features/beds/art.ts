import type { ArtFeature } from '../../render/art/Art'
import { rampAround, shadeOf, type Colour } from '../../render/art/colour'
import { outlined } from '../../render/art/outlined'
import { patches } from '../../render/art/patterns'
import type { Tile } from '../../render/art/Tile'
import { DYE_COLOURS, DYES } from '../colours/dyes'
import { PALETTES } from '../wood/art'

const LINEN = [0xb3b0bd, 0xcbc8cc, 0xdfdbd6, 0xeee9dd, 0xfbf6e8]
const TIMBER = PALETTES.oak.timber

/** One padded diamond between seams, with a tuft in its middle. It reads the same whichever way the bed faces. */
const DIAMOND = ['22211222', '22133122', '21333312', '13344331', '13344331', '21333312', '22133122', '22211222']

const ICON = `
  TT............
  Tt............
  TtWWW.........
  TtWWwl55555.TT
  Ttwwwl44444.Tt
  TtllllW43434Tt
  TtwwwlW34343Tt
  TtwwwlW22222Tt
  TtTTTTTTTTTTTt
  Ttdddddddddddt
  Tt..........Tt
  dd..........dd`

function paintQuilt(tile: Tile, colour: Colour) {
  tile.shade(rampAround(shadeOf(colour, -0.4), 0.9), (x, y) => +DIAMOND[y & 7][x & 7])
}

function iconPalette(colour: Colour) {
  const [, shadow, plain, lit, highlight] = rampAround(colour)
  const wood = { T: TIMBER[4], t: TIMBER[1], d: TIMBER[0] }
  return { 0: 0x2b1f22, 2: shadow, 3: plain, 4: lit, 5: highlight, W: LINEN[4], w: LINEN[2], l: LINEN[0], ...wood }
}

export const bedArt: ArtFeature = ({ texture }) => {
  texture('bed_frame', (tile) => {
    const grain = patches(tile.random, 2, 16)
    tile.shade(TIMBER, (x, y) => (y === 12 ? 1 : y === 3 || y === 11 ? 3 : 2) + grain(x, y) * 0.9)
  })
  texture('bed_linen', (tile) => {
    const creases = patches(tile.random, 4)
    tile.shade(LINEN, (x, y) => 2.2 + creases(x, y) * 0.8)
  })
  texture('bed_pillow', (tile) => {
    const dents = patches(tile.random, 4)
    tile.shade(LINEN, (x, y) => 3.7 + dents(x, y) * 0.6)
  })
  for (const dye of DYES) {
    texture(`${dye}_bed_quilt`, (tile) => paintQuilt(tile, DYE_COLOURS[dye]))
    texture(`${dye}_bed`, outlined(ICON, iconPalette(DYE_COLOURS[dye])))
  }
}
