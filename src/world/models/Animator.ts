import type { Vec3 } from '../coords'
import { clamp, lerp, shortWay } from '../math'
import { STANCES, type Bearing, type Stance } from '../player/bearing'
import type { Look } from '../player/Player'

export const SWING_SECONDS = 0.28
/** How long a body takes to fall over. */
export const FALL_SECONDS = 0.45
/** The head turns this far before the body follows. */
export const NECK = 0.85
/** Radians of the walk's cycle for each block. */
const STRIDE = 2.4
/** In blocks a second. Anything faster is a teleport, and limbs go no faster than a sprint. */
const [FASTEST, QUICKEST_STEP] = [60, 6]

/** All that a pose is made from. Shares go from 0 to 1. */
export interface Motion {
  seconds: number
  /** Of the walk's cycle, in radians. It grows with the distance covered. */
  phase: number
  /** Along the ground, in blocks a second. It is negative backwards. */
  speed: number
  /** The way that the body faces. */
  yaw: number
  /** How fast a creature's gaze swings to the left, in radians a second. */
  turning: number
  /** The head, measured from the body. */
  head: Look
  /** The share that each stance has, so that one blends into the next. */
  stances: Record<Stance, number>
  /** For the right hand and the left: how far a swing has come, and how far the hand has come up to use what it holds. */
  swings: [number, number]
  raised: [number, number]
  /** For how long a hand has been in use, or a creature has been in one stance or another. */
  secondsInUse: number
  fallen: number
}

export function atRest(seconds: number): Motion {
  const stances = Object.fromEntries(STANCES.map((stance) => [stance, 0])) as Motion['stances']
  const head = { yaw: 0, pitch: 0 }
  return {
    seconds,
    phase: 0,
    speed: 0,
    yaw: 0,
    turning: 0,
    head,
    stances,
    swings: [1, 1],
    raised: [0, 0],
    secondsInUse: 0,
    fallen: 0,
  }
}

/** Eases a motion's speed towards one that has been measured, and gives the radians by which its walk goes on. */
export function stepAlong(motion: Motion, speed: number, seconds: number) {
  motion.speed = lerp(motion.speed, Math.abs(speed) > FASTEST ? 0 : speed, 1 - Math.exp(-9 * seconds))
  // Slow steps are short, so there are more of them to a block.
  return Math.sqrt(Math.min(Math.abs(motion.speed), QUICKEST_STEP) * 4.3) * Math.sign(motion.speed) * seconds * STRIDE
}

/** A look, and for a vehicle or a rider the way that the body must face. */
export interface Gaze extends Look {
  heading?: number
  /** The pitch of what it sits in. */
  tilt?: number
  /** Its legs have no part in its moving. */
  isCarried?: boolean
}

/** Watches a body from frame to frame, and works out how it moves. */
export class Animator {
  readonly motion: Motion
  private last?: { position: Vec3; bearing: Bearing }
  private gaze = 0

  /** `seconds` starts its clock, so that a crowd does not breathe in step. */
  constructor(seconds = 0) {
    this.motion = atRest(seconds)
  }

  follow(position: Vec3, look: Gaze, bearing: Bearing, seconds: number) {
    const { motion, last } = this
    const easing = (rate: number) => (last ? 1 - Math.exp(-rate * seconds) : 1)
    this.last = { position: { ...position }, bearing }
    motion.seconds += seconds
    motion.fallen = bearing.isDead ? Math.min(1, motion.fallen + seconds / FALL_SECONDS) : 0
    for (const stance of STANCES)
      motion.stances[stance] = lerp(motion.stances[stance], +(stance === bearing.stance), easing(12))

    for (const hand of [0, 1]) {
      const isNew = last && bearing.swings[hand] !== last.bearing.swings[hand]
      const goesOn = hand === 0 && bearing.isDigging && motion.swings[0] === 1
      motion.swings[hand] = isNew || goesOn ? 0 : Math.min(1, motion.swings[hand] + seconds / SWING_SECONDS)
      motion.raised[hand] = lerp(motion.raised[hand], +(bearing.usesHand === hand), easing(10))
    }
    motion.secondsInUse = bearing.usesHand === null ? 0 : motion.secondsInUse + seconds

    this.gaze += shortWay(look.yaw - this.gaze) * easing(25)
    motion.head.pitch = lerp(motion.head.pitch, look.pitch, easing(25))
    let facing = last ? motion.yaw : this.gaze
    if (last && seconds > 0)
      facing = this.walk(look.isCarried ? position : last.position, position, bearing, seconds) ?? facing
    const isSquare = bearing.stance === 'sleeping' || bearing.stance === 'climbing' || motion.swings[0] < 1
    motion.yaw += shortWay((isSquare ? this.gaze : facing) - motion.yaw) * easing(9)
    motion.yaw = look.heading ?? motion.yaw
    motion.head.yaw = clamp(shortWay(this.gaze - motion.yaw), -NECK, NECK)
    motion.yaw = look.heading ?? this.gaze - motion.head.yaw
    return motion
  }

  /** Gives the way that the body wants to face, if it is going anywhere. */
  private walk(from: Vec3, to: Vec3, { stance }: Bearing, seconds: number) {
    const { motion } = this
    const [x, z] = [to.x - from.x, to.z - from.z]
    const speed = Math.hypot(x, z) / seconds
    const aside = shortWay(Math.atan2(-x, -z) - this.gaze)
    const isBackwards = Math.abs(aside) > Math.PI * 0.6
    const step = stepAlong(motion, isBackwards ? -speed : speed, seconds)
    motion.phase += stance === 'climbing' ? (to.y - from.y) * 1.4 * STRIDE : step
    if (speed > 0.3 && speed <= FASTEST)
      return this.gaze + clamp(isBackwards ? shortWay(aside + Math.PI) : aside, -NECK, NECK) * 0.8
    return undefined
  }
}
