import { isReplaceable, type BlockDefinition, type Box } from '../blocks/definition'
import {
  adapted,
  blockAt,
  canStand,
  setStateAt,
  surroundingsOf,
  type BlockView,
  type EditableBlocks,
} from '../BlockView'
import { isBlockWithinBorder } from '../border'
import { isInWorld, type Vec3 } from '../coords'
import { beside, DOWN, UP, type Face } from '../faces'
import { overlaps, shifted } from '../physics/collision'
import type { BlockHit } from '../physics/raycast'
import type { WorldSettings } from '../settings'
import { spend } from './hands'
import { facingOf, playerBox, type Player } from './Player'
import type { Dimension } from '../dimensions'
import type { Reports } from './reports'

/** The world as a player acts on it. */
export interface PlayerWorld extends EditableBlocks {
  /** The boxes of the other players and the creatures near this one, in whom no block may be placed. */
  otherBodies(player: Player): Iterable<Box>
  /** Says whether an entity has answered a right click. A client cannot know, and predicts that none does. */
  useEntity(player: Player, id: number): boolean
  readonly settings: WorldSettings
  readonly dimension: Dimension
  report<Name extends keyof Reports>(name: Name, player: Player, details: Reports[Name]): void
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
  if (!isReplaceable(there)) return undefined
  if (!block.place) return block.name
  const within = (axis: keyof Vec3) => hit.block[axis] - position[axis] + hit.point[axis]
  const point = { x: within('x'), y: within('y'), z: within('z') }
  const facing = facingOf(player.yaw)
  const looking: Face = Math.abs(player.pitch) < Math.PI / 4 ? facing : player.pitch > 0 ? UP : DOWN
  const aim = { face: hit.face, point, yaw: player.yaw, facing, looking, isSneaking: player.sneaking }
  return block.place({ ...surroundingsOf(world, position), ...aim })
}

/** Places the named block from a slot against the block that was hit, and says whether the rules allowed it. */
export function placeBlock(world: PlayerWorld, player: Player, slot: number, name: string, hit: BlockHit) {
  const { blocks, shapes } = world.content
  const { block } = blocks.states[blocks.parse(name)]
  const inPlace = outcomeAt(world, player, block, hit, hit.block, hit.face)
  const position = inPlace ? hit.block : beside(hit.block, hit.face)
  const outcome = inPlace ?? outcomeAt(world, player, block, hit, position)
  if (!outcome) return false
  const state = adapted(world, position, blocks.parse(outcome))
  if (!canStand(world, position, state)) return false

  const cells = [{ position, state }]
  const companion = block.companion?.(blocks.states[state].properties)
  if (companion) {
    const there = blockAt(world, beside(position, companion.face))
    if (!isReplaceable(there)) return false
    cells.push({ position: beside(position, companion.face), state: blocks.with(state, companion.properties) })
  }
  const bodies = [playerBox(player), ...world.otherBodies(player)]
  for (const { position, state } of cells) {
    const { x, y, z } = position
    const isInTheWay = (box: Box) => bodies.some((body) => overlaps(body, shifted(box, x, y, z)))
    if (!isBlockWithinBorder(world.settings.border, position)) return false
    if (!isInWorld(x, y, z) || shapes.collision(state).some(isInTheWay)) return false
  }

  for (const cell of cells) setStateAt(world, cell.position, cell.state)
  const stack = player.inventory[slot]
  spend(world, player, slot)
  world.report('placed', player, { position, stack })
  return true
}
