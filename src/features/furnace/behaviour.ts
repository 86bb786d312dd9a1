import type { BehaviourFeature, LivingWorld } from '../../sim/behaviour'
import { spillAll, type BlockEntityType } from '../../sim/BlockEntities'
import type { ScreenSource } from '../../sim/Screens'
import { blockAt } from '../../world/BlockView'
import { middleOf, type Vec3 } from '../../world/coords'
import { canStack } from '../../world/player/inventory'
import { change } from '../shapes/opening'
import { FUEL, INPUT } from './slots'
import { afterTick, COLD_FURNACE, furnaceSchema, recipeIn, type Furnace } from './smelt'

/** Sums such as ten times 0.7 fall just short of a whole number. */
const ROUNDING = 1e-6

/** The fraction of a point is the chance of one more. */
function payOut(world: LivingWorld, position: Vec3, { experience }: Furnace) {
  const whole = Math.floor(experience + ROUNDING)
  const amount = whole + Number(world.random.next() < experience - whole)
  if (amount > 0) world.emit('experience', { position, amount })
}

const FURNACE: BlockEntityType<Furnace> = {
  name: 'furnace',
  tag: 'furnaces',
  schema: furnaceSchema,
  initial: COLD_FURNACE,
  isIdle: ({ fire, progress, slots }) => fire === 0 && progress === 0 && !(slots[INPUT] && slots[FUEL]),
  tick(world, position, before) {
    const after = afterTick(world.content, before)
    if (after === before) return false
    const state = blockAt(world, position)
    const lit = after.fire > 0 ? 'true' : 'false'
    const isSwitched = state.properties.lit !== lit
    if (isSwitched) change(world, position, state, { lit })
    world.blockEntities.set(FURNACE, position, after, { canWait: !isSwitched && after.slots === before.slots })
    return true
  },
  onRemoved(world, position, furnace) {
    spillAll(world, position, furnace.slots)
    payOut(world, middleOf(position), furnace)
  },
}

function screenOf(world: LivingWorld, position: Vec3): ScreenSource {
  const current = () => world.blockEntities.get(FURNACE, position)
  return {
    type: FURNACE.name,
    position,
    read() {
      const furnace = current()
      if (!furnace) return null
      const { slots, fire, fullFire, progress } = furnace
      const ticks = recipeIn(world.content, slots)?.ticks ?? Infinity
      return { slots, data: { fire: fire && fire / fullFire, progress: progress / ticks } }
    },
    write(slots) {
      const furnace = current()!
      const progress = canStack(slots[INPUT], furnace.slots[INPUT]) ? furnace.progress : 0
      world.blockEntities.set(FURNACE, position, { ...furnace, slots, progress })
    },
  }
}

export const smelting: BehaviourFeature = (api) => {
  api.blockEntity(FURNACE)
  api.blocks(`#${FURNACE.tag}`, {
    onUse: (world, position, player) => world.screens.show(player, screenOf(world, position)),
  })
  api.on('tookOutput', (world, { player }) => {
    const position = world.screens.sourceOf(player)?.position
    const furnace = position && world.blockEntities.get(FURNACE, position)
    if (!furnace) return
    world.blockEntities.set(FURNACE, position, { ...furnace, experience: 0 })
    payOut(world, { ...player.position }, furnace)
  })
}
