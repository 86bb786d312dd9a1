import * as v from 'valibot'
import type { LivingWorld } from '../../sim/behaviour'
import type { Entity, EntityCore } from '../../sim/entities/Entity'
import type { Vec3 } from '../../world/coords'
import type { Random } from '../../world/generation/random'
import { ABILITIES } from '../../world/player/modes'
import type { Player } from '../../world/player/Player'

// What dropped items and experience orbs have in common.

/** The ages at which it can first be picked up, and at which it vanishes. */
export const LITTER = { readyAt: v.number(), despawnAt: v.number() }
export type Litter = Entity<typeof LITTER>

export const LITTER_BUILD = { width: 0.25, height: 0.25, stepHeight: 0 }
export const PICK_UP_DELAY = 10

const MERGE_EVERY = 5
const MERGE_REACH = { sideways: 0.75, upright: 0.25 }

export const canCollect = ({ health, mode }: Player) => health > 0 && !ABILITIES[mode].isGhost

/** Where things fly to when a player picks them up. */
export const waistOf = ({ position }: Player): Vec3 => ({ ...position, y: position.y + 0.7 })

/** The velocity of a small hop in any direction. */
export const hop = ({ next }: Random): Vec3 => ({ x: next() * 0.2 - 0.1, y: 0.2, z: next() * 0.2 - 0.1 })

/** Does something now or, where nothing is loaded, as soon as it is. Terrain that cannot be read takes nothing. */
export function whenLoaded(world: LivingWorld, position: Vec3, run: (position: Vec3) => void) {
  const place = { ...position }
  if (world.entities.isLoadedAt(place)) return run(place)
  world.load(place).then(
    () => run(place),
    () => {},
  )
}

const isClose = ({ position: a }: EntityCore, { position: b }: EntityCore) =>
  Math.abs(a.z - b.z) <= MERGE_REACH.sideways && Math.abs(a.y - b.y) <= MERGE_REACH.upright

/**
 * Now and then, merges neighbours of one kind. `join` gives the components of the two together, or nothing to keep them
 * apart. It sweeps along x, so that a heap of things that cannot merge costs little.
 */
export function mergeNeighbours<E extends Litter>(
  world: LivingWorld,
  entities: readonly E[],
  kindOf: (entity: E) => string | undefined,
  join: (a: E, b: E) => Partial<Omit<E, keyof EntityCore>> | undefined,
) {
  if (world.ticks % MERGE_EVERY !== 0) return
  const kinds = new Map<string, E[]>()
  for (const entity of entities) {
    const kind = kindOf(entity)
    if (kind !== undefined && !kinds.get(kind)?.push(entity)) kinds.set(kind, [entity])
  }
  for (const alike of kinds.values()) {
    let behind: E[] = []
    for (const next of alike.sort((a, b) => a.position.x - b.position.x)) {
      behind = behind.filter(({ position }) => next.position.x - position.x <= MERGE_REACH.sideways)
      const kept = behind.find((other) => isClose(other, next) && join(other, next))
      if (!kept) {
        behind.push(next)
        continue
      }
      const later = (age: keyof typeof LITTER) => Math.max(kept[age], next[age] - next.age + kept.age)
      world.entities.update(kept, { ...join(kept, next)!, readyAt: later('readyAt'), despawnAt: later('despawnAt') })
      world.entities.remove(next)
    }
  }
}
