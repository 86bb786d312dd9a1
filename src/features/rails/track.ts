import { hasTag, type BlockState } from '../../world/blocks/definition'
import { blockAt, type BlockView } from '../../world/BlockView'
import type { Vec3 } from '../../world/coords'
import { beside, faceNamed, NORTH, opposite, SOUTH, EAST, WEST, type Face } from '../../world/faces'

/** Where a rail leaves its cell: through a side, at the bottom (0) or the top (1). */
export interface End {
  side: Face
  rise: number
}

export interface Rail {
  cell: Vec3
  state: BlockState
}

export const STRAIGHTS = [
  'north_south',
  'east_west',
  'ascending_east',
  'ascending_west',
  'ascending_north',
  'ascending_south',
]
/** In the order in which a junction prefers them while it has no power. */
export const CURVES = ['south_east', 'south_west', 'north_east', 'north_west']
export const AROUND: readonly Face[] = [NORTH, EAST, SOUTH, WEST]

function endsNamed(shape: string): End[] {
  const [first, second] = shape.split('_')
  const [side, isSlope] = [faceNamed(second), first === 'ascending']
  return [
    { side: isSlope ? opposite(side) : faceNamed(first), rise: 0 },
    { side, rise: +isSlope },
  ]
}

/** The two ends of each shape. A slope's high end is the second. */
export const ENDS = Object.fromEntries([...STRAIGHTS, ...CURVES].map((shape) => [shape, endsNamed(shape)]))

export const endsOf = ({ state }: Rail) => ENDS[state.properties.shape]
export const sameEnd = (a: End, b: End) => a.side === b.side && a.rise === b.rise
export const isPowered = ({ properties }: BlockState) => properties.powered === 'true'
export const withPower = ({ content }: BlockView, state: number, hasPower: boolean) =>
  content.blocks.switched(state, 'powered', String(hasPower))

export function railAt(world: BlockView, cell: Vec3): Rail | undefined {
  const state = blockAt(world, cell)
  return hasTag(state, 'rails') ? { cell, state } : undefined
}

/** The cell that lies past an end, at its height. */
const cellBeyond = (cell: Vec3, { side, rise }: End) => ({ ...beside(cell, side), y: cell.y + rise })

/** The rails past an end, level with it or a step down, each with the `entry` that it needs in order to meet it. */
export function railsBeyond(world: BlockView, cell: Vec3, end: End) {
  const { x, y, z } = cellBeyond(cell, end)
  return [0, 1].flatMap((rise) => {
    const rail = railAt(world, { x, y: y - rise, z })
    return rail ? [{ ...rail, entry: { side: opposite(end.side), rise } }] : []
  })
}

/** The rail that meets an end, with its own far end as the `exit`. */
export function joinedAt(world: BlockView, cell: Vec3, end: End) {
  for (const rail of railsBeyond(world, cell, end)) {
    const ends = endsOf(rail)
    const index = ends.findIndex((own) => sameEnd(own, rail.entry))
    if (index >= 0) return { ...rail, exit: ends[1 - index] }
  }
  return undefined
}

export const jointsOf = (world: BlockView, rail: Rail) => endsOf(rail).filter((end) => joinedAt(world, rail.cell, end))
