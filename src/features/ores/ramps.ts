import type { Palette } from '../../render/art/Tile'
import type { Ramp } from '../../render/art/colour'

/** The first shade of each outlines its item, and the last is a glint. */
export const RAMPS = {
  coal: [0x0d0d13, 0x1a1a22, 0x272830, 0x3a3c47, 0x565a68, 0x8a90a0],
  copper: [0x552519, 0x8f432a, 0xbb6238, 0xdb8350, 0xf0a874, 0xffdcb4],
  iron: [0x54392f, 0x8d6853, 0xb78d6f, 0xd6af8c, 0xebcdab, 0xfff1dc],
  gold: [0x66390f, 0xb27516, 0xdfa321, 0xf5cb38, 0xffe670, 0xfffbd0],
  redstone: [0x450a16, 0x7d101c, 0xb0181f, 0xdc2c24, 0xff5c3e, 0xffb49a],
  lapis: [0x111849, 0x1b2d7e, 0x2545ab, 0x3463cf, 0x5c8dea, 0xb4d0ff],
  diamond: [0x134a5c, 0x1e8a9c, 0x35bcc4, 0x62e2dc, 0xa8f7ec, 0xffffff],
  emerald: [0x08402c, 0x0d7440, 0x16a54e, 0x35d169, 0x84f09a, 0xe2ffe0],
  quartz: [0x6e5f63, 0xb3a49f, 0xd2c7bd, 0xe6ded3, 0xf5f0e6, 0xffffff],
}

const REFINED_IRON = [0x41444f, 0x858a96, 0xafb3bb, 0xd0d3d6, 0xe8e9e6, 0xffffff]

export const refinedRamp = (name: keyof typeof RAMPS) => (name === 'iron' ? REFINED_IRON : RAMPS[name])

/** The second colours that some minerals have: `v` and `w` are verdigris, and `p` is a fleck of pyrite. */
const FLECKS = { v: 0x3f9680, w: 0x72c7a4, p: 0xe8c860 }

export const withFlecks = (ramp: Ramp): Palette => ({ ...Object.fromEntries(ramp.entries()), ...FLECKS })
