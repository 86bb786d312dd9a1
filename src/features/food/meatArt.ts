import { mixed, PALE_MEAT, PINK_MEAT, RED_MEAT, ROAST, SEARED, type Icons } from './ramps'

/** `w` and `b` are fat or bone in light and shadow, and `m` is marbling, or the marks of a grill. */
const RAW = { w: 0xfff1e0, b: 0xdcbfae, m: 0xfbc9b8 }
const BROWNED = { w: 0xe0b070, b: 0xa87440, m: 0x45200f }
const BONE = { ...BROWNED, w: 0xf6ead0, b: 0xc4ad8c }

const STEAK = `
  .......wwww...
  .....ww4443w..
  ...ww44m3343w.
  .ww44433m3332w
  w44m33433m332w
  w433m333333221
  w3333m3m332211
  b23333m322111.
  1b2233222111..
  .11b222111....
  ..111111......`

const CHOP = `
  ....wwwww....
  ..ww44444ww..
  .w445443344w.
  w44433m33333w
  w4333m33m332w
  w333m33m3322b
  b23333m33221b
  .12233332211.
  ..113332111..
  ...3332......
  ..23321......
  ..1211.......`

const LEG = `
  ........4443..
  ......4455433.
  .....444433332
  ....443m333322
  ....4333m33221
  ...33m33333221
  ...333m332221.
  ...233332211..
  ...w2222111...
  ..wwb111......
  wwwb..........
  bwb...........
  .wb...........`

const BIRD = `
  ..........ww..
  ..........wbww
  ....4444.43.wb
  ..44554434432.
  .445444324332.
  .44443324332..
  4443333243321.
  43433332332211
  32443333222211
  3322233332221.
  .22222222111..
  ...1111111....`

const RABBIT = `
  ..........43.w
  ........44433b
  ......4454332.
  ....44543332..
  ..444433m321..
  .44543m33221..
  .4433m32212...
  .333332211.3..
  ..23221....2w.
  .w321.32......
  wb.....21.....
  ........wb....`

const ROTTEN = `
  ......443....
  ...44443g3.3.
  ..443gg333332
  .4433gh332.22
  443333332..21
  33g3..3333221
  .3gh..2gg321.
  .33332ghh21..
  232233221....
  21.22211.21..
  ....21.......`

const EYE = `
  ...44433...
  .445543332.
  .4543mm332.
  4443mkkm322
  3433mkkm221
  3333mkkm221
  .2333mm221.
  .222222111.
  ...21111.2.
  ........21.`

export const MEATS: Icons = {
  beef: [STEAK, mixed(RED_MEAT, RAW)],
  cooked_beef: [STEAK, mixed(SEARED, BROWNED)],
  porkchop: [CHOP, mixed(PINK_MEAT, RAW)],
  cooked_porkchop: [CHOP, mixed(ROAST, { ...BROWNED, w: 0xf6dca4, m: 0x733618 })],
  mutton: [LEG, mixed(RED_MEAT, RAW)],
  cooked_mutton: [LEG, mixed(SEARED, BONE)],
  chicken: [BIRD, mixed(PALE_MEAT, RAW)],
  cooked_chicken: [BIRD, mixed(ROAST, BONE)],
  rabbit: [RABBIT, mixed(PINK_MEAT, RAW)],
  cooked_rabbit: [RABBIT, mixed(ROAST, BONE)],
  rotten_flesh: [ROTTEN, mixed([0x2e1a14, 0x5c2e22, 0x82432c, 0xa45c38, 0xbf7c4c], { g: 0x8a9a3c, h: 0x566a2c })],
  spider_eye: [EYE, mixed([0x2c0a1e, 0x5a1232, 0x801c40, 0xa82a4c, 0xcf5068, 0xffc4c4], { m: 0xf07a4a, k: 0x1c0816 })],
}
