import {
  hasTag,
  type BlockDefinition,
  type Box,
  type Properties,
  type Surroundings,
} from '../../world/blocks/definition'
import { FACE_NAMES, faceNamed } from '../../world/faces'
import { memoised } from '../../world/memoised'
import { behind, isCrosswise, leftOf, SIDES, turnedTo } from './directions'
import { halfClicked, madeOf } from './family'
import { solid } from './solid'

/** The upper step of stairs that rise to the north, seen from above as `[minX, minZ, maxX, maxZ]`. */
const STEPS: Record<string, readonly (readonly number[])[]> = {
  straight: [[0, 0, 16, 8]],
  inner_left: [
    [0, 0, 16, 8],
    [0, 8, 8, 16],
  ],
  inner_right: [
    [0, 0, 16, 8],
    [8, 8, 16, 16],
  ],
  outer_left: [[0, 0, 8, 8]],
  outer_right: [[8, 0, 16, 8]],
}
const PROPERTIES = { facing: SIDES, half: ['bottom', 'top'], shape: Object.keys(STEPS) }

const shape = memoised(({ facing, half, shape }: Properties) => {
  const [slabY, stepY] = half === 'top' ? [8, 0] : [0, 8]
  const steps = STEPS[shape].map(([x0, z0, x1, z1]): Box => turnedTo(facing, [x0, stepY, z0, x1, stepY + 8, z1]))
  return solid([[0, slabY, 0, 16, slabY + 8, 16], ...steps])
})

/** Stairs turn a corner to meet crosswise stairs ahead or behind, unless that would break a straight run. */
function cornerAmong({ neighbour }: Surroundings, { facing, half }: Properties) {
  const facingAt = (side: string) => {
    const other = neighbour(faceNamed(side))
    return hasTag(other, 'stairs') && other.properties.half === half ? other.properties.facing : undefined
  }
  const hand = (side: string) => (side === leftOf(facing) ? 'left' : 'right')
  const ahead = facingAt(facing)
  if (ahead && isCrosswise(ahead, facing) && facingAt(behind(ahead)) !== facing) return `outer_${hand(ahead)}`
  const before = facingAt(behind(facing))
  if (before && isCrosswise(before, facing) && facingAt(before) !== facing) return `inner_${hand(before)}`
  return 'straight'
}

/** Two steps of `base`, which rise away from the player who places them. */
export function stairs(name: string, base: BlockDefinition): BlockDefinition {
  return {
    ...madeOf(base),
    name,
    properties: PROPERTIES,
    tags: ['stairs'],
    shape,
    place: (placement) => `${name}[facing=${FACE_NAMES[placement.facing]},half=${halfClicked(placement)}]`,
    adapt: (surroundings, properties) => ({ shape: cornerAmong(surroundings, properties) }),
  }
}
