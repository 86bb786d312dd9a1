import type { ArtFeature } from '../../../render/art/Art'
import { mixColours, type Ramp } from '../../../render/art/colour'
import type { Palette, Tile } from '../../../render/art/Tile'
import { TEXELS } from '../../../world/blocks/shapes'
import { drawPlant } from '../../plants/art/drawPlant'

const BLADES: Ramp = [0x2f6a34, 0x46893a, 0x66a944, 0x8fc556]
export const STRAW: Ramp = [0x96692a, 0xc0923a, 0xe0b84e, 0xf6dd80]

/** Each stalk's column, its ripe height, and the side that it nods to. */
const STALKS = [
  [1, 14, -1],
  [4, 16, -1],
  [7, 12, 1],
  [10, 15, 1],
  [14, 13, 1],
] as const

/** For each age: the share of its height, the length of its ears, and how golden they and the straw are. */
const WHEAT = [
  [0.16, 0, 0, 0],
  [0.28, 0, 0, 0],
  [0.42, 0, 0, 0],
  [0.55, 0, 0, 0],
  [0.68, 2, 0.1, 0],
  [0.8, 3, 0.3, 0.1],
  [0.9, 4, 0.55, 0.25],
  [1, 6, 1, 1],
] as const

function paintWheat(tile: Tile, [share, ear, earGold, strawGold]: (typeof WHEAT)[number]) {
  const ripened = (gold: number) => BLADES.map((green, i) => mixColours(green, STRAW[i], gold))
  const [straw, grain] = [ripened(strawGold), ripened(earGold)]
  for (const [x, ripeHeight, side] of STALKS) {
    const height = Math.round(ripeHeight * share)
    const top = TEXELS - height
    for (let y = top + 1; y < TEXELS; y++) tile.set(x, y, straw[y > 13 ? Number(height < 6) : y > 10 ? 1 : 2])
    tile.set(x + side, top, grain[3])
    for (let y = 1; y < ear; y++) {
      tile.set(x, top + y, grain[y % 2 ? 3 : 2])
      tile.set(x + side, top + y, grain[y % 2 ? 1 : 2])
    }
    if (height < 5) continue
    const leaf = TEXELS - Math.ceil((height - ear) * 0.6)
    tile.set(x - side, leaf, straw[1])
    tile.set(x - side, leaf - 1, straw[2])
  }
}

const ROOTS: Record<string, { colours: Palette; stages: readonly string[] }> = {
  carrots: {
    colours: { d: 0x2c6b34, g: 0x459a3c, G: 0x7cc450, o: 0xd2621c, O: 0xf6922c },
    stages: [
      `..G.G...G....G.G
       ...g....gG....g.
       ...d....d.....d.`,
      `..G.....G.G.....
       .Gg.G....g...G.G
       ..gg...Ggg....gg
       ...gG....gG..Gg.
       ...d.....d....d.`,
      `...G......G.....
       .G.gG...G.g..G..
       .gGg.G..gGgG.g.G
       G.ggg..G.gg.Ggg.
       .g.gG...ggg...gG
       ..gd.....dg..gg.
       ...d.....d....d.`,
      `...G.......G....
       .G.g.G...G.g.G..
       .gGgGg..GgGgg.G.
       G.ggg.G...ggGg..
       .gGgGg...GggG.G.
       ..ggg...g.ggdg..
       .g.d.g...g.d....
       ...d.......d....
       ..OOo.....OOo...
       ..Ooo.....Ooo...`,
    ],
  },
  potatoes: {
    colours: { d: 0x28582f, g: 0x3d7d3a, G: 0x62a34c, w: 0xf1ecf6, y: 0xf2cf52, t: 0xa87c46, T: 0xd8b270 },
    stages: [
      `..GG.G.....G.GG.
       ...gg.......gg..
       ....d.......d...`,
      `...GG......GG...
       .GGgg.G..G.ggGG.
       .ggd.Gg..gG.dgg.
       ...dgg....ggd...
       ....d.......d...`,
      `...GG.......GG..
       ..Gggg.G..GGggg.
       GG.gdGGg..ggdg.G
       ggGd.gg..GG.dGGg
       .ggdG....gggdgg.
       ...dggg.....d...
       ....d.......d...`,
      `....w......w....
       ...wyw....wyw...
       ..GGwGG..GGwgG..
       .Gggdggg.ggdgggG
       GG.gdG.GGg.dg.Gg
       ggGGdggg.GGdGGg.
       .gggd.GG.gggdgg.
       ...gdggg....d...
       .TT.d.TT..TTd.T.
       .Ttt.dTt..Ttt.Tt`,
    ],
  },
  beetroots: {
    colours: { d: 0x2d6238, g: 0x448a42, G: 0x76b356, r: 0x7e1f3c, R: 0xb8344e, p: 0xd65a6c },
    stages: [
      `..G.G......G.G..
       ...R........R...`,
      `..G..G....G..G..
       .Gg.Gg....gG.gG.
       ..R.R......R.R..
       ...r........r...`,
      `....G......G....
       .GG.Gg....gG.GG.
       .gRgRg.GG.gRgRg.
       ..gRRgGg.GgRRg..
       ...RRR....RRR...
       ....r......r....`,
      `...GG......GG...
       GG.GRg....gRG.GG
       gRGgRgGG.GgRgGRg
       dgRdRgRg.gRRdRgd
       .dgRRRgd.dgRRgd.
       ...RRd.....RR...
       ...rr......rr...
       ..RpRr....RpRr..
       ..RRrr....RRrr..`,
    ],
  },
}

export const cropArt: ArtFeature = ({ texture }) => {
  WHEAT.forEach((stage, age) => texture(`wheat_${age}`, (tile) => paintWheat(tile, stage)))
  for (const [name, { colours, stages }] of Object.entries(ROOTS))
    stages.forEach((grid, stage) => texture(`${name}_${stage}`, (tile) => drawPlant(tile, grid, colours)))
}
