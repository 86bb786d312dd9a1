import type { BehaviourFeature, LivingWorld } from '../../sim/behaviour'
import { blockAt } from '../../world/BlockView'
import type { Vec3 } from '../../world/coords'
import { beside, DOWN, EAST, NORTH, SOUTH, UP, WEST } from '../../world/faces'
import { lerp } from '../../world/math'
import { boxAt } from '../../world/physics/body'
import { isObstructed } from '../../world/physics/collision'
import { fluidAt } from '../../world/physics/fluids'
import { LITTER, LITTER_BUILD, type Litter } from './litter'

/** In blocks a tick. */
const ESCAPE_SPEED = 0.15

const distance = (a: Vec3, b: Vec3) => Math.hypot(a.x - b.x, a.y - b.y, a.z - b.z)

const cellOf = ({ position: { x, y, z } }: Litter) => ({ x: Math.floor(x), y: Math.floor(y + 0.01), z: Math.floor(z) })

/** Whatever would hurt a player there, such as fire, lava or a cactus, destroys it. */
function isInHarm(world: LivingWorld, litter: Litter) {
  const { harm, shape } = blockAt(world, cellOf(litter)).block
  return harm !== undefined && (shape !== 'fluid' || fluidAt(world, litter.position) !== undefined)
}

/** The middle of a free cell: its own, the one above, or the nearest beside it. With none, it rises through what is above. */
function wayOut(world: LivingWorld, litter: Litter) {
  const { position } = litter
  const cell = cellOf(litter)
  const middleOf = ({ x, y, z }: Vec3) => ({ x: x + 0.5, y: y + 0.375, z: z + 0.5 })
  const others = [NORTH, SOUTH, WEST, EAST, DOWN] as const
  const nearest = others
    .map((face) => middleOf(beside(cell, face)))
    .sort((a, b) => distance(a, position) - distance(b, position))
  const choices = [middleOf(cell), middleOf(beside(cell, UP)), ...nearest]
  return choices.find((middle) => !isObstructed(world, boxAt(middle, LITTER_BUILD))) ?? beside(position, UP)
}

function escape(world: LivingWorld, litter: Litter) {
  const { position } = litter
  const goal = wayOut(world, litter)
  const share = Math.min(1, ESCAPE_SPEED / distance(goal, position))
  const step = (axis: keyof Vec3) => lerp(position[axis], goal[axis], share)
  world.entities.teleport(litter, { x: step('x'), y: step('y'), z: step('z') })
  world.entities.push(litter, { x: 0, y: litter.type.motion!.gravity, z: 0 })
}

/** Litter burns, works its way out of blocks, and vanishes in time. */
export const hazards: BehaviourFeature = (api) => {
  api.system({
    phase: 'decide',
    with: LITTER,
    // A block that changes wakes what lies beside it.
    onlyAwake: true,
    run(all, { world }) {
      for (const litter of all) if (isObstructed(world, boxAt(litter.position, LITTER_BUILD))) escape(world, litter)
    },
  })
  api.system({
    phase: 'expire',
    with: LITTER,
    run(all, { world }) {
      for (const litter of all)
        if (litter.age >= litter.despawnAt || isInHarm(world, litter)) world.entities.remove(litter)
    },
  })
}
