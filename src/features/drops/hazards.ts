import type { BehaviourFeature, LivingWorld } from '../../sim/behaviour'
import { blockAt } from '../../world/BlockView'
import { beside, DOWN, EAST, FACE_X, FACE_Y, FACE_Z, NORTH, SOUTH, UP, WEST } from '../../world/faces'
import { boxAt } from '../../world/physics/body'
import { isObstructed } from '../../world/physics/collision'
import { fluidAt } from '../../world/physics/fluids'
import { LITTER, LITTER_BUILD, type Litter } from './litter'

/** In blocks a tick. */
const ESCAPE_SPEED = 0.15
const WAYS_OUT = [UP, NORTH, SOUTH, WEST, EAST, DOWN] as const

const cellOf = ({ position: { x, y, z } }: Litter) => ({ x: Math.floor(x), y: Math.floor(y + 0.01), z: Math.floor(z) })

/** Whatever would hurt a player there, such as fire, lava or a cactus, destroys it. */
function isInHarm(world: LivingWorld, litter: Litter) {
  const { harm, shape } = blockAt(world, cellOf(litter)).block
  return harm !== undefined && (shape !== 'fluid' || fluidAt(world, litter.position) !== undefined)
}

/** Sends something that is inside a block towards the nearest free cell, or else up through whatever is above. */
function escape(world: LivingWorld, litter: Litter) {
  const { position } = litter
  const cell = cellOf(litter)
  const ways = WAYS_OUT.map((face) => ({ face, to: beside(cell, face) }))
    .map(({ face, to }) => ({ face, middle: { x: to.x + 0.5, y: to.y + 0.375, z: to.z + 0.5 } }))
    .filter(({ middle }) => !isObstructed(world, boxAt(middle, LITTER_BUILD)))
    .map(({ face, middle: { x, y, z } }) => ({ face, far: Math.hypot(x - position.x, y - position.y, z - position.z) }))
  // Upwards is the way that looks right, even where a side is a little nearer.
  const face = ways.find(({ face }) => face === UP)?.face ?? ways.sort((a, b) => a.far - b.far).at(0)?.face ?? UP
  const [x, y, z] = [FACE_X, FACE_Y, FACE_Z].map((steps) => steps[face] * ESCAPE_SPEED)
  world.entities.teleport(litter, { x: position.x + x, y: position.y + y, z: position.z + z })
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
