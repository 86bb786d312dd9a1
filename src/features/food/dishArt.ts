import type { Colour } from '../../render/art/colour'
import { CRUST, GOLD, mixed, type Icons } from './ramps'

const STALK = { s: 0x6b4423, l: 0x7cc24a, d: 0x3f8a35 }

const APPLE = `
  ......s.ll..
  .....s.ldd..
  ..443s2333..
  .4554223332.
  445443333322
  444433333322
  344333333221
  333333333221
  233333332221
  .2333322221.
  .1222222211.
  ..111..111..`

/** The same, with sparks around it. */
const SPARKLING_APPLE = `
  .p.....s.ll...
  ppp...s.ldd...
  .p.443s2333...
  ..45542q3332..
  .44544q333q22.
  .4444q333q322.
  .344q333q3221.
  .33q333q33q21.
  .23333q33q221.
  ..233q32q221p.
  ..122222221ppp
  ...111..111.p.`

const CARROT = `
  .........l.l.
  .........ldl.
  ........ldlll
  ......4454dd.
  .....455433..
  ....4443332..
  ....4323322..
  ...4433221...
  ..443221.....
  ..32321......
  .4321........
  321..........`

const BAKED_POTATO = `
  ......44443..
  ....44wwww33.
  ..444wwyyww32
  .44wwwyybww22
  44wwwwbbww221
  43bwwwwbb2221
  333bbbb232211
  .2333232221..
  ..2222111....`

const POTATO = `
  ........l....
  ......44d43..
  ....44554333.
  ..4454433p332
  .444p33333322
  44433333g3221
  433g333332221
  3333333p22211
  .23g322221d..
  ..2222111..l.`

const BREAD = `
  .........4443.
  .......4454332
  .....442554332
  ....4433255322
  ..442553323221
  .443325533221.
  442533223221..
  43255333221...
  3332332211....
  23332211......
  .22111........`

const COOKIE = `
  ...44544...
  .445444c43.
  .4ck444k33.
  44kk4433332
  444443ck332
  44c433kk322
  33k33333321
  .3333c33c2.
  .2233k2211.
  ...22111...`

const PIE = `
  ....545454....
  ..54ppppoo44..
  .4pppwwpooor4.
  5pppwwwboooor3
  4ppoobbroorrr3
  344oooooorr332
  .334545443322.
  .232323232211.
  ..2222221111..`

/** The broth is `p`, `o` and `r` from light to dark, and `a` and `b` float in it. */
const BOWL = `
  ....555544....
  ..55rrrrrr44..
  .5rroaapoobr3.
  5rropaaoppoor3
  4oobopoobbooa3
  344oooaooo4332
  .334444443321.
  .233333332221.
  ..2233322211..
  ....211111....`

const WOOD = [0x24140c, 0x42281a, 0x56351e, 0x6a4426, 0x7c5230, 0x96683c]
const stew = (...[p, o, r, a, b]: Colour[]) => [BOWL, mixed(WOOD, { p, o, r, a, b })] as const

export const DISHES: Icons = {
  apple: [APPLE, mixed([0x420f1c, 0x86162c, 0xb62030, 0xe03634, 0xf56a50, 0xffd0b0], STALK)],
  golden_apple: [APPLE, mixed(GOLD, STALK)],
  enchanted_golden_apple: [SPARKLING_APPLE, mixed(GOLD.with(0, 0x4a1f6e), { ...STALK, p: 0xf0d0ff, q: 0xe69af0 })],
  golden_carrot: [CARROT, mixed(GOLD, { l: 0xe8dc6a, d: 0xb0a030 })],
  baked_potato: [BAKED_POTATO, mixed(CRUST, { w: 0xfff2c4, b: 0xe8cc84, y: 0xffd23c })],
  poisonous_potato: [
    POTATO,
    mixed([0x2f3416, 0x5e6a28, 0x848c34, 0xa8ac48, 0xc4c862, 0xe2e492], { ...STALK, p: 0x6c3a78, g: 0x4f8a30 }),
  ],
  bread: [BREAD, CRUST],
  cookie: [COOKIE, mixed(CRUST, { c: 0x6a3a24, k: 0x3c1e16 })],
  pumpkin_pie: [PIE, mixed(CRUST, { p: 0xf59a34, o: 0xe07a22, r: 0xb85818, w: 0xfff8e8, b: 0xe4d2b8 })],
  mushroom_stew: stew(0xecd0a0, 0xd6b080, 0xb08a5e, 0x8a5c3c, 0xd04438),
  beetroot_soup: stew(0xd8405c, 0xb02444, 0x7e1636, 0xf8e4dc, 0x6aa840),
  rabbit_stew: stew(0xf0b85a, 0xdc9838, 0xb46e28, 0xf2601c, 0x7cb848),
}
