import type { ArtFeature } from '../../render/art/Art'
import type { Tile } from '../../render/art/Tile'
import { IRON } from '../shapes/joinery'
import { PALETTES } from '../wood/art'

/** Digits are oak, `a` to `d` darker wood, `h` to `k` iron, and `r` and `s` a red handle. */
const PALETTE = {
  ...Object.fromEntries(PALETTES.oak.timber.entries()),
  ...Object.fromEntries([...'abcd'].map((key, i) => [key, PALETTES.spruce.timber[i]])),
  ...Object.fromEntries([...'hijk'].map((key, i) => [key, IRON[i + 1]])),
  n: 0x2e2019,
  o: 0x3d2a1e,
  r: 0x8f3226,
  s: 0xc2553a,
}

/** Nine inlaid squares, in a frame with iron corners. */
const TOP = `
  kkjddddddddddkjj
  kj333333333333ji
  j3bbbbbbbbbbbb2i
  d3b444b44b444b2b
  d3b433b43b433b2b
  d3b432b32b432b2b
  d3bbbbbbbbbbbb2b
  d3b443b44b443b2b
  d3b332b32b332b2b
  d3bbbbbbbbbbbb2b
  d3b444b44b444b2b
  d3b433b43b433b2b
  d3b432b32b432b2b
  k3bbbbbbbbbbbb2j
  jj222222222222ji
  jiibbbbbbbbbbiih`

/** A bench with two legs, a dark rack between them, and a drawer. */
const BENCH = `
  kjj4444444444jji
  jii3323333233iih
  1111111111111111
  cannnnnnnnnnnnca
  dcnooooooooooodb
  dcnooooooooooodb
  dbnooooooooooodb
  dcnooooooooooocb
  dcnooooooooooodb
  ccnooooooooooodb
  dcnooooooooooodb
  dc444444444443db
  dc433333333332db
  db433333333332cb
  dc322222222221db
  ba000000000000ba`

const SAW_AND_DRAWER = `
  ...............
  ...sssjkkkkkk..
  ...s.rjjjjjjjk.
  ...srrjjjjjjji.
  ....r.i.i.i.i..
  ...............
  ....43333ijjk..
  ...............
  ...............
  .......kj......
  .......ih......`

const HAMMER_AND_SQUARE = `
  ...kkkkj..k....
  ...jjjii..j....
  .....3....k....
  .....3....j....
  .....2....kjkj.
  .....s.........
  .....r.........`

function paintSide(tile: Tile, tools: string, top: number) {
  tile.sprite(BENCH, PALETTE)
  tile.sprite(tools, PALETTE, 0, top)
}

export const craftingArt: ArtFeature = ({ texture }) => {
  texture('crafting_table_top', (tile) => tile.sprite(TOP, PALETTE))
  texture('crafting_table_front', (tile) => paintSide(tile, SAW_AND_DRAWER, 3))
  texture('crafting_table_side', (tile) => paintSide(tile, HAMMER_AND_SQUARE, 4))
}
