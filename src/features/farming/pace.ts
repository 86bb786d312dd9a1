import { hasTag } from '../../world/blocks/definition'
import { blockAt, type BlockView } from '../../world/BlockView'
import type { Vec3 } from '../../world/coords'

const STEPS = [-1, 0, 1]
const NEIGHBOUR_SHARE = 1 / 4
const SLOWNESS = 25

/**
 * The chance that a random tick ages a crop or a stem. Farmland under and around it helps, and moist farmland three
 * times as much. Its own kind halves that, unless they stand in single rows.
 */
export function growthChance(world: BlockView, { x, y, z }: Vec3) {
  const at = (dx: number, dy: number, dz: number) => blockAt(world, { x: x + dx, y: y + dy, z: z + dz })
  let points = 1
  for (const dz of STEPS)
    for (const dx of STEPS) {
      const ground = at(dx, -1, dz)
      if (hasTag(ground, 'farmland'))
        points += (ground.properties.moisture === '0' ? 1 : 3) * (dx === 0 && dz === 0 ? 1 : NEIGHBOUR_SHARE)
    }

  const { block } = at(0, 0, 0)
  const hasKin = (dx: number, dz: number) => at(dx, 0, dz).block === block || at(-dx, 0, -dz).block === block
  if ((hasKin(1, 0) && hasKin(0, 1)) || hasKin(1, 1) || hasKin(1, -1)) points /= 2
  return 1 / (Math.floor(SLOWNESS / points) + 1)
}
