import type { BlockView } from '../BlockView'
import { moveBody, translate } from '../physics/body'
import { isObstructed, shifted } from '../physics/collision'
import { depthInFluid } from '../physics/fluids'
import { TICKS_PER_SECOND } from '../time'
import { ABILITIES } from './modes'
import { PLAYER_BUILD, playerBox, type Player } from './Player'

export const MOVE_KEYS = ['forward', 'back', 'left', 'right', 'jump', 'sprint', 'sneak'] as const
export type MoveKeys = Record<(typeof MOVE_KEYS)[number], boolean>

// Distances are in blocks and times in ticks. A drag is the share of speed that is kept each tick.
const GRAVITY = 0.08
const VERTICAL_DRAG = 0.98
const AIR_DRAG = 0.91
const GROUND_DRAG = 0.6 * AIR_DRAG
const WALK_PUSH = 0.1
const AIR_PUSH = 0.02
const KEY_STRENGTH = 0.98
const SPRINT_FACTOR = 1.3
const SNEAK_FACTOR = 0.3
const JUMP_SPEED = 0.42
const SPRINT_JUMP_PUSH = 0.2
const JUMP_DELAY = 10
const NEGLIGIBLE_SPEED = 0.003

const SWIM_PUSH = 0.02
const SWIM_LIFT = 0.04
const SWIM_GRAVITY = 0.005
const SWIM_DRAG = 0.8
const SPRINT_SWIM_DRAG = 0.9
/** In shallower water than this, a player on the ground jumps instead of swimming. */
const WADING_DEPTH = 0.4
const CLIMB_OUT_SPEED = 0.3

const FLY_SPEED = 11 / TICKS_PER_SECOND
const FLY_CLIMB_SPEED = 7.5 / TICKS_PER_SECOND
const FLY_DRAG = 0.75

/** One tick of a player's movement. The client predicts with the very code that the simulation runs. */
export function movePlayer(world: BlockView, player: Player, keys: MoveKeys) {
  const { velocity } = player
  for (const axis of ['x', 'y', 'z'] as const) if (Math.abs(velocity[axis]) < NEGLIGIBLE_SPEED) velocity[axis] = 0
  player.sneaking = keys.sneak && !player.flying
  player.sprinting = keys.sprint && keys.forward && !keys.back && !player.sneaking
  player.jumpDelay = keys.jump ? Math.max(0, player.jumpDelay - 1) : 0

  if (player.flying) return fly(world, player, keys)
  const depth = depthInFluid(world, playerBox(player))
  if (keys.jump && player.onGround && depth <= WADING_DEPTH) jump(player)
  else if (depth > 0) velocity.y += (+keys.jump - +keys.sneak) * SWIM_LIFT
  if (depth > 0) swim(world, player, keys)
  else walk(world, player, keys)
}

/** Speeds a player up in the direction that the keys ask for. */
function push(player: Player, keys: MoveKeys, acceleration: number, keyStrength = KEY_STRENGTH) {
  const strength = keyStrength * (player.sneaking ? SNEAK_FACTOR : 1)
  const ahead = (+keys.forward - +keys.back) * strength
  const aside = (+keys.right - +keys.left) * strength
  const scale = acceleration / Math.max(1, Math.hypot(ahead, aside))
  accelerate(player, ahead * scale, aside * scale)
}

function accelerate({ velocity, yaw }: Player, ahead: number, aside: number) {
  velocity.x += aside * Math.cos(yaw) - ahead * Math.sin(yaw)
  velocity.z -= aside * Math.sin(yaw) + ahead * Math.cos(yaw)
}

function slow({ velocity }: Player, drag: number) {
  velocity.x *= drag
  velocity.z *= drag
}

function jump(player: Player) {
  if (player.jumpDelay > 0) return
  player.velocity.y = JUMP_SPEED
  player.jumpDelay = JUMP_DELAY
  if (player.sprinting) accelerate(player, SPRINT_JUMP_PUSH, 0)
}

function walk(world: BlockView, player: Player, keys: MoveKeys) {
  const { onGround, velocity } = player
  push(player, keys, (onGround ? WALK_PUSH : AIR_PUSH) * (player.sprinting ? SPRINT_FACTOR : 1))
  moveBody(world, player, PLAYER_BUILD, player.sneaking)
  velocity.y = (velocity.y - GRAVITY) * VERTICAL_DRAG
  slow(player, onGround ? GROUND_DRAG : AIR_DRAG)
}

function swim(world: BlockView, player: Player, keys: MoveKeys) {
  const { velocity } = player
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

function fly(world: BlockView, player: Player, keys: MoveKeys) {
  const { velocity } = player
  push(player, keys, FLY_SPEED * (1 - FLY_DRAG) * (player.sprinting ? 2 : 1), 1)
  velocity.y += (+keys.jump - +keys.sneak) * FLY_CLIMB_SPEED * (1 - FLY_DRAG)
  if (ABILITIES[player.mode].isGhost) {
    translate(player, velocity)
    player.onGround = player.againstWall = false
  } else {
    moveBody(world, player, PLAYER_BUILD)
    if (player.onGround) player.flying = false
  }
  velocity.y *= FLY_DRAG
  slow(player, FLY_DRAG)
}
