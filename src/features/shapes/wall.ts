import {
  hasTag,
  type BlockDefinition,
  type Box,
  type Properties,
  type Surroundings,
} from '../../world/blocks/definition'
import { collisionOf, outlineOf } from '../../world/blocks/shapes'
import { DOWN, UP } from '../../world/faces'
import { memoised } from '../../world/memoised'
import { bySide, turnedTo } from './directions'
import { madeOf } from './family'
import { arm, armsOf, BARRIER_HEIGHT, joins, post } from './joining'
import { reaches } from './mounting'
import { solid } from './solid'

const POST_WIDTH = 8
const WIDTH = 6
const HEIGHTS: Record<string, number> = { none: 0, low: 14, tall: 16 }
const PROPERTIES = { up: ['true', 'false'], ...bySide(() => Object.keys(HEIGHTS)) }

function boxesOf(properties: Properties): Box[] {
  const arms = armsOf(properties)
  const heights = arms.map((side) => HEIGHTS[properties[side]])
  const hasPost = properties.up === 'true' || arms.length === 0
  const middleWidth = hasPost ? POST_WIDTH : WIDTH
  return [
    post(middleWidth, hasPost ? 16 : Math.max(...heights)),
    ...arms.map((side, i) => arm(side, middleWidth, WIDTH, heights[i])),
  ]
}

const shape = memoised((properties: Properties) => solid(boxesOf(properties)))
const collision = (properties: Properties) =>
  boxesOf(properties).map((box) => box.with(4, BARRIER_HEIGHT) as unknown as Box)

/** Arms rise to meet what lies on them. There is a post at ends and corners, and under a torch or another post. */
function adapt(surroundings: Surroundings): Properties {
  const above = surroundings.neighbour(UP)
  const arms = bySide((side) => {
    if (!joins(surroundings, side, ['walls', 'panes', 'fence_gates'])) return 'none'
    return reaches(collisionOf(above), DOWN, turnedTo(side, [7, 0, 0, 9, 16, 1])) ? 'tall' : 'low'
  })
  const { north, east, south, west } = arms
  const isEven = (north === 'none') === (south === 'none') && (east === 'none') === (west === 'none')
  const isFlush = (north === 'tall' && south === 'tall') || (east === 'tall' && west === 'tall')
  const isUnderPost = hasTag(above, 'walls') && above.properties.up === 'true'
  const up =
    isUnderPost || !isEven || armsOf(arms).length === 0 || (!isFlush && reaches(outlineOf(above), DOWN, post(2, 16)))
  return { ...arms, up: String(up) }
}

/** A low wall of `base`, which joins walls, panes, gates and solid faces. */
export function wall(name: string, base: BlockDefinition): BlockDefinition {
  return {
    ...madeOf(base),
    name,
    properties: PROPERTIES,
    tags: ['walls'],
    shape,
    collision,
    iconProperties: { east: 'low', west: 'low' },
    adapt,
  }
}
