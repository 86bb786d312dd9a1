import type { BlockView } from '../BlockView'
import { moveBody } from '../physics/body'
import { isObstructed, shifted } from '../physics/collision'
import { depthInFluid } from '../physics/fluids'
import { PLAYER_BUILD, playerBox, type Player } from './Player'
import { push, slow, type MoveKeys } from './steering'

const SWIM_PUSH = 0.02
const SWIM_LIFT = 0.04
const SWIM_GRAVITY = 0.005
const SWIM_DRAG = 0.8
const SPRINT_SWIM_DRAG = 0.9
const CLIMB_OUT_SPEED = 0.3

/** One tick of a player's movement in a fluid. */
export function swim(world: BlockView, player: Player, keys: MoveKeys) {
  const { velocity } = player
  velocity.y += (+keys.jump - +keys.sneak) * SWIM_LIFT
  push(player, keys, SWIM_PUSH)
  const { x, z } = velocity
  moveBody(world, player, PLAYER_BUILD)
  velocity.y = velocity.y * SWIM_DRAG - SWIM_GRAVITY
  slow(player, player.sprinting ? SPRINT_SWIM_DRAG : SWIM_DRAG)

  if (!player.againstWall) return
  const lifted = shifted(playerBox(player), 0, PLAYER_BUILD.stepHeight, 0)
  const isAtSurface = depthInFluid(world, lifted) === 0 && !isObstructed(world, lifted)
  const isLowBank = !isObstructed(world, shifted(lifted, x, 1, z))
  if (isAtSurface && isLowBank) velocity.y = CLIMB_OUT_SPEED
}
