import { AIR } from '../../world/blocks/BlockRegistry'
import { blockAt, setStateAt, stateAt } from '../../world/BlockView'
import { beside, DOWN, UP } from '../../world/faces'
import type { ItemUse } from '../../world/items'
import { wear } from '../../world/player/hands'

const TILLED: Partial<Record<string, string>> = { dirt: 'farmland', grass_block: 'farmland', coarse_dirt: 'dirt' }

/** What a hoe does. */
export function till({ world, player, slot, hit }: ItemUse) {
  if (!hit || hit.face === DOWN || stateAt(world, beside(hit.block, UP)) !== AIR) return false
  const tilled = TILLED[blockAt(world, hit.block).block.name]
  if (!tilled) return false
  setStateAt(world, hit.block, world.content.blocks.parse(tilled))
  wear(world, player, slot)
  return true
}
