import type { ArtFeature } from '../../render/art/Art'
import { mixColours, rampAround, type Colour, type Ramp } from '../../render/art/colour'
import { outlined } from '../../render/art/outlined'
import { DYE_COLOURS, DYES } from '../colours/dyes'
import { RAMPS as MINERAL_RAMPS, refinedRamp } from '../ores/ramps'
import { MATERIALS, type Material } from './content'
import { DYE_POUCH, ICONS } from './icons'

const SHADOW = 0x17131f

/** An outline, and five shades around a colour. */
const shadesOf = (colour: Colour, contrast = 1.3): Ramp => [
  mixColours(colour, SHADOW, 0.7),
  ...rampAround(colour, contrast),
]

const WOOD = shadesOf(0x8f6638)
const WHITE = [0x4d5066, 0x9ba3ba, 0xbcc3d2, 0xd8dce4, 0xeceef0, 0xffffff]
const IVORY = [0x5a4e44, 0xa3957e, 0xc0b499, 0xd9cfb4, 0xebe3cc, 0xfffaea]

const RAMPS: Record<Material, Ramp> = {
  stick: WOOD,
  bowl: WOOD,
  charcoal: [0x120d0e, 0x211a19, 0x30261f, 0x43362b, 0x5a4a3b, 0x7c6a55],
  flint: [0x14151c, 0x2a2d38, 0x3d414e, 0x555a68, 0x777e8c, 0xb0b8c4],
  iron_nugget: refinedRamp('iron'),
  gold_nugget: MINERAL_RAMPS.gold,
  clay_ball: shadesOf(0x9aa2b4, 1),
  brick: shadesOf(0xa9553b),
  nether_brick: shadesOf(0x52282f, 1.5),
  glowstone_dust: [0x6b3d14, 0xb8762a, 0xdc9f3a, 0xf4c658, 0xffe48a, 0xfffbdc],
  prismarine_shard: shadesOf(0x55a394),
  prismarine_crystals: [0x24525a, 0x5a9c9c, 0x7fc0b8, 0xa6dcce, 0xcef2e2, 0xf6fff6],
  snowball: [0x435a82, 0x93b0d6, 0xb4cce8, 0xd2e4f4, 0xeaf4fa, 0xffffff],
  sugar: WHITE,
  paper: IVORY,
  book: shadesOf(0x8a4530),
  string: WHITE,
  leather: shadesOf(0xad6234),
  feather: WHITE,
  egg: shadesOf(0xdcbd92, 0.9),
  bone: IVORY,
  gunpowder: shadesOf(0x67686c, 1.6),
  ink_sac: [0x0c0b16, 0x191830, 0x262646, 0x35385e, 0x4c5480, 0x8c9ac4],
}

/** Ash, gilt, a ribbon, two shades of pages, and three of twine. */
const SECOND_COLOURS = {
  e: 0x8d7a62,
  g: 0xe8b84a,
  s: 0xd0382e,
  w: 0xfffaea,
  x: 0xd9cfb4,
  o: 0x8a6f4c,
  p: 0xb39768,
  q: 0xd6be8e,
}

const paletteOf = (ramp: Ramp) => ({ ...Object.fromEntries(ramp.entries()), ...SECOND_COLOURS })

export const materialArt: ArtFeature = ({ texture }) => {
  for (const name of MATERIALS) texture(name, outlined(ICONS[name], paletteOf(RAMPS[name])))
  for (const dye of DYES) texture(`${dye}_dye`, outlined(DYE_POUCH, paletteOf(shadesOf(DYE_COLOURS[dye]))))
}
