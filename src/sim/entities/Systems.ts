import { cellOfEdit } from '../../protocol/messages'
import {
  blockOfCell,
  columnKey,
  SECTION_SIZE,
  withNeighbours,
  type ColumnPosition,
  type Vec3,
} from '../../world/coords'
import { TICKS_PER_SECOND } from '../../world/time'
import type { LivingWorld } from '../behaviour'
import type { World } from '../World'
import type { Entities } from './Entities'
import type { Components, Entity, EntityCore } from './Entity'
import { drift } from './motion'
import type { Home, Resident } from './Resident'
import { PHASES, type System, type SystemContext } from './System'

/** What falls this far below the world is gone. */
const VOID = -64
/** Ageing alone changes nothing that matters at once, so it is saved only this often. */
const AGE_SAVED_EVERY = 10 * TICKS_PER_SECOND
/** A body wakes when a block this close to it changes. A fence carries it from more than half a block below. */
const WAKING_DISTANCE = 0.75
const ANY = {}

/** Runs what entities do, phase by phase. */
export class Systems {
  private readonly steps
  private ticks = 0

  constructor(
    private readonly world: World,
    private readonly entities: Entities,
    systems: readonly System[],
  ) {
    const physics: System = {
      phase: 'move',
      with: ANY,
      onlyAwake: true,
      run: (bodies, { world }) => this.move(bodies, world),
    }
    this.steps = PHASES.flatMap((phase) => [physics, ...systems].filter((system) => system.phase === phase)).map(
      (system) => {
        const query = entities.query(system.with)
        return { system, query: system.onlyAwake ? query.with('awake') : query }
      },
    )
  }

  tick(context: SystemContext) {
    const { entities, world } = this
    entities.taken.clear()
    const savesAges = ++this.ticks % AGE_SAVED_EVERY === 0
    for (const home of entities.homes.values()) {
      if (home.residents.size === 0) continue
      entities.checkActivity(home)
      if (savesAges && home.isActive) world.markUnsaved(home, true)
    }
    for (const resident of entities.query(ANY).entities) resident.age++
    for (const { system, query } of this.steps) {
      if (query.size === 0) continue
      const chosen = system.onlyStirred ? [...entities.stirred].filter((one) => query.has(one)) : query.entities.slice()
      system.run(chosen as EntityCore[] as Entity<Components>[], context)
    }
  }

  /** The columns that must be loaded for the entities that should be moving. */
  wantedColumns(near: ReadonlyMap<number, ColumnPosition>) {
    const isBusy = (home: Home) => {
      const isNear = near.has(columnKey(home.cx, home.cz))
      if (!isNear && !this.world.columns.isHeld(home)) return false
      for (const { awake, type } of home.residents) if (awake && (isNear || type.movesFarFromPlayers)) return true
      return false
    }
    return [...this.entities.homes.values()].filter(isBusy).flatMap(withNeighbours)
  }

  /** Wakes the bodies beside the blocks that have changed. Call it before the news is cleared. */
  noteChanges() {
    const { homes } = this.entities
    for (const news of this.world.news.values()) {
      if (!withNeighbours(news).some(({ cx, cz }) => homes.get(columnKey(cx, cz))?.residents.size)) continue
      if (!news.edits) this.wakeAround(blockOfCell(news, 0), SECTION_SIZE)
      else for (const edit of news.edits) this.wakeAround(blockOfCell(news, cellOfEdit(edit)), 1)
    }
  }

  private wakeAround({ x, y, z }: Vec3, size: number) {
    const [before, after] = [WAKING_DISTANCE, size + WAKING_DISTANCE]
    for (const entity of this.entities.within(
      [x - before, y - before, z - before, x + after, y + after, z + after],
      ANY,
    ))
      this.entities.setAwake(entity as Resident, true)
  }

  private move(bodies: EntityCore[], living: LivingWorld) {
    const { entities, world } = this
    for (const resident of bodies as Resident[]) {
      const { position, type } = resident
      // One that moved before it may have put an end to it.
      if (!resident.home.residents.has(resident) || resident.vehicle || resident.isDriven) continue
      const { x, y, z } = position
      const isAtRest = type.step
        ? type.step(living, resident as never)
        : drift(world, resident, resident.build, type.motion!)
      if (type.step && !entities.get(resident.id)) continue
      entities.stirred.add(resident)
      if (isAtRest) entities.setAwake(resident, false)
      if (position.y < VOID) entities.remove(resident)
      else if (position.x !== x || position.y !== y || position.z !== z) entities.refile(resident)
    }
  }
}
