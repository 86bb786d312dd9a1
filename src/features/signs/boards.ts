import type { Box, ModelPart } from '../../world/blocks/definition'
import type { Vec3 } from '../../world/coords'
import { bySide, SIDES } from '../shapes/directions'

export const ROTATIONS = 16
export const BOARD_HEIGHT = 9

// Drawn facing south. The texture has the board at its top, and below it the post.
const BOARD: Box = [0, 16 - BOARD_HEIGHT, 7.25, 16, 16, 8.75]
const WALL_BOARD: Box = [0, 3.5, 0, 16, 3.5 + BOARD_HEIGHT, 1.5]
const POST: Box = [7.25, 0, 7.25, 8.75, BOARD[1], 8.75]

const FRONT = [0, 0, 16, BOARD_HEIGHT] as const
const EDGE = [0, 0, 1, BOARD_HEIGHT] as const
const STICK = [7, BOARD_HEIGHT, 9, 16] as const
const BOARD_CROP = {
  south: FRONT,
  north: FRONT,
  east: EDGE,
  west: EDGE,
  up: [0, 0, 16, 1],
  down: [0, BOARD_HEIGHT - 1, 16, BOARD_HEIGHT],
} as const
const POST_PART = {
  box: POST,
  crop: { south: STICK, north: STICK, east: STICK, west: STICK, down: [7, 14, 9, 16] },
  faces: ['south', 'north', 'east', 'west', 'down'],
} as const

/** A board turned about the middle of its cell. Every wood shares these, and so their quads. */
function turnedBoard(board: Box, rotation: number) {
  const angle = (rotation / ROTATIONS) * 2 * Math.PI
  // Rounded, so that square turns are exact and every engine agrees.
  const [sin, cos] = [Math.sin(angle), Math.cos(angle)].map((value) => Math.round(value * 4096) / 4096)
  const transform = ({ x, y, z }: Vec3) => ({
    x: 8 + (x - 8) * cos - (z - 8) * sin,
    y,
    z: 8 + (x - 8) * sin + (z - 8) * cos,
  })
  const [left, bottom, back, right, top, front] = board
  const corners = [left, right].flatMap((x) => [back, front].map((z) => transform({ x, y: 0, z })))
  const [xs, zs] = [corners.map(({ x }) => x), corners.map(({ z }) => z)]
  const shape: ModelPart[] = [{ box: board, crop: BOARD_CROP, transform }]
  const outline: Box[] = [[Math.min(...xs), bottom, Math.min(...zs), Math.max(...xs), top, Math.max(...zs)]]
  const middle = transform({ x: 8, y: (bottom + top) / 2, z: front })
  return { shape, outline, transform, surface: { middle, width: 14.5, normal: { x: -sin, z: cos } } }
}

/** By rotation. */
export const STANDING = Array.from({ length: ROTATIONS }, (_, rotation) => {
  const { shape, outline, transform, surface } = turnedBoard(BOARD, rotation)
  return { shape: [...shape, { ...POST_PART, transform }], outline: [...outline, POST], surface }
})

export const ON_WALL = bySide((facing) => turnedBoard(WALL_BOARD, ((SIDES.indexOf(facing) + 2) * ROTATIONS) / 4))
