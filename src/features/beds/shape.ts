import type { Box, ModelPart, Properties } from '../../world/blocks/definition'
import { memoised } from '../../world/memoised'
import { turnedTo } from '../shapes/directions'

/** In sixteenths. */
export const BED_HEIGHT = 9

const frame = (...box: Box) => ({ box, textures: 'bed_frame' })
const linen = (...box: Box) => ({ box, textures: 'bed_linen' })
const quilt = (...box: Box) => ({ box })

/** With the head to the north: posts, a board, rails, and what lies on them. */
const PARTS: Record<string, { box: Box; textures?: string }[]> = {
  head: [
    frame(0, 0, 0, 2, 13, 2),
    frame(14, 0, 0, 16, 13, 2),
    frame(2, 3, 1, 14, 12, 2),
    frame(0, 3, 2, 16, 5, 16),
    linen(1, 5, 2, 15, 8, 10),
    { box: [3, 8, 3, 13, 10, 9], textures: 'bed_pillow' },
    linen(0, 5, 10, 16, BED_HEIGHT, 12),
    quilt(0, 5, 12, 16, BED_HEIGHT, 16),
  ],
  foot: [
    frame(0, 0, 14, 2, 10, 16),
    frame(14, 0, 14, 16, 10, 16),
    frame(2, 3, 14, 14, BED_HEIGHT, 15),
    frame(0, 3, 0, 16, 5, 14),
    quilt(0, 5, 0, 16, BED_HEIGHT, 14),
  ],
}

export const bedShape = memoised(({ facing, part }: Properties): ModelPart[] =>
  PARTS[part].map(({ box, textures }) => ({ box: turnedTo(facing, box), textures })),
)
