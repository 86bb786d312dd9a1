import { AIR } from '../blocks/BlockRegistry'
import { resolve, type BlockDefinition } from '../blocks/definition'
import { stateAt, type BlockView } from '../BlockView'
import { samePosition, type Vec3 } from '../coords'
import { addItems } from './inventory'
import { ABILITIES } from './modes'
import type { PlayerWorld } from './placing'
import { eyeOf, type Player } from './Player'

const TICKS_PER_HARDNESS = 30

/** Ticks to dig a block by hand. `Infinity` if it cannot be dug. */
export const digTicks = ({ hardness = 1 }: BlockDefinition) => Math.ceil(hardness * TICKS_PER_HARDNESS - 1e-9)

/** Whether some part of a block is within a player's reach. */
export function canReach(player: Player, block: Vec3) {
  const eye = eyeOf(player)
  const gap = (axis: keyof Vec3) => Math.max(0, block[axis] - eye[axis], eye[axis] - block[axis] - 1)
  // The picture that was aimed at is up to a tick behind the player.
  return Math.hypot(gap('x'), gap('y'), gap('z')) <= ABILITIES[player.mode].reach + 1.5
}

function ticksNeeded(world: BlockView, player: Player, state: number) {
  const ticks = digTicks(world.content.blocks.states[state].block)
  return ABILITIES[player.mode].isUnlimited && ticks < Infinity ? 0 : ticks
}

/** How far the current dig has come, from 0 to 1. */
export const digProgress = (world: BlockView, player: Player) =>
  player.digging ? player.digging.ticks / ticksNeeded(world, player, player.digging.state) : 0

/** Starts on a block, or with null stops. A block that takes no time breaks at once. */
export function startDigging(world: PlayerWorld, player: Player, block: Vec3 | null) {
  if (samePosition(block, player.digging?.block ?? null)) return
  player.digging = block && { block, state: stateAt(world, block), ticks: 0 }
  digFor(world, player, 0)
}

export function digFor(world: PlayerWorld, player: Player, ticks: number) {
  if (!player.digging) return
  const { block, state } = player.digging
  const isDiggable = world.content.shapes.outline(state).length > 0
  if (!isDiggable || !ABILITIES[player.mode].mayBuild || !canReach(player, block) || stateAt(world, block) !== state) {
    player.digging = null
    return
  }
  player.digging = { block, state, ticks: player.digging.ticks + ticks }
  if (player.digging.ticks < ticksNeeded(world, player, state)) return

  player.digging = null
  world.setState(block.x, block.y, block.z, AIR)
  if (!ABILITIES[player.mode].isUnlimited) collectDrops(world, player, state)
  world.report('dug', player, { position: block, state, tool: player.inventory[player.selectedSlot] })
}

function collectDrops({ content }: BlockView, player: Player, state: number) {
  const { block, properties } = content.blocks.states[state]
  const item = content.itemOf(state)
  const drops = block.drops === undefined ? item && { item, count: 1 } : resolve(block.drops, properties)
  if (drops) player.inventory = addItems(player.inventory, drops, content.item(drops.item).maxStack).inventory
}
