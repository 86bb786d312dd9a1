import type { EntityState, PlayerData } from '../protocol/messages'
import { STEPS_PER_BLOCK, unpackBearing, unpackCrack, unpackLook } from '../protocol/playerNews'
import type { Aura } from '../world/boosts'
import type { Vec3 } from '../world/coords'
import { SLIDE_TICKS } from '../world/entityLook'
import { clamp, lerp } from '../world/math'
import type { Gaze } from '../world/models/Animator'
import { eyeHeight, type Look } from '../world/player/Player'
import { TICK_MS } from '../world/time'
import type { NewsClock } from './NewsClock'
import { Track, type Pose } from './Track'

/** A little over a tick, so that news that comes late does not show as a halt. */
const GLIDE_MS = TICK_MS * 1.2
/** In a crowd, far entities are told of every few ticks. A longer silence than this was a rest. */
const LONGEST_GLIDE_MS = TICK_MS * 6
/** How long something that is picked up takes to reach its taker. */
export const FLIGHT_MS = 150

const placeOf = ({ x, y, z }: Vec3, result: Vec3) => Object.assign(result, { x, y, z })

/** An entity as a client knows it. */
export class RemoteEntity {
  vanishesAt = Infinity
  look: Look = { yaw: 0, pitch: 0 }
  /** Only players, and vehicles with riders, have one. It starts once all of the news in which they appear is in. */
  track?: Track
  /** Where it is shown while it rides or is ridden. */
  anchor?: (now: number) => Pose
  /** When it was first drawn, which is only once the terrain has made way for it. */
  shownSince = Infinity
  private from: Vec3
  private movedAt = -Infinity
  private glideMs = GLIDE_MS

  constructor(public state: EntityState) {
    this.from = state.position
  }

  /** Where it is shown: on its way to the last place heard of. */
  shownAt(now: number, result: Vec3 = { x: 0, y: 0, z: 0 }) {
    if (this.anchor) return placeOf(this.anchor(now), result)
    const { from } = this
    const to = this.state.position
    const share = Math.min(1, (now - this.movedAt) / (this.vanishesAt < Infinity ? FLIGHT_MS : this.glideMs))
    result.x = lerp(from.x, to.x, share)
    result.y = lerp(from.y, to.y, share)
    result.z = lerp(from.z, to.z, share)
    const offset = this.state.look?.slidesFrom
    if (!offset) return result
    const left = clamp(1 - (now - this.shownSince) / (SLIDE_TICKS * TICK_MS), 0, 1)
    result.x += offset.x * left
    result.y += offset.y * left
    result.z += offset.z * left
    return result
  }

  /** The effects that it has. */
  get aura() {
    return this.state.data?.effects as Aura | undefined
  }

  /** Where it looks, and how its body is turned by a ride. */
  gazeAt(now: number, look = this.look): Gaze {
    if (!this.anchor) return look
    const { yaw, pitch } = this.anchor(now)
    return this.state.riders ? { yaw, pitch, heading: yaw } : { ...look, heading: yaw, tilt: pitch, isCarried: true }
  }

  /** Puts where it is now on its track. */
  record(clock: NewsClock, tick: number, now: number) {
    const { x, y, z } = this.state.position
    const pose = { x, y, z, yaw: this.look.yaw, pitch: this.look.pitch }
    if (this.track) this.track.add(pose, tick, now)
    else this.track = new Track(clock, pose, tick, now)
  }

  become(state: EntityState, now: number) {
    this.from = this.shownAt(now)
    const gap = now - this.movedAt
    this.glideMs = gap > GLIDE_MS && gap < LONGEST_GLIDE_MS ? gap : GLIDE_MS
    this.movedAt = now
    this.state = state
  }

  /** Takes its place from a list of `id, x, y, z`. */
  moveTo(places: readonly number[], at: number, now: number) {
    const { id, type, data, look, hull, riders } = this.state
    this.become(
      { id, type, data, look, hull, riders, position: { x: places[at + 1], y: places[at + 2], z: places[at + 3] } },
      now,
    )
  }
}

/** Another player. */
export class RemotePlayer extends RemoteEntity {
  bearing = unpackBearing(0)
  declare track: Track
  private packed = 0

  get data() {
    return this.state.data as PlayerData
  }

  /** The block that they are digging. */
  get crack() {
    return this.packed > 0 ? unpackCrack(this.packed, this.raisedToEye({ ...this.state.position })) : null
  }

  override shownAt(now: number, result: Vec3 = { x: 0, y: 0, z: 0 }) {
    return placeOf(this.anchor?.(now) ?? this.track.at(now), result)
  }

  override become(state: EntityState) {
    this.state = state
  }

  eyeAt(now: number) {
    return this.raisedToEye(this.shownAt(now))
  }

  bear(packed: number) {
    this.packed = packed
    this.bearing = unpackBearing(packed)
  }

  /** Takes a move and a look from the `strides` of the news. */
  stride(numbers: readonly number[], at: number) {
    const { id, type, data, position } = this.state
    const x = position.x + numbers[at + 1] / STEPS_PER_BLOCK
    const y = position.y + numbers[at + 2] / STEPS_PER_BLOCK
    const z = position.z + numbers[at + 3] / STEPS_PER_BLOCK
    this.become({ id, type, data, position: { x, y, z } })
    this.look = unpackLook(numbers[at + 4], numbers[at + 5])
  }

  private raisedToEye(feet: Vec3) {
    feet.y += eyeHeight({ sneaking: this.bearing.isSneaking, sleep: this.bearing.stance === 'sleeping' })
    return feet
  }
}
