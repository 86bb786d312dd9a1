import type { ArtFeature } from '../../render/art/Art'
import { TINTED } from '../../render/art/colour'

const STEM = { g: 0x4f8f3a, G: 0x74b04a, d: 0x356b38 }

const GRASS = `
  .......4........
  ...4...3....4...
  ...3...3...43...
  ...3..43...3....
  4..33.32..43..4.
  33..3.32..32..3.
  .3..2.22.322.33.
  .32.2322.221.2..
  ..2.2221221.22..
  ..2212212212212.
  .1112111121111..`

const FLOWERS = {
  poppy: {
    colours: { R: 0xf2594b, r: 0xd1302f, s: 0x92202e, k: 0x2e1f2b },
    grid: `
      ..RR.R..
      .RRrRRr.
      .Rrkkrr.
      .rrkrrs.
      ..srss..
      ....g...
      ....g.G.
      .G.g.Gg.
      .gGg.g..
      ..dgd...
      ...d....`,
  },
  dandelion: {
    colours: { Y: 0xfff07a, y: 0xfacb32, o: 0xd9951f },
    grid: `
      ...YY...
      ..YYyy..
      ..Yyyo..
      ...oo...
      ...g....
      G..g..G.
      gG.g.Gg.
      .gdgdg..
      ..ddd...`,
  },
  cornflower: {
    colours: { B: 0x8fb2ff, b: 0x547be8, n: 0x3a48b0 },
    grid: `
      ..B.B...
      .bBbBb..
      B.bnb.B.
      .bnnnb..
      ..bdb...
      ...g....
      ...g.G..
      .G.gG...
      ..Gg....
      ...g.G..
      ...dg...
      ...d....`,
  },
  oxeye_daisy: {
    colours: { W: 0xffffff, w: 0xd5dbe8, y: 0xfacb32, o: 0xd9951f },
    grid: `
      ...WW...
      .W.WW.W.
      ..WyyW..
      WWWyoWww
      ..WWww..
      .W.ww.w.
      ...g....
      ...g..G.
      .G.g.Gg.
      .gGggd..
      ..dg....
      ...d....`,
  },
}

const heightOf = (grid: string) => grid.trim().split('\n').length

export const plantArt: ArtFeature = ({ texture }) => {
  texture('short_grass', (tile) => tile.sprite(GRASS, TINTED, 0, 16 - heightOf(GRASS)))
  for (const [name, { colours, grid }] of Object.entries(FLOWERS))
    texture(name, (tile) => tile.sprite(grid, { ...STEM, ...colours }, 4, 16 - heightOf(grid)))
}
