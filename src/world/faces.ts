import type { Vec3 } from './coords'

/** A side of a block. `face >> 1` is its axis (x, y, z) and `face ^ 1` is its opposite. */
export type Face = 0 | 1 | 2 | 3 | 4 | 5

export const EAST = 0
export const WEST = 1
export const UP = 2
export const DOWN = 3
export const SOUTH = 4
export const NORTH = 5

export const FACES: readonly Face[] = [EAST, WEST, UP, DOWN, SOUTH, NORTH]
export const FACE_NAMES = ['east', 'west', 'up', 'down', 'south', 'north'] as const
export type FaceName = (typeof FACE_NAMES)[number]

export const FACE_X = [1, -1, 0, 0, 0, 0] as const
export const FACE_Y = [0, 0, 1, -1, 0, 0] as const
export const FACE_Z = [0, 0, 0, 0, 1, -1] as const

/** The axes that run across (u) and up (v) each face: 0 is x, 1 is y, 2 is z. */
export const FACE_U = [2, 2, 0, 0, 0, 0] as const
export const FACE_V = [1, 1, 2, 2, 1, 1] as const

export const opposite = (face: Face) => (face ^ 1) as Face
export const faceNamed = (name: string) => FACE_NAMES.indexOf(name as FaceName) as Face

export const beside = ({ x, y, z }: Vec3, face: Face): Vec3 => ({
  x: x + FACE_X[face],
  y: y + FACE_Y[face],
  z: z + FACE_Z[face],
})
