import type { BlockDefinition, Box, ModelPart, Properties } from '../../world/blocks/definition'
import type { Vec3 } from '../../world/coords'
import { crossedSheets } from '../shapes/crossedSheets'
import { pillar } from '../shapes/pillar'

/** The two sheets show alternate links, so that each link seems to pass through the next. */
const links = (lay?: (corner: Vec3) => Vec3): ModelPart[] =>
  [0, 1].map((i) => crossedSheets([6.5, 0, 9.5, 16], [i * 3, 0, i * 3 + 3, 16], lay)[i])

const BY_AXIS: Record<string, { shape: ModelPart[]; box: Box }> = {
  x: { shape: links(({ x, y, z }) => ({ x: y, y: x, z })), box: [0, 6.5, 6.5, 16, 9.5, 9.5] },
  y: { shape: links(), box: [6.5, 0, 6.5, 9.5, 16, 9.5] },
  z: { shape: links(({ x, y, z }) => ({ x, y: z, z: y })), box: [6.5, 6.5, 0, 9.5, 9.5, 16] },
}
const boxes = ({ axis }: Properties) => [BY_AXIS[axis].box]

export const chain: BlockDefinition = {
  ...pillar('chain', 'chain', 'chain'),
  textures: 'chain',
  pass: 'cutout',
  hardness: 5,
  tool: 'pickaxe',
  harvestLevel: 0,
  icon: 'chain_item',
  shape: ({ axis }) => BY_AXIS[axis].shape,
  collision: boxes,
  outline: boxes,
}
