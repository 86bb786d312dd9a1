import { distanceBetween, samePosition } from '../../world/coords'
import { isObstructed } from '../../world/physics/collision'
import type { PlayerWorld } from '../../world/player/placing'
import { clonePlayer, eyeHeight, isTangible, PLAYER_RANGE } from '../../world/player/Player'
import { alight, placeToAlight, sit } from '../../world/player/riding'
import { LEG_ROOM, pointOnVehicle, type Ride } from '../../world/vehicles'
import type { NamedPlayer } from '../commands/Command'
import type { Entities } from './Entities'
import { CLAIMED, type Entity, type EntityCore } from './Entity'
import type { Resident } from './Resident'
import { boxAround, isPlayer, typeOf, type Target } from './targets'

/** What hooks and systems may do about riding. */
export interface RidingAccess {
  /** Gives a player or an entity a seat, by default the first free one. False if there is none, or no room for a player's head. */
  mount(rider: Target, vehicle: EntityCore, seat?: number): boolean
  /** Sets a rider down beside their vehicle. */
  dismount(rider: Target): void
  vehicleOf(rider: Target): EntityCore | undefined
  /** Whether a player's moves take the place of its `step`. */
  isDriven(vehicle: EntityCore): boolean
  /** In the order of their seats. */
  ridersOf(vehicle: EntityCore): Target[]
}

type Vehicle = Resident & Pick<Entity<typeof CLAIMED>, 'claims'>

const ANY = {}
const HEAD_ROOM = 0.1

/**
 * Who sits on what. A vehicle is always an entity of the world, and its entity holds the truth: a driver gets a copy of
 * its body before each action and gives it back after each move, so that whatever pushes or moves it is obeyed.
 */
export class Riding implements RidingAccess {
  private readonly seated = new Map<Vehicle, (Target | undefined)[]>()
  private readonly vehicles = new Map<Target, Vehicle>()
  /** Those whose saved passengers have been looked for. */
  private readonly restored = new WeakSet<EntityCore>()

  constructor(
    private readonly world: PlayerWorld,
    private readonly entities: Entities,
    private readonly idOf: (player: NamedPlayer) => number | undefined,
  ) {}

  mount(rider: Target, entity: EntityCore, wanted?: number) {
    const vehicle = entity as Vehicle
    const seats = this.world.content.vehicles.get(vehicle.type.name)?.seats ?? []
    const isFit = isPlayer(rider) ? isTangible(rider) && !rider.sleep : this.entities.get(rider.id) === rider
    // Nothing both carries and is carried.
    const isStacked = rider === entity || vehicle.vehicle || this.seated.has(rider as Vehicle)
    if (!isFit || isStacked || this.entities.get(vehicle.id) !== vehicle) return false
    this.settle(vehicle)
    const riders = this.seated.get(vehicle) ?? seats.map(() => undefined)
    const seat = wanted ?? riders.indexOf(undefined)
    if (!(seat in seats) || riders[seat] || riders.includes(rider)) return false
    const eye = pointOnVehicle(vehicle.position, vehicle.yaw, seats[seat], LEG_ROOM)
    eye.y += eyeHeight({ sneaking: false, sleep: null })
    if (isPlayer(rider) && isObstructed(this.world, boxAround(eye, HEAD_ROOM))) return false

    this.dismount(rider)
    this.vehicles.set(rider, vehicle)
    this.seated.set(vehicle, riders.with(seat, rider))
    if (isPlayer(rider)) rider.ride = this.rideOf(vehicle, seat)
    else (rider as Resident).vehicle = vehicle
    this.claim(vehicle, seat, { type: typeOf(rider), ...(isPlayer(rider) && { name: rider.name }) })
    this.settle(vehicle)
    return true
  }

  dismount(rider: Target) {
    const vehicle = this.vehicles.get(rider)
    if (!vehicle) return
    this.setDown(rider, vehicle)
    this.settle(vehicle)
  }

  vehicleOf(rider: Target) {
    return this.isSeated(rider) ? this.vehicles.get(rider) : undefined
  }

  isDriven(vehicle: EntityCore) {
    return (vehicle as Vehicle).isDriven
  }

  ridersOf(vehicle: EntityCore) {
    return (this.seated.get(vehicle as Vehicle) ?? []).filter(
      (rider): rider is Target => !!rider && this.isSeated(rider),
    )
  }

  /** Call it after entities have moved. */
  update() {
    for (const vehicle of this.entities.ticking(CLAIMED)) if (!this.restored.has(vehicle)) this.restore(vehicle)
    for (const vehicle of this.seated.keys()) this.settle(vehicle)
  }

  /** Call it before and after a player's action. */
  refresh(player: NamedPlayer) {
    const vehicle = this.vehicles.get(player)
    if (vehicle) this.settle(vehicle)
  }

  /** Takes over what a driver has done with their copy. */
  follow({ id, position, velocity, onGround, againstWall, yaw, pitch }: Ride) {
    const vehicle = this.entities.get(id)!
    this.entities.put(vehicle, position, velocity)
    Object.assign(vehicle, { onGround, againstWall, yaw, pitch })
  }

