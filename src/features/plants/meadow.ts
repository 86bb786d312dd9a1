import type { LivingWorld } from '../../sim/behaviour'
import { AIR } from '../../world/blocks/BlockRegistry'
import { hasTag } from '../../world/blocks/definition'
import { blockAt, setStateAt, stateAt } from '../../world/BlockView'
import type { Vec3 } from '../../world/coords'
import { beside, DOWN, UP } from '../../world/faces'
import type { Fertiliser } from './growing'

const SPROUTS = 128
/** Each so many sprouts wander one step further, so that the middle is the densest. */
const SPROUTS_PER_STEP = 16
const FLOWER_CHANCE = 1 / 8
const TALL_CHANCE = 1 / 10
const COMMON_FLOWERS = ['dandelion', 'poppy']

export const growsInto =
  (tall: string): Fertiliser =>
  (world, position) => {
    const { blocks } = world.content
    if (stateAt(world, beside(position, UP)) !== AIR) return false
    setStateAt(world, position, blocks.parse(tall))
    setStateAt(world, beside(position, UP), blocks.parse(`${tall}[half=upper]`))
    return true
  }

/** Where a random walk over turf ends, unless it leaves the turf. */
function wander(world: LivingWorld, from: Vec3, steps: number) {
  const { random } = world
  const at = { ...from }
  for (let i = 0; i < steps; i++) {
    at.x += random.int(-1, 1)
    at.y += random.chance(1 / 3) ? random.int(-1, 1) : 0
    at.z += random.int(-1, 1)
    if (blockAt(world, beside(at, DOWN)).block.name !== 'grass_block') return undefined
  }
  return at
}

/** Grass and flowers spring up around a block of turf. Flowers that stand there already seed their own kind. */
export const sowMeadow: Fertiliser = (world, position) => {
  const { random, content } = world
  const middle = beside(position, UP)
  if (stateAt(world, middle) !== AIR) return false
  const places = Array.from({ length: SPROUTS }, (_, i) =>
    wander(world, middle, Math.floor(i / SPROUTS_PER_STEP)),
  ).filter((place) => place !== undefined)
  const nearby = places.map((place) => blockAt(world, place)).filter((state) => hasTag(state, 'flowers'))
  const flowers = nearby.length > 0 ? nearby.map(({ block }) => block.name) : COMMON_FLOWERS

  for (const place of places) {
    const there = blockAt(world, place)
    if (there.id === AIR)
      setStateAt(
        world,
        place,
        content.blocks.parse(random.chance(FLOWER_CHANCE) ? random.pick(flowers) : 'short_grass'),
      )
    else if (there.block.name === 'short_grass' && random.chance(TALL_CHANCE))
      growsInto('tall_grass')(world, place, there)
  }
  return true
}
