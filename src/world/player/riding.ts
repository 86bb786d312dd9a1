import { blockAt, type BlockView } from '../BlockView'
import { barriersFor } from '../border'
import type { Vec3 } from '../coords'
import { boxAt, type Build } from '../physics/body'
import { clearance, eachCellIn, isObstructed, obstaclesIn, shifted, swept } from '../physics/collision'
import { LEG_ROOM, pointOnVehicle, type Ride } from '../vehicles'
import { freePlaceNear } from './freePlace'
import type { PlayerWorld } from './placing'
import { clonePlayer, PLAYER_BUILD, type Look, type Player } from './Player'
import type { Steering } from './steering'
import { teleport } from './teleport'

/** To the left and right, behind and ahead, and then the corners. */
const SIDES = [-1, 0, 1, 0, 0, 1, 0, -1, -1, 1, 1, 1, -1, -1, 1, -1]
/** How far below its vehicle a rider will step down. */
const LONGEST_DROP = 2
/** In blocks a tick. A rider holds on to what falls faster, or they could leave any fall just before its end. */
const PLUMMET = 0.5

type Bounded = BlockView & Pick<PlayerWorld, 'settings'>

const fenced = (world: Bounded, position: Vec3, build: Build): BlockView => ({
  content: world.content,
  getState: (x, y, z) => world.getState(x, y, z),
  barriers: barriersFor(world.settings.border, boxAt(position, build)),
})

/** Dry ground beside a vehicle that a rider can step to, with no wall between. Failing that, wherever they fit. */
export function placeToAlight(bounded: Bounded, vehicle: Look & { position: Vec3 }, width: number, rider: Build) {
  const world = fenced(bounded, vehicle.position, rider)
  const reach = (width + rider.width) / 2 + 0.1
  for (const rise of [0.5, 1])
    for (let i = 0; i < SIDES.length; i += 2) {
      const side = { x: SIDES[i] * reach, y: rise, z: SIDES[i + 1] * reach }
      const place = pointOnVehicle(vehicle.position, vehicle.yaw, side)
      const box = boxAt(place, rider)
      if (isObstructed(world, swept(box, vehicle.position.x - place.x, 0, vehicle.position.z - place.z))) continue
      const depth = -rise - LONGEST_DROP
      const drop = clearance(obstaclesIn(world, swept(box, 0, depth, 0)), box, 1, depth)
      let isSafe = drop > depth
      eachCellIn(swept(shifted(box, 0, drop, 0), 0, -0.1, 0), (x, y, z) => {
        const { shape, harm } = blockAt(world, { x, y, z }).block
        if (shape === 'fluid' || harm) isSafe = false
      })
      if (isSafe) return { ...place, y: place.y + drop }
    }
  return roomAt(world, vehicle, reach, rider) ?? freePlaceNear(bounded, vehicle.position, rider)
}

/** The vehicle's own place or, if a rider does not fit there, one just over, under or beside it. */
function roomAt(world: BlockView, { position, yaw }: Look & { position: Vec3 }, reach: number, rider: Build) {
  // Not the corners, which may lie beyond a wall.
  const spots = [0, 0, ...SIDES.slice(0, 8)]
  for (let i = 0; i < spots.length; i += 2)
    for (const y of [0, 0.5, -0.5, 1, -1]) {
      const place = pointOnVehicle(position, yaw, { x: spots[i] * reach, y, z: spots[i + 1] * reach })
      if (!isObstructed(world, boxAt(place, rider))) return place
    }
}

/** Puts a player where their ride says. */
export function sit({ content }: Pick<BlockView, 'content'>, player: Player, ride: Ride) {
  teleport(player, pointOnVehicle(ride.position, ride.yaw, content.vehicles.get(ride.type)!.seats[ride.seat], LEG_ROOM))
  Object.assign(player, { ride, flying: false, sneaking: false, sprinting: false, fallDistance: 0 })
}

export function alight(world: Bounded, player: Player, ride: Ride) {
  teleport(player, placeToAlight(world, ride, world.content.vehicles.get(ride.type)!.build.width, PLAYER_BUILD))
}

/** One tick of a rider's time. */
export function rideOn(world: PlayerWorld, player: Player, before: Ride, keys: Steering) {
  if (keys.sneak && (before.onGround || before.velocity.y > -PLUMMET)) alight(world, player, before)
  else if (before.isDriving) {
    const vehicle = world.content.vehicles.get(before.type)!
    const ride = { ...clonePlayer(before), memory: { ...before.memory } }
    const look = { yaw: player.yaw, pitch: player.pitch }
    const cues = vehicle.drive?.(fenced(world, ride.position, vehicle.build), ride, keys, look) ?? []
    sit(world, player, ride)
    world.report('drove', player, { before, ride, cues })
  }
  // Their own legs have taken them nowhere, so they neither tire nor fall.
  world.report('moved', player, { from: { ...player.position }, wasOnGround: false, jumped: false })
}
