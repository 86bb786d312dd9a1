import type { BehaviourFeature, LivingWorld } from '../../sim/behaviour'
import type { NamedPlayer } from '../../sim/commands/Command'
import { isPlayer } from '../../sim/entities/targets'
import { isWithinBorder, keptWithin } from '../../world/border'
import { cellAt, middleOf, outwards, type Vec3 } from '../../world/coords'
import { boxAt, type Build } from '../../world/physics/body'
import { isObstructed } from '../../world/physics/collision'
import { isInSight } from '../../world/physics/sight'
import { consume } from '../../world/player/hands'
import { directionOf, isTangible, PLAYER_BUILD } from '../../world/player/Player'
import { teleport } from '../../world/player/teleport'
import { TICKS_PER_SECOND } from '../../world/time'
import { spawnCreature, type CreatureType } from '../creatures/kind'
import { YOUTH_TICKS } from '../creatures/parts/breeding'
import { wound } from './flight'
import { projectile, type Impact } from './kind'
import { launch } from './launch'

const HATCHING = 1 / 8
const PEARL_DAMAGE = 5
const PEARL_COOLDOWN = TICKS_PER_SECOND

/** The nearest place where a body fits, on this side of any wall. */
function roomNear(world: LivingWorld, point: Vec3, build: Build) {
  const middle = middleOf(cellAt(point))
  const spots = [point, ...[...outwards(1)].map(([dx, dz]) => ({ x: middle.x + dx, z: middle.z + dz }))]
  const floor = Math.floor(point.y)
  return spots
    .flatMap(({ x, z }) => [point.y, floor, floor - 1, floor + 1].map((y) => ({ x, y, z })))
    .find(
      (place) =>
        !isObstructed(world, boxAt(place, build)) &&
        isInSight(world, point, { ...place, y: place.y + build.height / 2 }),
    )
}

function hatch(world: LivingWorld, { position }: Impact) {
  const chicken = world.entities.types.get('chicken') as CreatureType | undefined
  const place = chicken && world.random.chance(HATCHING) && roomNear(world, position, chicken.build)
  if (place) spawnCreature(world, chicken, place, { grownAt: YOUTH_TICKS, isKept: true })
}

function carryThrower(world: LivingWorld, { position, shooter: player }: Impact) {
  if (!player || !isPlayer(player) || !isTangible(player) || player.sleep) return
  const { border } = world.level.settings
  const room = roomNear(world, position, PLAYER_BUILD)
  const place = room && isWithinBorder(border, room) && keptWithin(border, room, PLAYER_BUILD.width / 2)
  if (!place) return
  for (const at of [player.position, place]) world.cue({ name: 'warped', position: { ...at, y: at.y + 1 } })
  teleport(player, place)
  world.emit('hurt', { player, amount: PEARL_DAMAGE, cause: 'pearl' })
}

const thrown = (item: string, land?: (world: LivingWorld, impact: Impact) => void, trail?: string) =>
  projectile({
    name: item,
    size: 0.25,
    gravity: 0.03,
    drag: 0.99,
    speed: 1.5,
    cause: 'thrown',
    sound: 'thrown',
    components: {},
    look: () => ({ item, scale: 0.4, spin: 9 }),
    trail: () => trail,
    strike(world, self, impact) {
      world.cue({ name: 'splattered', position: impact.position, item })
      wound(world, self, impact, { amount: 0, cause: 'thrown', knockback: 0.4 })
      land?.(world, impact)
    },
  })

export const SNOWBALL = thrown('snowball')
export const EGG = thrown('egg', hatch)
const ENDER_PEARL = thrown('ender_pearl', carryThrower, 'shimmer')

export const throwing: BehaviourFeature = (api) => {
  const types = [SNOWBALL, EGG, ENDER_PEARL]
  const nextPearlAt = new WeakMap<NamedPlayer, number>()
  for (const type of types) api.entity(type)
  api.on('usedItem', (world, { player, item, slot }) => {
    const type = types.find(({ name }) => name === item)
    if (!type) return
    if (type === ENDER_PEARL) {
      if (world.ticks < (nextPearlAt.get(player) ?? 0)) return
      nextPearlAt.set(player, world.ticks + PEARL_COOLDOWN)
    }
    consume(player, slot)
    launch(world, type, { shooter: player, direction: directionOf(player) })
  })
}
