import type { BlockView } from '../world/BlockView'
import { isBlockWithinBorder } from '../world/border'
import { distanceBetween, type Vec3 } from '../world/coords'
import { boxAt } from '../world/physics/body'
import { enterBox, raycast, type BlockHit } from '../world/physics/raycast'
import { ABILITIES } from '../world/player/modes'
import { PLAYER_BUILD, type Player } from '../world/player/Player'
import type { WorldSettings } from '../world/settings'
import type { EntityReplica } from './EntityReplica'
import { RemotePlayer, type RemoteEntity } from './RemoteEntity'

/** What is under the crosshair: a block, an entity or neither. */
export interface Aim {
  hit: BlockHit | null
  entity?: RemoteEntity
}

export const NO_AIM: Aim = { hit: null }

/** No hull reaches further from its position than this. */
const LARGEST_HULL = 8

function boxOf(entity: RemoteEntity, position = entity.state.position) {
  const hull = entity instanceof RemotePlayer ? PLAYER_BUILD : entity.state.hull
  return hull && boxAt(position, hull)
}

export const bodiesAround = ({ all }: EntityReplica) =>
  [...all.values()].map((entity) => boxOf(entity)).filter((box) => box !== undefined)

const isCorpse = ({ state: { look } }: RemoteEntity) => look && 'isDead' in look && look.isDead

interface Scene {
  replica: BlockView
  entities: EntityReplica
  player: Player
  settings: WorldSettings
}

/** With `drawnAt`, entities count where they are shown at that time, which is a little behind the last news of them. */
export function aimOf({ replica, entities, player, settings }: Scene, eye: Vec3, toward: Vec3, drawnAt?: number): Aim {
  const { reach, armsLength } = ABILITIES[player.mode]
  const hit = raycast(replica, eye, toward, reach)
  const along = (axis: keyof Vec3) => hit!.block[axis] + hit!.point[axis]
  // Grass and its like do not stop a blow.
  const isSolid =
    hit && replica.content.shapes.collision(replica.getState(hit.block.x, hit.block.y, hit.block.z)).length
  let nearest = Math.min(
    armsLength,
    isSolid ? distanceBetween(eye, { x: along('x'), y: along('y'), z: along('z') }) : reach,
  )
  let entity
  for (const other of entities.all.values()) {
    if (other.state.id === player.ride?.id) continue
    if (distanceBetween(other.state.position, eye) > armsLength + LARGEST_HULL || isCorpse(other)) continue
    const box = boxOf(other, drawnAt === undefined ? undefined : other.shownAt(drawnAt))
    const entry = box && enterBox(box, [eye.x, eye.y, eye.z], [toward.x, toward.y, toward.z])
    if (!entry || entry.distance >= nearest) continue
    nearest = entry.distance
    entity = other
  }
  return entity ? { hit: null, entity } : { hit: hit && isBlockWithinBorder(settings.border, hit.block) ? hit : null }
}
