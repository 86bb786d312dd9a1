import type { ArtFeature } from '../../render/art/Art'
import { rampAround, type Colour } from '../../render/art/colour'
import { drawPlant } from '../plants/art/drawPlant'
import { SPECIES, type Species } from './species'

/** Digits are shades of the leaves. `B` and `b` are the bark in light and in shadow. */
const SAPLINGS: Record<Species, { leaves: Colour; B: Colour; b: Colour; grid: string }> = {
  oak: {
    leaves: 0x559636,
    B: 0x7e5e3a,
    b: 0x513a28,
    grid: `
      ....343.....
      ...34322....
      ...32221.43.
      .43.211.3322
      3322.B..2211
      2211.B.B.10.
      .10B.BB.....
      ....BBb.33..
      .....Bb3221.
      .....BbB10..
      .....Bb.....
      ....BBbb....`,
  },
  birch: {
    leaves: 0x86b04c,
    B: 0xeceade,
    b: 0x4a4648,
    grid: `
      ....43....
      ...4322...
      ...3221.3.
      .43.B1.432
      3321b..321
      .21.B.B.1.
      ..B.BB....
      ...BB.43..
      .3..b3221.
      321.BB10..
      .1BBB.....
      ....b.....
      ....B.....
      ....B.....`,
  },
  spruce: {
    leaves: 0x35684a,
    B: 0x5c4128,
    b: 0x3a281c,
    grid: `
      .....4.....
      .....3.....
      ....432....
      ...32211...
      ....120....
      ...43221...
      ..3221211..
      ....1b0....
      ..4332221..
      .322121110.
      21.10b01.10
      .....B.....
      .....Bb....`,
  },
  jungle: {
    leaves: 0x3f9e3a,
    B: 0x7a6430,
    b: 0x4e3e22,
    grid: `
      ..443...343.
      .43322.43322
      3321.232.121
      21...B1....1
      1....B......
      ..433B.343..
      .3321BB3221.
      .21..B...11.
      .1...B....0.
      .....Bb.....
      .....Bb.....
      .....Bb.....
      ....BBb.....`,
  },
  acacia: {
    leaves: 0x86993a,
    B: 0x857a6c,
    b: 0x5a5048,
    grid: `
      ......34433.
      .....3322221
      .......B10..
      .3443..B....
      332221.B....
      ..1B..B.....
      ...B.Bb.....
      ....BB......
      .....B......
      .....Bb.....
      .....Bb.....`,
  },
  dark_oak: {
    leaves: 0x376e2c,
    B: 0x54402a,
    b: 0x33261c,
    grid: `
      ...34433....
      .343322323..
      33222122221.
      3221121121.2
      .110B10b1011
      ..0.BB.b.0..
      .....BBb....
      .....Bb.....
      .....Bb.....
      ....BBbb....`,
  },
}

export const saplingArt: ArtFeature = ({ texture }) => {
  for (const species of SPECIES) {
    const { leaves, grid, ...bark } = SAPLINGS[species]
    const shades = Object.fromEntries(rampAround(leaves, 1.2).entries())
    texture(`${species}_sapling`, (tile) => drawPlant(tile, grid, { ...shades, ...bark }))
  }
}
