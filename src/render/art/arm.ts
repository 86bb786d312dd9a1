import type { ModelPart } from '../../world/blocks/definition'
import type { ArtFeature } from './Art'

export const ARM_TEXTURE = 'arm'

/** The side of the arm from the fist down, and beside it the knuckles. */
const SKIN = `
  4344343333
  4343444433
  3232344443
  3333334443
  3443333333
  34432
  33332
  22221
  wwwwv
  bbbba
  cdccb
  cddcb
  ccdcb
  bcccb
  cdccb
  cdcba`

const COLOURS = {
  ...{ 1: 0xa8694a, 2: 0xc4855e, 3: 0xd99f74, 4: 0xe8b589 },
  ...{ a: 0x2c5238, b: 0x376643, c: 0x467d4c, d: 0x5c9658, v: 0xc2b391, w: 0xe6dab8 },
}

const SIDE = [0, 0, 5, 16] as const

/** Upright, with the fist on top. */
export const ARM_PARTS: readonly ModelPart[] = [
  {
    box: [5.5, 0, 5.5, 10.5, 16, 10.5],
    faces: ['north', 'south', 'east', 'west', 'up'],
    crop: { north: SIDE, south: SIDE, east: SIDE, west: SIDE, up: [5, 0, 10, 5] },
  },
]

export const armArt: ArtFeature = ({ sprite }) =>
  sprite(ARM_TEXTURE, (tile) => {
    // Filtering reaches past the edges of what is drawn.
    tile.shade([COLOURS[3]], () => 0)
    tile.sprite(SKIN, COLOURS)
  })
