import type { Box, ModelPart, Properties } from '../../world/blocks/definition'
import type { Vec3 } from '../../world/coords'

const WALLS = ['north', 'south', 'west', 'east'] as const
/** The sides that a fire can cling to when it has no floor. */
export const HOLDS = [...WALLS, 'up'] as const
type Hold = (typeof HOLDS)[number]

/** Flames reach above their own cell. */
const STRETCH = 1.25

/** Turns a point that is given for the north wall to another. */
const TO_WALL: Record<(typeof WALLS)[number], (point: Vec3) => Vec3> = {
  north: (point) => point,
  south: ({ x, y, z }) => ({ x: 16 - x, y, z: 16 - z }),
  west: ({ x, y, z }) => ({ x: z, y, z: 16 - x }),
  east: ({ x, y, z }) => ({ x: 16 - z, y, z: x }),
}

const sheet = (transform: (corner: Vec3) => Vec3): ModelPart => ({
  box: [0, 0, 0, 16, 16, 0],
  faces: ['north'],
  isTwoSided: true,
  transform,
})

const alongWall = (wall: (typeof WALLS)[number]) => [
  sheet(({ x, y }) => TO_WALL[wall]({ x, y: y * STRETCH, z: 0.3 + y / 12 })),
]

const ON_FLOOR: ModelPart[] = [
  ...WALLS.map((wall) => sheet(({ x, y }) => TO_WALL[wall]({ x, y: y * 0.9, z: 0.5 + y / 8 }))),
  ...[0, 1].map((flip) => sheet(({ x, y }) => ({ x, y: y * STRETCH, z: flip ? 16 - x : x }))),
]

const CLINGING: Record<Hold, ModelPart[]> = {
  north: alongWall('north'),
  south: alongWall('south'),
  west: alongWall('west'),
  east: alongWall('east'),
  up: WALLS.slice(0, 2).map((wall) => sheet(({ x, y }) => TO_WALL[wall]({ x, y: 11 + y * 0.3, z: 16 - y }))),
}

const OUTLINES: Record<Hold, Box> = {
  north: [0, 0, 0, 16, 16, 1],
  south: [0, 0, 15, 16, 16, 16],
  west: [0, 0, 0, 1, 16, 16],
  east: [15, 0, 0, 16, 16, 16],
  up: [0, 15, 0, 16, 16, 16],
}

const holdsOf = (properties: Properties) => HOLDS.filter((hold) => properties[hold] === 'true')

export function fireShape(properties: Properties) {
  const holds = holdsOf(properties)
  return holds.length > 0 ? holds.flatMap((hold) => CLINGING[hold]) : ON_FLOOR
}

export function fireOutline(properties: Properties): Box[] {
  const holds = holdsOf(properties)
  return holds.length > 0 ? holds.map((hold) => OUTLINES[hold]) : [[0, 0, 0, 16, 1, 16]]
}
