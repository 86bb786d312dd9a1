import type { BlockDefinition } from '../../world/blocks/definition'
import { DOWN, UP } from '../../world/faces'
import { halfClicked, madeOf } from './family'
import { solid } from './solid'

const SHAPES = { bottom: solid([[0, 0, 0, 16, 8, 16]]), top: solid([[0, 8, 0, 16, 16, 16]]), double: 'cube' } as const
const PROPERTIES = { type: Object.keys(SHAPES) }

/** Half of `base`. Two in one cell join into a whole. */
export function slab(name: string, base: BlockDefinition): BlockDefinition {
  return {
    ...madeOf(base),
    name,
    properties: PROPERTIES,
    hardness: 2,
    shape: ({ type }) => SHAPES[type as keyof typeof SHAPES],
    drops: ({ type }) => ({ item: name, count: type === 'double' ? 2 : 1 }),
    place: (placement) => `${name}[type=${halfClicked(placement)}]`,
    combine({ type }, face) {
      const fillsGap = type !== 'double' && (face === undefined || face === (type === 'bottom' ? UP : DOWN))
      return fillsGap ? `${name}[type=double]` : undefined
    },
  }
}
