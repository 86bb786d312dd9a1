import { turnStepsOf, type EntityNews } from '../protocol/messages'
import { STRIDE_LENGTH } from '../protocol/playerNews'
import { Emitter } from './Emitter'
import { NewsClock } from './NewsClock'
import { FLIGHT_MS, RemoteEntity, RemotePlayer } from './RemoteEntity'

/** How long the dead are seen. */
const LYING_MS = 1200

/** The entities near a client's player, other players included. */
export class EntityReplica {
  readonly events = new Emitter<{ news: void }>()
  readonly clock = new NewsClock()
  readonly all = new Map<number, RemoteEntity>()
  readonly players = new Map<number, RemotePlayer>()
  /** Those at the end of a line. */
  readonly tethered = new Set<RemoteEntity>()
  /** Those with a beam or rays. */
  readonly radiant = new Set<RemoteEntity>()
  readonly bosses = new Set<RemoteEntity>()
  /** Those on walls, floors and ceilings. */
  readonly hung = new Set<RemoteEntity>()
  /** Those with riders. */
  readonly carriers = new Set<RemoteEntity>()
  /** They are gone from the world, but may still be seen falling, or on their way to whoever took them. */
  departing: RemoteEntity[] = []

  /** The line that a player has out. */
  lineOf(holder: string) {
    for (const { state } of this.tethered) if (state.look?.line?.holder === holder) return state.look.line
    return undefined
  }

  /** A new connection tells of all of them afresh, perhaps by other ids. */
  clear() {
    for (const group of [this.all, this.players, this.tethered, this.carriers, this.radiant, this.bosses, this.hung])
      group.clear()
    this.departing = []
    this.clock.reset()
    this.events.emit('news', undefined)
  }

  receive({ tick, appeared, changed, moved, turned, strides, bearings, left, taken }: EntityNews, now: number) {
    const { all, players, tethered, carriers, radiant, bosses } = this
    const stirred = new Set(appeared.map(({ id }) => id))
    for (const state of appeared) {
      const entity = state.type === 'player' ? new RemotePlayer(state) : new RemoteEntity(state)
      all.set(state.id, entity)
      if (entity instanceof RemotePlayer) players.set(state.id, entity)
      if (state.look?.line) tethered.add(entity)
      if (state.look && 'picture' in state.look) this.hung.add(entity)
    }
    for (const state of changed) all.get(state.id)!.become(state, now)
    for (let i = 0; i < moved.length; i += 4) {
      all.get(moved[i])!.moveTo(moved, i, now)
      stirred.add(moved[i])
    }
    for (let i = 0; i < turned.length; i += 3) {
      const entity = all.get(turned[i])!
      const step = (2 * Math.PI) / turnStepsOf(entity.state)
      entity.look = { yaw: turned[i + 1] * step, pitch: turned[i + 2] * step }
    }
    for (let i = 0, id = 0; i < strides.length; i += STRIDE_LENGTH) {
      players.get((id += strides[i]))!.stride(strides, i)
      stirred.add(id)
    }
    this.clock.note(tick, now)
    for (const id of stirred) players.get(id)?.record(this.clock, tick, now)
    for (const { id, riders, look, data } of [...appeared, ...changed]) {
      const entity = all.get(id)!
      radiant[look?.beamFrom || look?.rays ? 'add' : 'delete'](entity)
      bosses[data?.boss ? 'add' : 'delete'](entity)
      if (riders) carriers.add(entity)
      else if (carriers.delete(entity)) entity.track = undefined
    }
    for (const carrier of carriers) carrier.record(this.clock, tick, now)
    this.departing = this.departing.filter(({ vanishesAt }) => vanishesAt > now)
    for (let i = 0; i < bearings.length; i += 2) {
      const player = players.get(bearings[i])!
      player.bear(bearings[i + 1])
      if (!player.bearing.isDead) continue
      player.vanishesAt = now + LYING_MS
      this.departing.push(player)
    }
    for (let i = 0; i < taken.length; i += 4) {
      const entity = all.get(taken[i])!
      entity.moveTo(taken, i, now)
      entity.vanishesAt = now + FLIGHT_MS
      this.departing.push(entity)
    }
    for (const id of left) {
      players.delete(id)
      for (const group of [tethered, carriers, radiant, bosses, this.hung]) group.delete(all.get(id)!)
      all.delete(id)
    }
    this.events.emit('news', undefined)
  }
}
