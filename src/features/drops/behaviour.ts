import type { BehaviourFeature, LivingWorld } from '../../sim/behaviour'
import type { BlockState, ToolKind } from '../../world/blocks/definition'
import { rollAmount, rollDrops } from '../../world/blocks/drops'
import type { Vec3 } from '../../world/coords'
import { canHarvest, toolOf } from '../../world/player/digging'
import { ABILITIES } from '../../world/player/modes'
import { directionOf, eyeOf } from '../../world/player/Player'
import { hazards } from './hazards'
import { droppedItems } from './items'

const THROW = { speed: 0.3, lift: 0.1, belowEye: 0.3, pickUpDelay: 40 }

/** Somewhere about the middle of a block. */
function placeIn({ random }: LivingWorld, { x, y, z }: Vec3) {
  const inwards = () => 0.25 + random.next() / 2
  return { x: x + inwards(), y: y + inwards() - 0.125, z: z + inwards() }
}

function spillDrops(world: LivingWorld, position: Vec3, state: BlockState, tool?: ToolKind) {
  for (const stack of rollDrops(state, world.random, tool))
    world.emit('spill', { position: placeIn(world, position), stack })
}

/** Whatever is dug, broken or thrown becomes dropped items. */
export const drops: BehaviourFeature = (api) => {
  droppedItems(api)
  hazards(api)

  api.on('destroyed', (world, { position, state }) => spillDrops(world, position, world.content.blocks.states[state]))

  api.on('dug', (world, event) => {
    const state = world.content.blocks.states[event.state]
    const tool = toolOf(world.content, event.tool)
    if (ABILITIES[event.player.mode].isUnlimited || !canHarvest(state.block, tool)) return
    spillDrops(world, event.position, state, tool?.kind)
    const amount = rollAmount(state.block.experience ?? 0, world.random)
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
