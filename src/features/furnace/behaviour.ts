import type { BehaviourFeature, LivingWorld } from '../../sim/behaviour'
import { spillAll, type BlockEntityType } from '../../sim/BlockEntityType'
import type { ScreenSource } from '../../sim/Screens'
import { blockAt } from '../../world/BlockView'
import { middleOf, type Vec3 } from '../../world/coords'
import { DOWN, UP } from '../../world/faces'
import { canStack } from '../../world/player/inventory'
import { change } from '../shapes/opening'
import { FUEL, INPUT, OUTPUT } from './slots'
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
  container: {
    slots: ({ slots }) => slots,
    withSlots: (furnace, slots) => ({
      ...furnace,
      slots,
      progress: canStack(slots[INPUT], furnace.slots[INPUT]) ? furnace.progress : 0,
    }),
    accepts: (slot, { item }, side, { smelting }) =>
      side === UP ? slot === INPUT : slot === FUEL && smelting.burnTicks(item) > 0,
    // What lies among the fuel and does not burn is a leftover, such as a bucket.
    releases: (slot, { item }, side, { smelting }) =>
      side === DOWN && (slot === OUTPUT || (slot === FUEL && smelting.burnTicks(item) === 0)),
  },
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
  const container = world.containers.inBlock(position)!
  return {
    type: FURNACE.name,
    position,
    read() {
      const [slots, furnace] = [container.read(), world.blockEntities.get(FURNACE, position)]
      if (!furnace || slots.length === 0) return null
      const { fire, fullFire, progress } = furnace
      const ticks = recipeIn(world.content, slots)?.ticks ?? Infinity
      return { slots, data: { fire: fire && fire / fullFire, progress: progress / ticks } }
    },
    write: container.write,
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
