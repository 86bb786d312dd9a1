import type { BlockDefinition, Properties } from '../../world/blocks/definition'
import { memoised } from '../../world/memoised'
import { madeOf } from './family'
import { arm, ARMS, armsOf, BARRIER_HEIGHT, joining, post, postWithArms } from './joining'
import { solid } from './solid'

const POST_WIDTH = 4

const shape = memoised((properties: Properties) => {
  const rails = armsOf(properties).flatMap((side) => [6, 12].map((y) => arm(side, POST_WIDTH, 2, y + 3, y)))
  return solid([post(POST_WIDTH, 16), ...rails])
})

/** A post of `base` with two rails to each fence, gate and solid face beside it. */
export function fence(name: string, base: BlockDefinition): BlockDefinition {
  return {
    ...madeOf(base),
    name,
    properties: ARMS,
    tags: ['fences'],
    shape,
    collision: (properties) => postWithArms(properties, POST_WIDTH, BARRIER_HEIGHT),
    outline: (properties) => postWithArms(properties, POST_WIDTH, 16),
    iconProperties: { east: 'true', west: 'true' },
    adapt: joining(['fences', 'fence_gates']),
  }
}
