import type { BlockView } from '../../world/BlockView'
import { clamp } from '../../world/math'
import { boxAt, moveBody, type Body, type Build } from '../../world/physics/body'
import { currentOn } from '../../world/physics/fluids'
import type { Motion } from './Entity'

/** Half a column a tick, so that nothing outruns the loaded terrain around it. */
const TOP_SPEED = 16
/** On the ground, a body that is slower than this stops. */
const CREEP = 0.003
const USUAL_SLIPPERINESS = 0.6
const STILL = { x: 0, z: 0 }

/** Moves a body through one tick, and says whether it has come to rest. */
export function drift(world: BlockView, body: Body, build: Build, { gravity, drag, ignoresCurrents }: Motion) {
  const { position, velocity } = body
  const current = ignoresCurrents ? STILL : currentOn(world, boxAt(position, build))
  velocity.x = clamp(velocity.x + current.x, -TOP_SPEED, TOP_SPEED)
  velocity.y = clamp(velocity.y - gravity, -TOP_SPEED, TOP_SPEED)
  velocity.z = clamp(velocity.z + current.z, -TOP_SPEED, TOP_SPEED)
  moveBody(world, body, build)

  let grip = 1
  if (body.onGround) {
    const ground = world.getState(Math.floor(position.x), Math.floor(position.y - 0.5), Math.floor(position.z))
    grip = world.content.blocks.states[ground].block.slipperiness ?? USUAL_SLIPPERINESS
  }
  velocity.x *= drag * grip
  velocity.y *= drag
  velocity.z *= drag * grip

  const isAtRest = body.onGround && Math.abs(velocity.x) + Math.abs(velocity.z) < CREEP
  if (isAtRest) velocity.x = velocity.z = 0
  return isAtRest
}
