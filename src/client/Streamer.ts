import { urgencyOf, viewsIn, type View } from '../protocol/terrainMessages'
import { columnKey, columnsAround, distanceToColumn, SECTION_SIZE, type ColumnPosition } from '../world/coords'
import type { GeneratedColumn } from '../world/generation/Generator'
import type { Terrain } from '../world/generation/terrain'
import { Section, type SectionData } from '../world/Section'
import type { Replica, ReplicaColumn } from './Replica'
import type { Subscriptions } from './Subscriptions'

/** The client keeps blocks this close to the player. */
const NEAR = 64
/** Columns go only when they are this much further away than where they came, so a border can be walked along. */
const SLACK = 24
const REPLAN_AFTER_BLOCKS = 4
/** The cosine of the turn after which the queue is ordered again. */
const REPLAN_AFTER_TURN = 0.8

export interface ColumnSource {
  /** How many columns are worth asking for at once. */
  readonly capacity: number
  /** Given where it is in this thread already. */
  readonly terrain?: Terrain
  generate(position: ColumnPosition): Promise<GeneratedColumn>
}

/** Whatever draws the columns in view. */
export interface ColumnSink {
  addColumn(position: ColumnPosition, sections: SectionData[], tints: Uint8Array): void
  removeColumn(position: ColumnPosition): void
}

export interface StreamerOptions {
  replica: Replica
  subscriptions: Subscriptions
  /** That of the player's dimension. */
  source(): ColumnSource
  sink?: ColumnSink
  /** How many columns that scripts have changed stay loaded, however far away they are. */
  maxPinned: number
  onProgress(): void
  onError(error: unknown): void
}

/** Decides which columns a client has: subscribes to them, has them generated, nearest first, and lets them go. */
export class Streamer {
  /** The view that the current plan was made for. */
  view: View | null = null
  /** Columns that need generating, the most urgent last. */
  private queue: ReplicaColumn[] = []
  private readonly generating = new Set<ReplicaColumn>()
  /** Oldest first. */
  private readonly pinned = new Map<number, ColumnPosition>()

  constructor(private readonly options: StreamerOptions) {}

  get isComplete() {
    return this.queue.length === 0 && this.generating.size === 0
  }

  follow(view: View) {
    if (this.isOutdated(this.view, view) || this.isOutdated(this.view?.second, view.second))
      this.plan((this.view = view))
  }

  pin(columns: readonly ColumnPosition[]) {
    for (const column of columns.slice(0, this.options.maxPinned)) {
      this.pinned.delete(columnKey(column.cx, column.cz))
      this.pinned.set(columnKey(column.cx, column.cz), column)
    }
    for (const key of this.pinned.keys()) {
      if (this.pinned.size <= this.options.maxPinned) break
      this.pinned.delete(key)
    }
    if (this.view && columns.some((column) => this.awaitsPinned(column))) this.plan(this.view)
  }

  awaitsPinned(column: ColumnPosition) {
    return this.pinned.has(columnKey(column.cx, column.cz)) && !this.options.replica.isLoaded(column)
  }

  /** Hands out work. Call it when the simulation has answered subscriptions. */
  pump() {
    for (let i = this.queue.length - 1; i >= 0 && this.generating.size < this.options.source().capacity; i--)
      if (this.queue[i].changed) this.generate(this.queue.splice(i, 1)[0]).catch(this.options.onError)
  }

  /** Call it when the simulation has answered a subscription. */
  review({ cx, cz }: ColumnPosition) {
    if (this.options.replica.columns.get(columnKey(cx, cz))?.needsRedrawing) this.plan(this.view!)
  }

  /** Takes every column from the sink at once, and gives it those in view again. */
  redraw() {
    for (const column of this.options.replica.columns.values()) column.needsRedrawing = column.isDrawn
    if (this.view) this.plan(this.view)
  }

  /** Lets everything go, unknown to the simulation. The next `follow` starts afresh. */
  clear() {
    const { replica, subscriptions, sink } = this.options
    subscriptions.close()
    for (const column of replica.columns.values()) if (column.isDrawn) sink!.removeColumn(column)
    replica.clear()
    this.pinned.clear()
    this.queue = []
    this.view = null
  }

  /** Follows the same columns on a new connection. */
  renew(view: View) {
    this.options.subscriptions.renew(this.byUrgency(this.options.replica.columns.values(), view))
  }

