import type { BlockView } from '../world/BlockView'
import { boostFactor } from '../world/boosts'
import type { Vec3 } from '../world/coords'
import { clamp, lerp } from '../world/math'
import { boomLength } from '../world/physics/boom'
import { raycast, type BlockHit } from '../world/physics/raycast'
import { drawOf } from '../world/player/blows'
import { directionOf, type Look, type Player } from '../world/player/Player'
import { TICKS_PER_SECOND } from '../world/time'
import { sensed } from './activeEffects'
import { ZOOMED, type Perspective } from './uiState'

/** How far the camera keeps from blocks. It is less than the room between the eye and a low ceiling. */
const CAMERA_ROOM = 0.16
const BOOM = 4
/** In blocks, at a walk. It only ever dips, so that it cannot touch a ceiling. */
const BOB = { side: 0.028, dip: 0.05, roll: 0.004 }
/** In blocks a second, and radians of the bob's cycle for each block. */
const [WALKING, STRIDE] = [4.3, 2.4]
/** A bobbing view turns to keep its aim, as far as that lies between these distances. */
const FOCUS = { nearest: 1.5, furthest: 12 }
/** The share by which the field of view widens. */
const KICK = { sprinting: 0.12, flying: 0.07, drawn: -0.13, mostBoosted: 0.3 }
/** A dizzy picture is stretched by this share, along a line that turns by so many radians a second. */
const WARP = { stretch: 0.3, rate: 1.3 }

const distanceTo = ({ block, point }: BlockHit, { x, y, z }: Vec3) =>
  Math.hypot(block.x + point.x - x, block.y + point.y - y, block.z + point.z - z)

export interface RigInput {
  player: Player
  eye: Vec3
  look: Look
  perspective: Perspective
  /** The setting `cameraMotion`. */
  motion: number
  isZooming?: boolean
}

/** Works out where the camera is in each frame. Aiming never depends on it. */
export class CameraRig {
  readonly shot = { position: { x: 0, y: 0, z: 0 }, yaw: 0, pitch: 0, roll: 0, zoom: 1 }
  /** How the picture is stretched about its middle, so that the aim stays true. */
  readonly warp = { stretch: 0, angle: 0 }
  private dizziness = 0
  private boom = 0
  private pace = 0
  private phase = 0
  private kick = 0
  private zoom = 1
  private focus = FOCUS.furthest
  private perspective: Perspective = 'first'

  constructor(private readonly world: BlockView) {}

  follow(input: RigInput, seconds: number) {
    const { player, eye, look, perspective, motion } = input
    const easing = (rate: number) => 1 - Math.exp(-rate * seconds)
    const speed = Math.hypot(player.velocity.x, player.velocity.z) * TICKS_PER_SECOND
    const rush = player.sprinting && speed > 1 ? KICK[player.flying ? 'flying' : 'sprinting'] : 0
    const { content } = this.world
    const boosted = clamp((boostFactor(content, player, 'walking') - 1) / 2, -KICK.mostBoosted, KICK.mostBoosted)
    const kick = rush + boosted + KICK.drawn * drawOf(content, player) ** 2
    this.kick = Math.abs(kick - this.kick) < 1e-4 ? kick : lerp(this.kick, kick, easing(8))
    const zoom = input.isZooming ? ZOOMED : 1
    this.zoom = Math.abs(zoom - this.zoom) < 1e-3 ? zoom : lerp(this.zoom, zoom, easing(14))
    Object.assign(this.shot, look, { position: { ...eye }, roll: 0, zoom: (1 + this.kick * motion) * this.zoom })

    const dizziness = sensed(content, player.effects, 'dizziness')
    this.dizziness = dizziness === 0 && this.dizziness < 1e-3 ? 0 : lerp(this.dizziness, dizziness, easing(1.2))
    this.warp.angle += WARP.rate * seconds
    this.warp.stretch = WARP.stretch * this.dizziness * motion * (0.75 + 0.25 * Math.sin(this.warp.angle * 1.7))

    // A new view is a cut.
    if (perspective !== this.perspective) this.boom = BOOM
    this.perspective = perspective
    if (perspective !== 'first') return this.swingOut(perspective === 'front', easing(4))

    // On the ground, friction leaves a little over half of the speed in the velocity.
    const pace = player.onGround && !player.flying ? Math.min(speed / 0.546 / WALKING, 1.3) : 0
    this.pace = lerp(this.pace, pace, easing(8))
    this.phase += this.pace * WALKING * STRIDE * seconds
    return this.pace * motion > 0.001 ? this.bob(this.pace * motion, easing(6)) : this.shot
  }

  /** It gives way to a wall at once, and eases back out. */
  private swingOut(isInFront: boolean, easing: number) {
    const { shot } = this
    if (isInFront) Object.assign(shot, { yaw: shot.yaw + Math.PI, pitch: -shot.pitch })
    const back = directionOf({ yaw: shot.yaw + Math.PI, pitch: -shot.pitch })
    const free = boomLength(this.world, shot.position, back, BOOM, CAMERA_ROOM)
    this.boom = Math.min(free, lerp(this.boom, free, easing))
    for (const axis of ['x', 'y', 'z'] as const) shot.position[axis] += back[axis] * this.boom
    return shot
  }

  private bob(strength: number, easing: number) {
    const { shot, phase } = this
    const { position, yaw, pitch } = shot
    const hit = raycast(this.world, position, directionOf(shot), FOCUS.furthest)
    const distance = hit ? distanceTo(hit, position) : FOCUS.furthest
    this.focus = lerp(this.focus, Math.max(distance, FOCUS.nearest), easing)

    const side = Math.sin(phase) * BOB.side * strength
    const dip = Math.sin(phase) ** 2 * BOB.dip * strength
    position.x += Math.cos(yaw) * side
    position.y -= dip
    position.z -= Math.sin(yaw) * side
    shot.yaw += (side * Math.cos(pitch)) / this.focus
    shot.pitch += (dip * Math.cos(pitch)) / this.focus
    shot.roll = Math.sin(phase) * BOB.roll * strength
    return shot
  }
}

/** The near plane's distance at which its corners stay within the camera's room. `fieldOfView` is in degrees. */
export function nearPlaneFor(fieldOfView: number, aspect: number) {
  const slope = Math.tan((fieldOfView * Math.PI) / 360)
  return Math.min(0.05, (CAMERA_ROOM * 0.95) / Math.hypot(1, slope, slope * aspect))
}

/** How far behind the camera a block may hide what it looks at. */
const SIGHT_BEHIND = 96

/** How far a parallel view is clear behind the camera, along its line of sight. Infinity if nothing is in the way. */
export function roomBehind(world: BlockView, position: Vec3, { yaw, pitch }: Look) {
  const hit = raycast(world, position, directionOf({ yaw: yaw + Math.PI, pitch: -pitch }), SIGHT_BEHIND)
  return hit ? distanceTo(hit, position) : Infinity
}
