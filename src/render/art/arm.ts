import type { ModelPart } from '../../world/blocks/definition'
import type { ArtFeature } from './Art'

export const ARM_TEXTURE = 'arm'

/** The side of the arm from the fist down, and beside it the knuckles. */
const SKIN = `
  32323443
  43433333
  44432323
  34432222
  3433....
  3333....
  2332....
  3433....
  3433....
  3332....
  2221....
  wwwv....
  cccb....
  dccb....
  cdcb....
  ccba....`

const COLOURS = {
  ...{ 1: 0xa8694a, 2: 0xc4855e, 3: 0xd99f74, 4: 0xe8b589 },
  ...{ a: 0x2c5238, b: 0x376643, c: 0x467d4c, d: 0x5c9658, v: 0xc2b391, w: 0xe6dab8 },
}

const SIDE = [0, 0, 4, 16] as const

/** Upright, with the fist on top. */
export const ARM_PARTS: readonly ModelPart[] = [
  {
    box: [6, 0, 6, 10, 16, 10],
    faces: ['north', 'south', 'east', 'west', 'up'],
    crop: { north: SIDE, south: SIDE, east: SIDE, west: SIDE, up: [4, 0, 8, 4] },
  },
]

export const armArt: ArtFeature = ({ sprite }) =>
  sprite(ARM_TEXTURE, (tile) => [0, 8].forEach((left) => tile.sprite(SKIN.replaceAll('.', '3'), COLOURS, left)))
