import { CRUST, mixed, ROAST, type Icons } from './ramps'

/** `f` and `g` are fins in light and shadow, `h` the head, `w` white and `k` the eye. */
const COD = `
  .....fff......
  ....ffgg.f....
  ..2222222g..ff
  .332323232.ffg
  3k3233333322g.
  44424444433gg.
  .5545f5544.fgg
  ..555gg4....gg
  ......g.......`

const SALMON = `
  .........hhhh.
  ......f22hhkhh
  ....ff2333hhhh
  ....g23344hhw.
  ....233445ww..
  ...2334455f...
  ...234455gg...
  ..234455......
  ff2345f.......
  ffg3..g.......
  ..gg..........
  ..gg..........`

const TROPICAL = `
  ....kkk......
  ...4w443k....
  ..44w433w..kk
  .444ww33w3.43
  4k43ww33ww33k
  4433ww32w2.32
  .333w322w..kk
  ..22w221.....
  ....kk.k.....`

const PUFFER = `
  ...s..s..s....
  ....44443.....
  .s.4554433.s..
  ..444423332...
  .4wk44333232.f
  s4kk43233322fg
  .444333ff322gg
  .1ww333fg221.g
  s.wwwww3221...
  ...wwwwww1.s..
  ..s.wwww......
  .....s..s.....`

const EYE = { k: 0x1b1420 }
const CHARRED = { ...EYE, f: 0x83471e, g: 0x5c2e16, h: 0x733618, w: 0xe6b35c }

export const FISH: Icons = {
  cod: [COD, mixed([0x2f2c26, 0x5c5640, 0x7f7854, 0xa69c70, 0xcfc59c, 0xf0ead2], { ...EYE, f: 0x9a9478, g: 0x6c6a58 })],
  cooked_cod: [COD, mixed(CRUST, CHARRED)],
  salmon: [
    SALMON,
    mixed([0x35161e, 0x6e2430, 0x9c3038, 0xc8463e, 0xe8745a, 0xf8b294], {
      ...EYE,
      f: 0x5f8272,
      g: 0x3f5c58,
      h: 0x6f9078,
      w: 0xd8dcc0,
    }),
  ],
  cooked_salmon: [SALMON, mixed(ROAST, CHARRED)],
  tropical_fish: [TROPICAL, mixed([0x47190f, 0xa83c14, 0xd85a18, 0xf57e22, 0xffa648], { k: 0x2c2030, w: 0xfff8ec })],
  pufferfish: [
    PUFFER,
    mixed([0x4c3414, 0x9c6c1c, 0xc8962a, 0xe8bf3c, 0xf8dc62, 0xfff4b0], {
      ...EYE,
      w: 0xfaf2d8,
      s: 0xe8dcb0,
      f: 0x62b4d0,
      g: 0x3a7ca8,
    }),
  ],
}
