import type { Content } from '../world/content'
import { shortWay } from '../world/math'
import type { Player } from '../world/player/Player'
import { LEG_ROOM, pointOnVehicle } from '../world/vehicles'
import type { EntityReplica } from './EntityReplica'
import type { Prediction } from './Prediction'
import { RemotePlayer, type RemoteEntity } from './RemoteEntity'
import type { Pose } from './Track'

/** What a player is riding. */
export interface RidingState {
  /** The vehicle's entity id and type. */
  id: number
  type: string
  seat: number
  isDriving: boolean
  /** From 0 to 1, if it has a jump or the like to build up. */
  charge: number | null
  /** In half hearts, if it lives. */
  health: number | null
  fullHealth: number | null
}

interface Rider {
  readonly player: Player
  readonly prediction: Prediction
  readonly tickShare: number
}

/** Shows riders and vehicles as one: each vehicle has one pose in a frame, and its riders' places follow from that. */
export class Rides {
  private readonly anchored: RemoteEntity[] = []
  /** The way that the player's vehicle faced when `turnAt` last looked. */
  private faced?: { id: number; yaw: number }

  constructor(
    private readonly own: Rider,
    private readonly entities: EntityReplica,
    private readonly vehicles: Content['vehicles'],
  ) {
    entities.events.on('news', () => this.update())
  }

  get state(): RidingState | null {
    const { ride } = this.own.player
    if (!ride) return null
    const { id, type, seat, isDriving, memory } = ride
    const { health = null, fullHealth = null } = (this.entities.all.get(id)?.state.data ?? {}) as Partial<RidingState>
    return { id, type, seat, isDriving, charge: memory.charge ?? null, health, fullHealth }
  }

  /** Where the player's own body is shown, and the way that their vehicle faces. Undefined on foot. */
  seatAt(now: number): Pose | undefined {
    const { ride } = this.own.player
    if (!ride) return undefined
    const pose = this.entities.all.get(ride.id)?.anchor?.(now) ?? this.predicted()
    return this.playerOn(pose, ride.type, ride.seat, this.own.player.yaw)
  }

  /** The radians by which a vehicle that turns the view has turned since the last call. */
  turnAt(now: number) {
    const { ride } = this.own.player
    const before = this.faced
    this.faced =
      ride && this.vehicles.get(ride.type)!.turnsView ? { id: ride.id, yaw: this.seatAt(now)!.yaw } : undefined
    return before && before.id === this.faced?.id ? shortWay(this.faced.yaw - before.yaw) : 0
  }

  private update() {
    const { all, carriers } = this.entities
    for (const entity of this.anchored.splice(0)) entity.anchor = undefined
    for (const vehicle of carriers) {
      const { id, type, riders } = vehicle.state
      const track = vehicle.track!
      const poseAt = (now: number) => (this.drives(id) ? this.predicted() : track.at(now))
      this.anchor(vehicle, poseAt)
      riders!.forEach((riderId, seat) => {
        const rider = all.get(riderId)
        const turned = this.vehicles.get(type)!.seatsCreaturesAcross ? Math.PI / 2 : 0
        if (rider instanceof RemotePlayer)
          this.anchor(rider, (now) => this.playerOn(poseAt(now), type, seat, rider.look.yaw))
        else if (rider) this.anchor(rider, (now) => this.seatOn(poseAt(now), type, seat, 0, turned))
      })
    }
  }

  private anchor(entity: RemoteEntity, poseAt: (now: number) => Pose) {
    entity.anchor = poseAt
    this.anchored.push(entity)
  }

  private drives(id: number) {
    const { ride } = this.own.player
    return ride?.id === id && ride.isDriving
  }

  private predicted() {
    return this.own.prediction.vehicleAt(this.own.tickShare)
  }

  private playerOn(pose: Pose, type: string, seat: number, gaze: number) {
    const seated = this.seatOn(pose, type, seat, LEG_ROOM)
    const isTurned = this.vehicles.get(type)!.isTwoWay && Math.cos(gaze - pose.yaw) < 0
    return isTurned ? { ...seated, yaw: pose.yaw + Math.PI, pitch: -pose.pitch } : seated
  }

  private seatOn(pose: Pose, type: string, seat: number, lowered: number, turned = 0) {
    const place = pointOnVehicle(pose, pose.yaw, this.vehicles.get(type)!.seats[seat], lowered)
    return { ...place, yaw: pose.yaw + turned, pitch: pose.pitch }
  }
}