  /** A player who leaves frees their seat, but it remembers them until another takes it. */
  leave(player: NamedPlayer) {
    this.refresh(player)
    const vehicle = this.vehicles.get(player)
    if (!vehicle) return
    const { seat } = player.ride!
    this.dismount(player)
    this.claim(vehicle, seat, { type: 'player', name: player.name })
  }

  /** Gives a player who was riding their seat back, if it is free and near. */
  resume(player: NamedPlayer) {
    const seatOn = ({ claims }: Entity<typeof CLAIMED>) => claims!.findIndex((claim) => claim?.name === player.name)
    const away = ({ position }: EntityCore) => distanceBetween(position, player.position)
    this.entities
      .within(boxAround(player.position, PLAYER_RANGE), CLAIMED)
      .sort((a, b) => away(a) - away(b))
      .some((vehicle) => this.mount(player, vehicle, seatOn(vehicle)))
  }

  /** A passenger is saved where it sits, so it is found there again. */
  private restore(vehicle: Entity<typeof CLAIMED>) {
    this.restored.add(vehicle)
    vehicle.claims!.forEach((claim, seat) => {
      if (!claim || claim.name || this.seated.get(vehicle as Vehicle)?.[seat]) return
      const place = pointOnVehicle(
        vehicle.position,
        vehicle.yaw,
        this.seatsOf(vehicle)[seat] ?? this.seatsOf(vehicle)[0],
      )
      const away = ({ position }: EntityCore) => distanceBetween(position, place)
      const isBack = this.entities
        .within(boxAround(place, 1), ANY)
        .filter((other) => other.type.name === claim.type && !this.vehicles.has(other))
        .sort((a, b) => away(a) - away(b))
        .some((other) => this.mount(other, vehicle, seat))
      if (!isBack) this.claim(vehicle as Vehicle, seat, null)
    })
  }

  /** Frees the seats of those who have gone, and puts the rest in theirs. */
  private settle(vehicle: Vehicle) {
    const riders = this.seated.get(vehicle)
    if (!riders) return
    const wasDriven = vehicle.isDriven
    vehicle.isDriven = false
    riders.forEach((rider, seat) => {
      if (!rider) return
      const isPresent = isPlayer(rider) ? isTangible(rider) : this.entities.get(rider.id)
      if (!isPresent || !this.entities.get(vehicle.id)) this.setDown(rider, vehicle)
      if (!this.isSeated(rider)) {
        riders[seat] = undefined
        this.vehicles.delete(rider)
        this.claim(vehicle, seat, null)
      } else if (isPlayer(rider)) {
        sit(this.world, rider, this.rideOf(vehicle, seat, rider.ride!))
        vehicle.isDriven ||= rider.ride!.isDriving
      } else {
        const place = pointOnVehicle(vehicle.position, vehicle.yaw, this.seatsOf(vehicle)[seat])
        if (!samePosition(place, rider.position)) this.entities.put(rider, place)
      }
    })
    if (!riders.some(Boolean)) this.seated.delete(vehicle)
    if (wasDriven && !vehicle.isDriven) this.entities.wake(vehicle)
  }

  private rideOf(vehicle: Vehicle, seat: number, before?: Ride): Ride {
    const { id, type, position, velocity, onGround, againstWall, yaw, pitch } = vehicle
    const handling = seat === 0 ? type.handling?.(vehicle as never, this.world.content) : undefined
    const memory = (handling && before?.memory) ?? {}
    const body = clonePlayer({ position, velocity, onGround, againstWall, yaw, pitch })
    return { ...body, id, type: type.name, seat, isDriving: Boolean(handling), handling: handling ?? {}, memory }
  }

  /** A teleport takes a rider out of their seat, and the seat hears of it later. */
  private isSeated(rider: Target) {
    return Boolean(isPlayer(rider) ? rider.ride : (rider as Resident).vehicle)
  }

  private setDown(rider: Target, vehicle: Vehicle) {
    if (!this.isSeated(rider)) return
    if (isPlayer(rider)) return alight(this.world, rider, rider.ride!)
    ;(rider as Resident).vehicle = undefined
    this.entities.teleport(rider, placeToAlight(this.world, vehicle, vehicle.build.width, rider.build))
  }

  private seatsOf({ type }: EntityCore) {
    return this.world.content.vehicles.get(type.name)!.seats
  }

  /** Tells the save and the clients who has a seat. */
  private claim(vehicle: Vehicle, seat: number, claim: NonNullable<Vehicle['claims']>[number]) {
    const claims = this.seatsOf(vehicle).map((_, i) => (i === seat ? claim : (vehicle.claims?.[i] ?? null)))
    const ids = this.seated
      .get(vehicle)
      ?.map((rider) => (rider && (isPlayer(rider) ? this.idOf(rider) : rider.id)) ?? 0)
    vehicle.riders = ids?.some(Boolean) ? ids : undefined
    this.entities.update(vehicle, { claims: claims.some(Boolean) ? claims : undefined })
  }
}
