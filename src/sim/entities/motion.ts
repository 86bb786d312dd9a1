import type { BlockView } from '../../world/BlockView'
import { clamp } from '../../world/math'
import { boxAt, moveBody, type Body, type Build } from '../../world/physics/body'
import { currentOn, depthInFluid } from '../../world/physics/fluids'
import type { Motion } from './Entity'

/** Half a column a tick, so that nothing outruns the loaded terrain around it. */
const TOP_SPEED = 16
/** On the ground, a body that is slower than this stops. */
const CREEP = 0.003
const USUAL_SLIPPERINESS = 0.6
const STILL = { x: 0, z: 0 }
/** A floating body is drawn to this depth, as by a damped spring. */
const FLOATING = { draught: 0.125, stiffness: 0.15, damping: 0.75, drag: 0.9, tolerance: 0.01 }

/** Moves a body through one tick, and says whether it has come to rest. */
export function drift(world: BlockView, body: Body, build: Build, { gravity, drag, ignoresCurrents, floats }: Motion) {
  const { position, velocity } = body
  const box = boxAt(position, build)
  const depth = ignoresCurrents && !floats ? 0 : depthInFluid(world, box)
  const current = ignoresCurrents || depth === 0 ? STILL : currentOn(world, box)
  const isAfloat = floats && depth > 0
  const lift = clamp(depth - FLOATING.draught, -FLOATING.draught, FLOATING.draught)
  const rise = isAfloat ? velocity.y * FLOATING.damping + lift * FLOATING.stiffness : velocity.y - gravity
  velocity.x = clamp(velocity.x + current.x, -TOP_SPEED, TOP_SPEED)
  velocity.y = clamp(rise, -TOP_SPEED, TOP_SPEED)
  velocity.z = clamp(velocity.z + current.z, -TOP_SPEED, TOP_SPEED)
  moveBody(world, body, build)

  let grip = isAfloat ? FLOATING.drag : 1
  if (body.onGround) {
    const ground = world.getState(Math.floor(position.x), Math.floor(position.y - 0.5), Math.floor(position.z))
    grip = world.content.blocks.states[ground].block.slipperiness ?? USUAL_SLIPPERINESS
  }
  velocity.x *= drag * grip
  velocity.y *= drag
  velocity.z *= drag * grip

  const isUnderCeiling = rise > 0 && velocity.y === 0
  const isBuoyed = isAfloat && (isUnderCeiling || Math.abs(lift) + Math.abs(rise) < FLOATING.tolerance)
  const isCarried = (current.x !== 0 || current.z !== 0) && !body.againstWall
  const isAtRest = (body.onGround || isBuoyed) && !isCarried && Math.abs(velocity.x) + Math.abs(velocity.z) < CREEP
  if (isAtRest) velocity.x = velocity.y = velocity.z = 0
  return Boolean(isAtRest)
}
