import { blockAt, stateAt } from '../BlockView'
import type { BlockHit } from '../physics/raycast'
import { canReach } from './digging'
import { SLOTS } from './inventory'
import { ABILITIES } from './modes'
import { placeBlock, type PlayerWorld } from './placing'
import { facingOf, type Player } from './Player'

/** The block that is hit may answer it, or else the held item, or else that item's block is placed. The off-hand comes last. */
export function rightClick(world: PlayerWorld, player: Player, hit: BlockHit | null) {
  const { items, shapes } = world.content
  const { mayBuild, isGhost } = ABILITIES[player.mode]
  if (isGhost || (hit && !(canReach(player, hit.block) && shapes.outline(stateAt(world, hit.block)).length > 0))) return
  const hands = [player.selectedSlot, SLOTS.offhand]

  if (hit && !(player.sneaking && hands.some((slot) => player.inventory[slot]))) {
    const state = blockAt(world, hit.block)
    if (state.block.use?.({ world, position: hit.block, state, facing: facingOf(player.yaw) }))
      return world.report('usedBlock', player, { position: hit.block })
  }
  for (const slot of hands) {
    const item = items.get(player.inventory[slot]?.item ?? '')
    if (!mayBuild || !item) continue
    if (item.use?.({ world, player, slot, hit }))
      return world.report('usedItem', player, { item: item.name, slot, hit })
    if (hit && item.block && placeBlock(world, player, slot, item.block, hit)) return
  }
}