  private isOutdated(last?: View | null, view?: View) {
    if (!last || !view || last.radius !== view.radius) return Boolean(last ?? view)
    const { eye, direction } = view
    const hasMoved = Math.hypot(eye.x - last.eye.x, eye.z - last.eye.z) >= REPLAN_AFTER_BLOCKS
    const turn = direction.x * last.direction.x + direction.y * last.direction.y + direction.z * last.direction.z
    return hasMoved || (!this.isComplete && turn <= REPLAN_AFTER_TURN)
  }

  /** The most urgent first. */
  private byUrgency(columns: Iterable<ReplicaColumn>, view: View) {
    const urgency = (column: ColumnPosition) => (this.awaitsPinned(column) ? -1 : urgencyOf(column, view))
    return [...columns].sort((a, b) => urgency(a) - urgency(b))
  }

  private wantsBlocks(column: ColumnPosition, view: View, slack = 0) {
    const isNear = ({ eye }: View) => distanceToColumn(eye, column) <= NEAR + slack
    return viewsIn(view).some(isNear) || this.pinned.has(columnKey(column.cx, column.cz))
  }

  /** A column in view is meshed against its eight neighbours, so the renderer needs one ring more than it shows. */
  private wantsDrawn(column: ColumnPosition, view: View, slack = 0) {
    const isSeen = ({ eye, radius }: View) => distanceToColumn(eye, column, SECTION_SIZE) <= radius + slack
    return Boolean(this.options.sink) && viewsIn(view).some(isSeen)
  }

  private plan(view: View) {
    const { replica, subscriptions, sink } = this.options
    const dropped: ReplicaColumn[] = []
    for (const [key, column] of replica.columns) {
      const keepsBlocks = this.wantsBlocks(column, view, SLACK)
      const staysDrawn = this.wantsDrawn(column, view, SLACK)
      if (!keepsBlocks) column.generated = null
      if (column.isDrawn && (!staysDrawn || column.needsRedrawing)) {
        column.isDrawn = column.needsRedrawing = false
        sink!.removeColumn(column)
      }
      if (keepsBlocks || staysDrawn) continue
      replica.columns.delete(key)
      dropped.push(column)
    }

    const added: ReplicaColumn[] = []
    const queue = new Set<ReplicaColumn>()
    const around = ({ eye, radius }: View) => columnsAround(eye, sink ? Math.max(NEAR, radius + SECTION_SIZE) : NEAR)
    for (const position of [...viewsIn(view).flatMap(around), ...this.pinned.values()]) {
      const needsBlocks = this.wantsBlocks(position, view)
      const needsDrawing = this.wantsDrawn(position, view)
      if (!needsBlocks && !needsDrawing) continue
      const key = columnKey(position.cx, position.cz)
      let column = replica.columns.get(key)
      if (!column) {
        replica.columns.set(key, (column = { ...position, changed: null, generated: null, isDrawn: false }))
        added.push(column)
      }
      const isMissing = (needsBlocks && !column.generated) || (needsDrawing && !column.isDrawn)
      if (isMissing && !this.generating.has(column)) queue.add(column)
    }

    this.queue = this.byUrgency(queue, view).reverse()
    subscriptions.drop(dropped)
    subscriptions.add(this.byUrgency(added, view))
    this.pump()
  }

  private async generate(column: ReplicaColumn) {
    const { replica, source, sink, onProgress } = this.options
    const { cx, cz } = column
    this.generating.add(column)
    const { sections, tints } = await source().generate({ cx, cz })
    this.generating.delete(column)

    if (replica.columns.get(columnKey(cx, cz)) === column) {
      const isDrawnNow = !column.isDrawn && this.wantsDrawn(column, this.view!, SLACK)
      if (this.wantsBlocks(column, this.view!, SLACK))
        // The sink takes the arrays that it is given.
        column.generated ??= sections.map((data) => (isDrawnNow ? new Section(data).clone() : new Section(data)))
      if (isDrawnNow) {
        column.isDrawn = true
        const current = sections.map((data, sy) => column.changed![sy]?.clone() ?? data)
        sink!.addColumn({ cx, cz }, current, tints)
        replica.showLamps(column)
        replica.showPredictions()
      }
    }
    this.pump()
    onProgress()
  }
}
