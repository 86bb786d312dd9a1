import type { BlockDefinition, Box, Properties, Surroundings } from '../../world/blocks/definition'
import { DOWN, FACE_NAMES, opposite, UP, type Face } from '../../world/faces'
import { shorn } from '../tools/shorn'
import { AROUND } from './ground'

const HOLDS: readonly Face[] = [...AROUND, UP]

const holdsOf = (properties: Properties) => HOLDS.filter((face) => properties[FACE_NAMES[face]] === 'true')

/** The part of a cell between two depths, measured in from one of its sides. */
function layer(face: Face, from: number, to: number): Box {
  const box: [...Box] = [0, 0, 0, 16, 16, 16]
  box[face >> 1] = face & 1 ? from : 16 - to
  box[(face >> 1) + 3] = face & 1 ? to : 16 - from
  return box
}

function canHold({ neighbour, isSupportedFrom }: Surroundings, face: Face) {
  const { block, properties } = neighbour(UP)
  return isSupportedFrom(face) || (face !== UP && block === vine && properties[FACE_NAMES[face]] === 'true')
}

export const vine: BlockDefinition = {
  name: 'vine',
  properties: Object.fromEntries(HOLDS.map((face) => [FACE_NAMES[face], ['false', 'true']])),
  shape: (properties) =>
    holdsOf(properties).map((face) => ({
      box: layer(face, 0.8, 0.8),
      faces: [FACE_NAMES[opposite(face)]],
      isTwoSided: true,
    })),
  pass: 'cutout',
  sway: 'whole',
  tint: 'foliage',
  icon: 'vine',
  collision: [],
  outline: (properties) => holdsOf(properties).map((face) => layer(face, 0, 1)),
  hardness: 0.2,
  tool: 'axe',
  flammability: [15, 100],
  climbable: true,
  replaceable: true,
  drops: shorn('vine'),
  place(placement) {
    const choices = [opposite(placement.face), placement.facing, ...HOLDS]
    const hold = choices.find((face) => face !== DOWN && canHold(placement, face))
    return hold === undefined ? undefined : `vine[${FACE_NAMES[hold]}=true]`
  },
  adapt: (surroundings, properties) =>
    Object.fromEntries(holdsOf(properties).map((face) => [FACE_NAMES[face], String(canHold(surroundings, face))])),
  survives: (surroundings, properties) => holdsOf(properties).some((face) => canHold(surroundings, face)),
}
