import type { BlockState, Surroundings } from '../../world/blocks/definition'
import { adapted, canStand, setStateAt, type EditableBlocks } from '../../world/BlockView'
import { isInWorld, type Vec3 } from '../../world/coords'
import { FACES } from '../../world/faces'

export const MAX_AGE = 15

/** How readily fire starts beside a block, from 0 to 100. */
export const catchingOf = ({ block }: BlockState) => block.flammability?.[0] ?? 0

/** How readily fire starts among some neighbours: 0 if none of them is fuel. */
export const fuelAmong = ({ neighbour }: Surroundings) => Math.max(...FACES.map((face) => catchingOf(neighbour(face))))

/** Sets a fire that clings to what is there, and says whether one could burn in that place. */
export function kindle(world: EditableBlocks, position: Vec3, age = 0) {
  const fire = adapted(world, position, world.content.blocks.parse(`fire[age=${age}]`))
  const canBurn = isInWorld(position.x, position.y, position.z) && canStand(world, position, fire)
  if (canBurn) setStateAt(world, position, fire)
  return canBurn
}
