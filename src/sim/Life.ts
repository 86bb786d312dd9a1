import { AIR } from '../world/blocks/BlockRegistry'
import { blockAt, setStateAt } from '../world/BlockView'
import type { Content } from '../world/content'
import { blockOfCell, isInWorld, SECTION_CELLS, withNeighbours, type ColumnPosition, type Vec3 } from '../world/coords'
import { hashText, Random } from '../world/generation/random'
import { TICKS_PER_SECOND } from '../world/time'
import { HOOK_REACH, type Behaviour, type LivingWorld } from './behaviour'
import type { EntityAccess } from './entities/Entity'
import { LightOnDemand } from './LightOnDemand'
import type { OpenLevel } from './openLevel'
import { ScheduledTicks } from './ScheduledTicks'
import type { World } from './World'

// Budgets are counts and not times, so that a run repeats exactly. What exceeds one waits for a later tick.
const SCHEDULED_TICKS_PER_TICK = 2500
const CHAINED_REACTIONS = 100_000
const RANDOM_TICKS_PER_SECTION = 24

type Hook = 'onPlaced' | 'onNeighbourChanged' | 'onScheduledTick' | 'onRandomTick'

/** Runs what blocks do by themselves: reactions to change, scheduled ticks and random ticks. */
export class Life implements LivingWorld {
  readonly content: Content
  readonly random: Random
  private readonly world: World
  private readonly scheduled: ScheduledTicks
  private readonly light: LightOnDemand
  /** For each state, whether it has a use for random ticks. */
  private readonly ticksRandomly: boolean[]
  private ticks = 0

  constructor(
    { world, level }: OpenLevel,
    private readonly behaviour: Behaviour,
    readonly entities: EntityAccess,
  ) {
    this.world = world
    this.content = world.content
    this.random = new Random(hashText(`${level.seed} ${level.time}`))
    this.scheduled = new ScheduledTicks(world)
    this.light = new LightOnDemand(world)
    world.columns.keepers.push(this.scheduled)
    this.ticksRandomly = world.content.blocks.states.map(({ block, properties }) =>
      behaviour.of(block).some((own) => own.onRandomTick && (own.ticksRandomly?.(properties) ?? true)),
    )
  }

  getState(x: number, y: number, z: number) {
    return this.world.getState(x, y, z)
  }

  setState(x: number, y: number, z: number, state: number) {
    this.world.setState(x, y, z, state)
  }

  schedule(position: Vec3, delay: number) {
    if (isInWorld(position.x, position.y, position.z)) this.scheduled.add(position, 'tick', Math.max(1, delay))
  }

  lightAt(position: Vec3) {
    return this.light.at(position)
  }

  destroy(position: Vec3) {
    setStateAt(this, position, AIR)
  }

  /** The columns that must be loaded for the scheduled ticks that someone could see. */
  wantedColumns() {
    return [...this.scheduled.busyColumns].filter((column) => this.world.columns.isHeld(column)).flatMap(withNeighbours)
  }

  tick(nearPlayers: readonly ColumnPosition[]) {
    const { columns } = this.world
    if (this.ticks++ % TICKS_PER_SECOND === 0) this.light.refresh()
    const canRun = (column: ColumnPosition) => columns.isSurrounded(column)
    this.scheduled.tick(SCHEDULED_TICKS_PER_TICK, canRun, ({ position, errand }) => {
      this.run(errand === 'tick' ? 'onScheduledTick' : 'onNeighbourChanged', position)
      this.runReactions()
    })
    for (const column of nearPlayers) this.tickRandomly(column)
    this.react()
  }

  /** Lets blocks react to what has changed. Call it after each change from outside. */
  react() {
    this.runReactions()
    this.light.noteChanges(this.world.news.values())
  }

  private runReactions() {
    const { world } = this
    // Every block that the first change touches reacts at once. Only a long chain after that is cut short.
    let budget = CHAINED_REACTIONS + world.placed.length + world.disturbed.length
    while (world.placed.length + world.disturbed.length > 0) {
      const batches = [['onPlaced', world.placed] as const, ['onNeighbourChanged', world.disturbed] as const]
      world.placed = []
      world.disturbed = []
      for (const [hook, positions] of batches)
        for (const position of positions) {
          if (!this.behaviour.of(blockAt(world, position).block).some((behaviour) => behaviour[hook])) continue
          if (budget-- > 0 && world.columns.isLoadedAround(position, HOOK_REACH)) this.run(hook, position)
          else this.scheduled.add(position, 'neighbourChanged', 1)
        }
    }
  }

  private tickRandomly({ cx, cz }: ColumnPosition) {
    const { columns } = this.world
    columns.get(cx, cz)?.changed.forEach((section, sy) => {
      if (!section?.palette.some((state) => this.ticksRandomly[state])) return
      for (let i = 0; i < RANDOM_TICKS_PER_SECTION; i++) {
        const cell = this.random.int(0, SECTION_CELLS - 1)
        if (!this.ticksRandomly[section.get(cell)]) continue
        const position = blockOfCell({ cx, sy, cz }, cell)
        if (columns.isLoadedAround(position, HOOK_REACH)) this.run('onRandomTick', position)
      }
    })
  }

  private run(hook: Hook, position: Vec3) {
    const { block } = blockAt(this, position)
    for (const behaviour of this.behaviour.of(block)) {
      const state = blockAt(this, position)
      if (state.block !== block) return
      if (hook !== 'onRandomTick' || (behaviour.ticksRandomly?.(state.properties) ?? true))
        behaviour[hook]?.(this, position, state)
    }
  }
}
