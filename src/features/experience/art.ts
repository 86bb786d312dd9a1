import type { ArtFeature } from '../../render/art/Art'
import { outlined } from '../../render/art/outlined'
import { ORB_TEXTURES } from './textures'

const GLOW = [0x2f7a1c, 0x58b81f, 0x8fe02a, 0xc8f53e, 0xf2ff7a, 0xffffe0]

const ORBS = [
  `.2332.
   245432
   355432
   344332
   233321
   .2221.`,
  `..2332..
   .244432.
   24554432
   34555432
   34454432
   23444321
   .233321.
   ..2211..`,
  `...2332...
   .22344322.
   .24554432.
   2355554432
   3455555432
   3445554432
   2344444321
   .23443332.
   .12333221.
   ...2211...`,
]

export const experienceArt: ArtFeature = ({ sprite }) =>
  ORB_TEXTURES.forEach((name, size) => sprite(name, outlined(ORBS[size], GLOW)))
