import { blockAt, isUnknownAt, stateAt } from '../world/BlockView'
import { blockOfCell, SECTION_CELLS, type ColumnPosition, type Vec3 } from '../world/coords'
import { HOOK_REACH, type Behaviour, type BlockBehaviour } from './behaviour'
import type { Life } from './Life'
import type { ScheduledTicks } from './ScheduledTicks'
import type { World } from './World'

// Budgets are counts and not times, so that a run repeats exactly. What exceeds one waits for a later tick.
const SCHEDULED_TICKS_PER_TICK = 1200
const CHAINED_REACTIONS = 100_000
const SETTLING_ROUNDS = 64
const RANDOM_TICKS_PER_SECTION = 24

type Hook = 'onPlaced' | 'onNeighbourChanged' | 'onScheduledTick' | 'onRandomTick'

/** Runs what blocks do by themselves: reactions to change, scheduled ticks and random ticks. */
export class BlockHooks {
  /** For each state, whether it has a use for random ticks. */
  private readonly ticksRandomly: boolean[]
  /** For each state, its block's behaviours. */
  readonly behaviours: BlockBehaviour[][]

  constructor(
    private readonly world: World,
    private readonly life: Life,
    private readonly scheduled: ScheduledTicks,
    behaviour: Behaviour,
  ) {
    const { states } = world.content.blocks
    this.behaviours = states.map(({ block }) => behaviour.of(block))
    this.ticksRandomly = states.map(({ block, properties }) =>
      behaviour.of(block).some((own) => own.onRandomTick && (own.ticksRandomly?.(properties) ?? true)),
    )
  }

  /** Runs the scheduled ticks that are due. */
  runScheduled() {
    const canRun = (column: ColumnPosition) => this.world.columns.isSurrounded(column)
    this.scheduled.tick(SCHEDULED_TICKS_PER_TICK, canRun, (appointment) => {
      const { position, errand, block, author } = appointment
      if (isUnknownAt(this.world, position))
        return this.scheduled.shelve(appointment, blockAt(this.world, position).block)
      if (block && blockAt(this.world, position).block !== block) return
      this.world.blame.on(author ?? position, () => {
        this.run(errand === 'tick' ? 'onScheduledTick' : 'onNeighbourChanged', position)
        if (errand !== 'tick') this.life.signals.touch(position)
        this.runReactions()
      })
    })
  }

  runReactions() {
    const { world } = this
    // Every block that the first change touches reacts at once. Only a long chain after that is cut short.
    let budget = CHAINED_REACTIONS + world.placed.length + world.disturbed.length
    for (let rounds = SETTLING_ROUNDS; ; this.life.signals.settle()) {
      while (world.placed.length + world.disturbed.length > 0) {
        const { placed, disturbed } = world
        world.placed = []
        world.disturbed = []
        budget = this.alert('onPlaced', placed, budget)
        budget = this.alert('onNeighbourChanged', disturbed, budget)
      }
      if (rounds-- === 0) this.life.signals.adjourn()
      if (this.life.signals.isSettled) break
    }
    this.life.blockEntities.announceRemovals(this.life)
  }

  tickRandomly({ cx, cz }: ColumnPosition) {
    const { columns } = this.world
    columns.get(cx, cz)?.changed.forEach((section, sy) => {
      if (!section?.palette.some((state) => this.ticksRandomly[state])) return
      for (let i = 0; i < RANDOM_TICKS_PER_SECTION; i++) {
        const cell = this.life.random.int(0, SECTION_CELLS - 1)
        if (!this.ticksRandomly[section.get(cell)]) continue
        const position = blockOfCell({ cx, sy, cz }, cell)
        if (columns.isLoadedAround(position, HOOK_REACH))
          this.world.blame.on(position, () => this.run('onRandomTick', position))
      }
    })
  }

  /** Runs a hook at each position, or puts it off. Gives what is left of the budget. */
  private alert(hook: Hook, positions: readonly Vec3[], budget: number) {
    for (const position of positions) {
      if (!this.behaviours[stateAt(this.world, position)].some((behaviour) => behaviour[hook])) continue
      if (budget-- > 0 && this.world.columns.isLoadedAround(position, HOOK_REACH)) this.run(hook, position)
      else this.scheduled.add(position, 'neighbourChanged', 1)
    }
    return budget
  }

  private run(hook: Hook, position: Vec3) {
    const { id, block } = blockAt(this.world, position)
    for (const behaviour of this.behaviours[id]) {
      if (!behaviour[hook]) continue
      const state = blockAt(this.world, position)
      if (state.block !== block) return
      if (hook !== 'onRandomTick' || (behaviour.ticksRandomly?.(state.properties) ?? true))
        behaviour[hook](this.life, position, state)
    }
  }
}
