import type { BlockDefinition, ModelPart } from '../../world/blocks/definition'
import { DOWN, UP } from '../../world/faces'
import { crossedSheets } from '../shapes/crossedSheets'
import { bySide, FLAG, SIDES } from '../shapes/directions'
import { isHeldInMiddle } from '../shapes/mounting'

const LID = [0, 0, 6, 6] as const

/** A cage, a cap and a bail, with the cage's foot at that height. */
const lanternAt = (y: number): ModelPart[] => [
  { box: [5, y, 5, 11, y + 7, 11], crop: { ...bySide(() => [5, 9, 11, 16] as const), up: LID, down: LID } },
  {
    box: [6, y + 7, 6, 10, y + 9, 10],
    crop: { ...bySide(() => [6, 7, 10, 9] as const), up: [1, 1, 5, 5] },
    faces: [...SIDES, 'up'],
  },
  ...crossedSheets([6, y + 9, 10, y + 12], [6, 4, 10, 7]),
]

const STANDING = lanternAt(0)
const HANGING = [...lanternAt(1), ...crossedSheets([7, 13, 9, 16], [2, 1, 4, 4])]

/** A lamp that stands on a block or hangs from one. */
export const lantern = (name: string, light: BlockDefinition['light']): BlockDefinition => ({
  name,
  properties: { hanging: FLAG },
  pass: 'cutout',
  light,
  hardness: 3.5,
  tool: 'pickaxe',
  harvestLevel: 0,
  icon: `${name}_item`,
  shape: ({ hanging }) => (hanging === 'true' ? HANGING : STANDING),
  place(placement) {
    const hangs = isHeldInMiddle(placement, UP) && (placement.face === DOWN || !isHeldInMiddle(placement, DOWN))
    return `${name}[hanging=${hangs}]`
  },
  survives: (surroundings, { hanging }) => isHeldInMiddle(surroundings, hanging === 'true' ? UP : DOWN),
})
