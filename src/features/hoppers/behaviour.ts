import type { BehaviourFeature, LivingWorld } from '../../sim/behaviour'
import { spillAll, type BlockEntityType } from '../../sim/BlockEntityType'
import { PLAIN_SLOTS } from '../../sim/containers/Container'
import { screenOf } from '../../sim/containers/Containers'
import { hasTag } from '../../world/blocks/definition'
import { blockAt } from '../../world/BlockView'
import type { Vec3 } from '../../world/coords'
import type { Inventory } from '../../world/player/inventory'
import { slotsSchema } from '../../world/schemas'
import { ejectorAt, fire } from './ejector'
import { hopperAt, isHopperAt, rouse, workHoppers } from './hopper'
import { ranked, Round } from './Round'
import { waking } from './waking'

const FIRING_DELAY = 4

const holder = (name: string, size: number): BlockEntityType<Inventory> => ({
  name,
  tag: `${name}s`,
  schema: slotsSchema(size),
  initial: new Array(size).fill(null),
  container: PLAIN_SLOTS,
  onRemoved: spillAll,
})

function work(world: LivingWorld, due: readonly Vec3[]) {
  const round = new Round(world.random)
  const hoppers = due.filter((at) => isHopperAt(world, at)).map((at) => hopperAt(world, at))
  const ejectors = due.filter((at) => hasTag(blockAt(world, at), 'ejectors')).map((at) => ejectorAt(world, round, at))
  const drops = ejectors.flatMap(({ move }) => move ?? [])
  workHoppers(world, round, hoppers, drops)
  for (const ejector of ranked(ejectors, world.random, () => [])) fire(world, round, ejector)
}

export const conveying: BehaviourFeature = (api) => {
  // All that are due make one round, which is the deed of the first.
  const due: Vec3[] = []
  const enrol = (world: LivingWorld, position: Vec3) =>
    due.push(position) === 1 ? () => work(world, due.splice(0)) : undefined

  for (const type of [holder('hopper', 5), holder('ejector', 9)]) {
    api.blockEntity(type)
    api.blocks(`#${type.tag}`, {
      onUse: (world, position, player) =>
        world.screens.show(
          player,
          screenOf(world.containers.inBlock(position)!, blockAt(world, position).block.name, position),
        ),
    })
  }
  api.blocks('#hoppers', {
    onSignal(world, position, { id }) {
      const { signals, content } = world
      signals.set(position, content.blocks.switched(id, 'enabled', String(signals.at(position) === 0)))
      rouse(world, position)
    },
    onBeat: (world, position, { properties }) => (properties.enabled === 'true' ? enrol(world, position) : undefined),
  })
  api.blocks('#ejectors', {
    onSignal({ signals, content }, position, { id, properties }) {
      const isPowered = signals.at(position) > 0
      if (isPowered && properties.triggered === 'false') signals.beat(position, FIRING_DELAY)
      signals.set(position, content.blocks.switched(id, 'triggered', String(isPowered)))
    },
    onBeat: enrol,
  })
  waking(api)
}
