import type { BehaviourFeature, LivingWorld } from '../../sim/behaviour'
import { spillAll, type BlockEntityType } from '../../sim/BlockEntityType'
import type { NamedPlayer } from '../../sim/commands/Command'
import { PLAIN_SLOTS } from '../../sim/containers/Container'
import { screenOf } from '../../sim/containers/Containers'
import type { ScreenSource } from '../../sim/Screens'
import { OPAQUE } from '../../world/blocks/kinds'
import { blockAt, stateAt } from '../../world/BlockView'
import { middleOf, samePosition, type Vec3 } from '../../world/coords'
import { beside, UP } from '../../world/faces'
import type { Inventory } from '../../world/player/inventory'
import { slotsSchema } from '../../world/schemas'
import { change } from '../shapes/opening'
import { blocksOfContainer } from './pairing'

export const SLOTS_PER_BLOCK = 27

/** Each half of a double chest keeps its own slots, so joining and parting move nothing. */
export const STORE: BlockEntityType<Inventory> = {
  name: 'store',
  tag: 'stores',
  schema: slotsSchema(SLOTS_PER_BLOCK),
  initial: new Array(SLOTS_PER_BLOCK).fill(null),
  container: { ...PLAIN_SLOTS, blocks: blocksOfContainer },
  onRemoved: spillAll,
}

/** Shows the container at a position open for as long as anyone looks into it. */
function moveLid(world: LivingWorld, position: Vec3) {
  if (!blockAt(world, position).block.unsaved?.includes('open')) return
  const blocks = blocksOfContainer(world, position)
  const isOpen = world.players.some((player) => {
    const viewed = world.screens.sourceOf(player)?.position
    return viewed && blocks.some((block) => samePosition(block, viewed))
  })
  if (blocks.every((block) => blockAt(world, block).properties.open !== String(isOpen)))
    world.cue({ name: isOpen ? 'lidOpened' : 'lidClosed', position: middleOf(position) })
  for (const block of blocks) change(world, block, blockAt(world, block), { open: String(isOpen) })
}

const isHeldShut = (world: LivingWorld, position: Vec3) =>
  blockAt(world, position).block.name.endsWith('chest') &&
  world.content.kinds[stateAt(world, beside(position, UP))] === OPAQUE

/** Lifts the lid and shows a screen, unless a block holds the lid down. */
export function lookInto(world: LivingWorld, player: NamedPlayer, position: Vec3, sourceOf: () => ScreenSource) {
  const blocks = blocksOfContainer(world, position)
  if (blocks.some((block) => isHeldShut(world, block))) return
  world.screens.show(player, { ...sourceOf(), onClose: () => blocks.forEach((at) => moveLid(world, at)) })
  moveLid(world, position)
}

export const storing: BehaviourFeature = (api) => {
  api.blockEntity(STORE)
  api.blocks(`#${STORE.tag}`, {
    onUse(world, position, player) {
      const { name } = blockAt(world, position).block
      const title = blocksOfContainer(world, position).length > 1 ? `large_${name}` : name
      lookInto(world, player, position, () => screenOf(world.containers.inBlock(position)!, name, position, title))
    },
  })
  // A half that joins an open chest opens with it.
  api.blocks('chest', { onNeighbourChanged: moveLid })
}
