import type { BlockDefinition } from '../../world/blocks/definition'
import { DOWN, UP } from '../../world/faces'

/** Half of `base`. Two in one cell join into a whole. */
export function slab(name: string, base: BlockDefinition): BlockDefinition {
  return {
    name,
    properties: { type: ['bottom', 'top', 'double'] },
    textures: base.textures ?? base.name,
    hardness: 2,
    tool: base.tool,
    harvestLevel: base.harvestLevel,
    shape: ({ type }) =>
      type === 'double' ? 'cube' : [{ box: type === 'top' ? [0, 8, 0, 16, 16, 16] : [0, 0, 0, 16, 8, 16] }],
    drops: ({ type }) => ({ item: name, count: type === 'double' ? 2 : 1 }),
    place: ({ face, point }) => `${name}[type=${face === DOWN || (face !== UP && point.y > 0.5) ? 'top' : 'bottom'}]`,
    combine({ type }, face) {
      const fillsGap = type !== 'double' && (face === undefined || face === (type === 'bottom' ? UP : DOWN))
      return fillsGap ? `${name}[type=double]` : undefined
    },
  }
}
