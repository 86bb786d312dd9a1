import type { ArtFeature } from '../../../render/art/Art'
import type { Ramp } from '../../../render/art/colour'
import { outlined } from '../../../render/art/outlined'
import { STRAW } from './crops'

const LEAF = { d: 0x2f6e34, g: 0x4c9a3c, G: 0x86c856 }

const GRAINS = `
  .....3.....
  ....32...3.
  ....21..32.
  32......21.
  221........
  .....33....
  .....221..3
  ..3......32
  .32......21
  .21..32....
  .....221...`

const PIPS = `
  ..3........
  .332....3..
  .321...332.
  .221...321.
  .......221.
  ...........
  ....3......
  ...332.....
  ...321.....
  ...221.....`

const BURRS = `
  ....33....
  ...3221...
  ....11..3.
  .......322
  .33.....1.
  3221......
  .11...33..
  .....3221.
  ..32..11..
  ..21......`

const SEEDS: Record<string, [string, Ramp]> = {
  wheat_seeds: [GRAINS, [0x24401f, 0x4a8a34, 0x74b444, 0xb0d86a]],
  beetroot_seeds: [BURRS, [0x43281f, 0x8c5a3a, 0xb88652, 0xdcb47a]],
  melon_seeds: [PIPS, [0x17121a, 0x33262a, 0x55403a, 0x8a7060]],
  pumpkin_seeds: [PIPS, [0x6a5a34, 0xcdbd84, 0xeadfae, 0xfdf8dc]],
}

const SHEAF = `
  .....4......44
  ....432...4432
  ....342..43421
  ....432.43421.
  ....321.3421..
  .....2.3221...
  .....2.2...44.
  .....32..43432
  ....rR2223421.
  ...32Rr...21..
  .3322.........
  32.32.........
  ..3.2.........
  .3..2.........`

const CARROT = `
  .........G....
  .........gG.G.
  ........GgGg..
  .........ggggG
  ......443dg...
  .....44332.gG.
  ....443322....
  ....423321....
  ...433221.....
  ..433211......
  ..3221........
  .3321.........
  321...........
  2.............`

const POTATO = `
  ......4443..
  ...44443332.
  ..4433313332
  .43333333322
  433133333221
  333333323221
  33333332121.
  2332322221..
  .2222111....`

const BEETROOT = `
  ........GG....
  .......Ggg.GG.
  .......g3gGggG
  .......d3gg3g.
  ....333.333gd.
  ..3344333.....
  .33443322.....
  .34333222.....
  .33332221.....
  .23322221.....
  ..2222211.....
  ..21111.......
  .21...........
  2.............`

const MELON_SLICE = `
  ..........4wg
  .........43wG
  ........433wg
  .......43k3wG
  ......43332wg
  .....433332wd
  ....43k33k2wg
  ...4333332wG.
  ..433k3322wd.
  .4333222wwg..
  wwwwwwwwGd...
  gGgGgdgd.....`

const BONE_MEAL = `
  ........4...
  .....4......
  ....443...3.
  .4.44433....
  ...443432...
  ..44433332..
  .4434333232.
  443333232221
  .3322222111.`

export const produceArt: ArtFeature = ({ texture }) => {
  for (const [name, [shape, ramp]] of Object.entries(SEEDS)) texture(name, outlined(shape, ramp))
  texture('wheat', outlined(SHEAF, { ...[0x54381c, ...STRAW], r: 0x8c3a24, R: 0xc05a30 }))
  texture('carrot', outlined(CARROT, { ...[0x43241a, 0xb04e18, 0xd8681c, 0xf48c28, 0xfdb456], ...LEAF }))
  texture('potato', outlined(POTATO, [0x4a301e, 0x94683a, 0xb88c4c, 0xd4ac64, 0xecd090]))
  texture('beetroot', outlined(BEETROOT, { ...[0x2e1422, 0x621a38, 0x8a2242, 0xb4344e, 0xe07082], ...LEAF }))
  const flesh = { 0: 0x2c2420, 2: 0xc2303a, 3: 0xe84c48, 4: 0xfa8470, k: 0x3a1c22, w: 0xe6eab4 }
  texture('melon_slice', outlined(MELON_SLICE, { ...flesh, ...LEAF }))
  texture('bone_meal', outlined(BONE_MEAL, [0x545468, 0xa6a8bc, 0xc6c8d4, 0xe4e4e6, 0xfffdf2]))
}
