import { blockAt, stateAt } from '../BlockView'
import type { BlockHit } from '../physics/raycast'
import { canReach } from './digging'
import { ABILITIES } from './modes'
import { placeBlock, type PlayerWorld } from './placing'
import { facingOf, type Player } from './Player'

/** The block that is hit may answer it, or else the held item, or else that item's block is placed. */
export function rightClick(world: PlayerWorld, player: Player, hit: BlockHit | null) {
  const { items, shapes } = world.content
  const { mayBuild, isGhost } = ABILITIES[player.mode]
  if (isGhost || (hit && !(canReach(player, hit.block) && shapes.outline(stateAt(world, hit.block)).length > 0))) return
  const item = items.get(player.inventory[player.selectedSlot]?.item ?? '')

  if (hit && !(player.sneaking && item)) {
    const state = blockAt(world, hit.block)
    if (state.block.use?.({ world, position: hit.block, state, facing: facingOf(player.yaw) })) return
  }
  if (!mayBuild || !item || item.use?.({ world, player, hit })) return
  if (hit && item.block) placeBlock(world, player, item.block, hit)
}
