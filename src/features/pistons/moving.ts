import * as v from 'valibot'
import type { LivingWorld } from '../../sim/behaviour'
import type { BlockEntityType } from '../../sim/BlockEntityType'
import { AIR } from '../../world/blocks/BlockRegistry'
import type { BlockState } from '../../world/blocks/definition'
import { REDSTONE_TICK, signalOf } from '../../world/blocks/signal'
import { blockAt, setStateAt, stateAt } from '../../world/BlockView'
import type { Vec3 } from '../../world/coords'
import { SLIDE_TICKS } from '../../world/entityLook'
import { beside } from '../../world/faces'
import { otherHalf } from '../shapes/halves'
import { keepUp } from '../support/behaviour'
import { shoveBodies, type Arrival } from './bodies'
import { kindOfPiston } from './content'
import { startGlide } from './glides'
import { goalsOf, type Load } from './load'

/** The state that is coming to a cell, by name, and who answers for that. */
export const CARGO: BlockEntityType<{ block: string; author: string | null }> = {
  name: 'moving_block',
  tag: 'moving_blocks',
  schema: v.object({ block: v.string(), author: v.nullable(v.string()) }),
  initial: { block: 'air', author: null },
}

export const headOf = (piston: BlockState) =>
  `piston_head[facing=${piston.properties.facing},short=false,type=${kindOfPiston(piston)}]`

function giveWay(world: LivingWorld, cell: Vec3) {
  const state = blockAt(world, cell)
  // Now, or a door that is hit in both halves would drop twice.
  const other = state.block.companion && otherHalf(world, cell, state)
  if (other) setStateAt(world, other.position, AIR)
  if (state.block.shape === 'fluid') setStateAt(world, cell, AIR)
  else world.destroy(cell)
}

/** Lifts the blocks of a load out of the world, but for those that another piston has lifted already. */
function lift(world: LivingWorld, { piston, way, blocks, head }: Load) {
  const arrivals = blocks
    .map((cell): Arrival => ({ cell: beside(cell, way), state: stateAt(world, cell) }))
    .filter(({ state }) => state !== AIR)
  for (const cell of blocks) setStateAt(world, cell, AIR)
  if (head) arrivals.push({ cell: head, state: world.content.blocks.parse(headOf(blockAt(world, piston))) })
  return arrivals
}

/** Sets loads that agree with each other on their way. Each step is done for all, so that their order does not show. */
export function dispatch(world: LivingWorld, loads: Load[]) {
  const { blame, content, signals } = world
  const lifted = loads.map((load) => blame.on(load.piston, () => ({ author: blame.author, all: lift(world, load) })))
  loads.forEach((load, i) => blame.on(lifted[i].author, () => goalsOf(load).forEach((cell) => giveWay(world, cell))))
  loads.forEach(({ way }, i) => lifted[i].all.length > 0 && shoveBodies(world, lifted[i].all, way))
  const keeper = content.blocks.parse('moving_block')
  lifted.forEach(({ author, all }, i) => {
    for (const { cell, state } of all) {
      const block = content.blocks.format(state)
      signals.set(cell, content.blocks.switched(keeper, 'solid', String(content.shapes.collision(state).length > 0)))
      world.blockEntities.set(CARGO, cell, { block, author })
      signals.beat(cell, SLIDE_TICKS)
      startGlide(world, cell, block, loads[i].way)
    }
  })
}

/** Turns moving blocks back into what they carry. One that this game does not know waits for a game that does. */
export function land(world: LivingWorld, cells: Vec3[]) {
  const { blame, content, signals } = world
  for (const cell of cells) {
    const cargo = world.blockEntities.get(CARGO, cell)
    if (cargo && content.blocks.knows(cargo.block))
      blame.on(cargo.author, () => setStateAt(world, cell, content.blocks.parse(cargo.block)))
  }
  for (const cell of cells) {
    const state = blockAt(world, cell)
    // What watches has something new before it.
    if (signalOf(state)?.watches !== undefined) signals.beat(cell, REDSTONE_TICK)
    blame.on(cell, () => keepUp(world, cell, state))
  }
}
