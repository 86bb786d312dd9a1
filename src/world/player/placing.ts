import type { BlockDefinition, Box } from '../blocks/definition'
import { blockAt, canStand, surroundingsOf, type BlockView, type EditableBlocks } from '../BlockView'
import { isInWorld, type Vec3 } from '../coords'
import { beside, type Face } from '../faces'
import { overlaps, shifted } from '../physics/collision'
import type { BlockHit } from '../physics/raycast'
import { mayEdit } from './digging'
import { takeOne } from './inventory'
import { ABILITIES } from './modes'
import { facingOf, playerBox, type Player } from './Player'

/** The world as a player acts on it. */
export interface PlayerWorld extends EditableBlocks {
  /** The boxes of everyone but this player, in whom no block may be placed. */
  otherBodies(player: Player): Iterable<Box>
}

/** What placing `block` at a position would leave there. `clicked` is set if that position's own block was clicked. */
function outcomeAt(
  world: BlockView,
  player: Player,
  block: BlockDefinition,
  hit: BlockHit,
  position: Vec3,
  clicked?: Face,
) {
  const there = blockAt(world, position)
  if (there.block === block) return block.combine?.(there.properties, clicked)
  if (!there.block.replaceable) return undefined
  if (!block.place) return block.name
  const within = (axis: keyof Vec3) => hit.block[axis] - position[axis] + hit.point[axis]
  const point = { x: within('x'), y: within('y'), z: within('z') }
  return block.place({ ...surroundingsOf(world, position), face: hit.face, point, facing: facingOf(player.yaw) })
}

/** Places the held block against the block that was hit, if the rules allow it. */
export function placeHeldBlock(world: PlayerWorld, player: Player, hit: BlockHit) {
  const { blocks, items, shapes } = world.content
  const name = items.get(player.inventory[player.selectedSlot]?.item ?? '')?.block
  if (!name || !mayEdit(player, hit.block) || shapes.outline(blockAt(world, hit.block).id).length === 0) return
  const { block } = blocks.states[blocks.parse(name)]

  const inPlace = outcomeAt(world, player, block, hit, hit.block, hit.face)
  const position = inPlace ? hit.block : beside(hit.block, hit.face)
  const outcome = inPlace ?? outcomeAt(world, player, block, hit, position)
  const { x, y, z } = position
  if (!outcome || !isInWorld(x, y, z)) return
  const state = blocks.parse(outcome)
  const bodies = [playerBox(player), ...world.otherBodies(player)]
  const isInTheWay = shapes.collision(state).some((box) => bodies.some((body) => overlaps(body, shifted(box, x, y, z))))
  if (isInTheWay || !canStand(world, position, state)) return

  world.setState(x, y, z, state)
  if (!ABILITIES[player.mode].isUnlimited) player.inventory = takeOne(player.inventory, player.selectedSlot)
}
