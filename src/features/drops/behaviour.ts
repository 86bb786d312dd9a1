import type { BehaviourFeature, LivingWorld } from '../../sim/behaviour'
import { namedDrops } from '../../sim/marks'
import { dropTableOf, rollAmount, rollDrops, rollTable, silkDropOf } from '../../world/blocks/drops'
import type { Vec3 } from '../../world/coords'
import { clamp } from '../../world/math'
import { canHarvest, toolOf } from '../../world/player/digging'
import type { ItemStack } from '../../world/player/inventory'
import { ABILITIES } from '../../world/player/modes'
import { directionOf, eyeOf } from '../../world/player/Player'
import { ownBoost } from '../enchantments/boosts'
import { hazards } from './hazards'
import { droppedItems } from './items'

const MOST_FORTUNE = 255
const THROW = { speed: 0.3, lift: 0.1, belowEye: 0.3, pickUpDelay: 40 }

/** Somewhere about the middle of a block. */
function placeIn({ random }: LivingWorld, { x, y, z }: Vec3) {
  const inwards = () => 0.25 + random.next() / 2
  return { x: x + inwards(), y: y + inwards() - 0.125, z: z + inwards() }
}

function spillDrops(world: LivingWorld, position: Vec3, state: number, stacks: ItemStack[]) {
  for (const stack of namedDrops(world, position, state, stacks))
    world.emit('spill', { position: placeIn(world, position), stack })
}

/** Whatever is dug, broken or thrown becomes dropped items. */
export const drops: BehaviourFeature = (api) => {
  droppedItems(api)
  hazards(api)

  api.on('destroyed', (world, { position, state }) =>
    spillDrops(world, position, state, rollDrops(world.content.blocks.states[state], world.random)),
  )

  api.on('dug', (world, event) => {
    const state = world.content.blocks.states[event.state]
    const tool = toolOf(world.content, event.tool)
    if (ABILITIES[event.player.mode].isUnlimited || !canHarvest(state.block, tool)) return
    const whole = ownBoost(world.content, event.tool, 'silkTouch') > 0 && silkDropOf(state)
    const fortune = clamp(Math.floor(ownBoost(world.content, event.tool, 'fortune')), 0, MOST_FORTUNE)
    spillDrops(
      world,
      event.position,
      event.state,
      rollTable(whole ? [whole] : dropTableOf(state), world.random, tool?.kind, fortune),
    )
    const amount = whole ? 0 : rollAmount(state.block.experience ?? 0, world.random)
    if (amount > 0) world.emit('experience', { position: placeIn(world, event.position), amount })
  })

  api.on('threw', (world, { player, stack }) => {
    const eye = eyeOf(player)
    const { x, y, z } = directionOf(player)
    const velocity = { x: x * THROW.speed, y: y * THROW.speed + THROW.lift, z: z * THROW.speed }
    const position = { ...eye, y: eye.y - THROW.belowEye }
    world.emit('spill', { position, stack, velocity, pickUpDelay: THROW.pickUpDelay })
  })
}
