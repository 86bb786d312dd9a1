import { hasTag } from '../../world/blocks/definition'
import { blockAt, setStateAt } from '../../world/BlockView'
import { DOWN, FACE_NAMES, opposite, UP } from '../../world/faces'
import type { ItemUse } from '../../world/items'
import { wear } from '../../world/player/hands'
import { facingOf } from '../../world/player/Player'

/** An axe takes the bark off a log. */
export function strip({ world, player, slot, hit }: ItemUse) {
  if (!hit) return false
  const { blocks, items } = world.content
  const log = blockAt(world, hit.block)
  const stripped = `stripped_${log.block.name}`
  if (!hasTag(log, 'logs') || !items.has(stripped)) return false
  setStateAt(world, hit.block, blocks.with(blocks.parse(stripped), log.properties))
  wear(world, player, slot)
  return true
}

/** Shears cut a face into the side of a pumpkin that is clicked, or else into the one nearest to the player. */
export function carve({ world, player, slot, hit }: ItemUse) {
  if (!hit || blockAt(world, hit.block).block.name !== 'pumpkin') return false
  const side = hit.face === UP || hit.face === DOWN ? opposite(facingOf(player.yaw)) : hit.face
  setStateAt(world, hit.block, world.content.blocks.parse(`carved_pumpkin[facing=${FACE_NAMES[side]}]`))
  wear(world, player, slot)
  return true
}
