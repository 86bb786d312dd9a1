import type { BehaviourFeature, LivingWorld } from '../../../sim/behaviour'
import type { Vec3 } from '../../../world/coords'
import type { Build } from '../../../world/physics/body'
import { isTangible, PLAYER_BUILD } from '../../../world/player/Player'
import { ALL_CREATURES, isDying, type Creature } from '../kind'
import { mindOf } from '../Mind'

/** In ticks. A shove lasts until the next. */
const PERIOD = 4
/** Bodies give way when they are nearer than this share of their mean width. */
const SNUG = 0.85
/** In blocks a tick. The strongest is well below a walk, so that nobody can block a passage. */
const SHOVE = { least: 0.008, most: 0.06 }
/** To a creature that hunts, a player is this wide, so that it fights from outside the camera. */
const PREY_WIDTH = 2
const CELL = 1.5
/** Each feels only so many of those in a cell, so that a crowd costs in proportion to its size. */
const FELT_PER_CELL = 5

const BUCKETS = 4096
const bucketOf = (x: number, z: number) => ((x & 63) << 6) | (z & 63)
const cellOf = (coordinate: number) => Math.floor(coordinate / CELL)

interface Presser {
  position: Vec3
  build: Build
}

/** Lists of the bodies in each bucket, linked by index. */
const firsts = new Int32Array(BUCKETS)
const nexts: number[] = []

function jostle(world: LivingWorld, creatures: Creature[]) {
  const players = world.players.filter(isTangible).map(({ position }) => ({ position, build: PLAYER_BUILD }))
  const living = creatures.filter((self) => !isDying(self))
  // Players go in last, and so are felt first.
  const bodies: Presser[] = [...living.map(({ position, build }) => ({ position, build })), ...players]
  firsts.fill(-1)
  bodies.forEach(({ position }, i) => {
    const bucket = bucketOf(cellOf(position.x), cellOf(position.z))
    nexts[i] = firsts[bucket]
    firsts[bucket] = i
  })

  living.forEach((self, own) => {
    const { position, build } = bodies[own]
    const { legs, target } = mindOf(world, self)
    let shoveX = 0
    let shoveZ = 0
    for (let around = 0; around < 9; around++) {
      let i = firsts[bucketOf(cellOf(position.x) + (around % 3) - 1, cellOf(position.z) + Math.floor(around / 3) - 1)]
      for (let felt = 0; i >= 0 && felt < FELT_PER_CELL; i = nexts[i], felt++) {
        const other = bodies[i]
        const above = position.y - other.position.y
        if (i === own || above >= other.build.height || -above >= build.height) continue
        // Those in the very same spot part in directions of their own.
        const x = position.x - other.position.x || Math.sin(own - i) / 100
        const z = position.z - other.position.z || Math.sin((own - i) * 2.4) / 100
        const apart = Math.sqrt(x * x + z * z)
        const width = target && i >= living.length ? PREY_WIDTH : other.build.width
        const overlap = 1 - apart / (((build.width + width) / 2) * SNUG)
        if (overlap <= 0) continue
        const force = (overlap * SHOVE.most * 3 * width) / build.width / apart
        shoveX += x * force
        shoveZ += z * force
      }
    }
    const strength = Math.sqrt(shoveX * shoveX + shoveZ * shoveZ)
    const share = strength < SHOVE.least ? 0 : Math.min(1, SHOVE.most / strength)
    legs.shoveX = shoveX * share
    legs.shoveZ = shoveZ * share
    if (share > 0) world.entities.wake(self)
  })
}

/** Creatures make room for each other and for players. They do it on their own feet, and so keep off cliffs meanwhile. */
export const jostling: BehaviourFeature = (api) =>
  api.system({
    phase: 'decide',
    with: ALL_CREATURES,
    run: (creatures, { world }) => void (world.ticks % PERIOD === 0 && jostle(world, creatures)),
  })
