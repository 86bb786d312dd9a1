import { World as Ecs, type Query } from 'miniplex'
import type { Box } from '../../world/blocks/definition'
import { columnKey, sectionOf, type ColumnPosition, type Vec3 } from '../../world/coords'
import { boxAt } from '../../world/physics/body'
import { overlaps } from '../../world/physics/collision'
import type { Look } from '../../world/player/Player'
import type { ColumnKeeper } from '../Columns'
import type { World } from '../World'
import {
  CLAIMED,
  type Components,
  type DataOf,
  type Entity,
  type EntityAccess,
  type EntityCore,
  type EntityType,
} from './Entity'
import { EntityGrid } from './EntityGrid'
import { buildOf, canMove, createResident, type Beginning, type Home, type Resident } from './Resident'
import { checkComponents, checkVectors, decodeEntities, encodeEntity } from './savedEntities'

const reachesInto = ({ position, build }: Resident, box: Box) => overlaps(box, boxAt(position, build))

/** Every entity in the open columns of a world, players aside. Each belongs to one column, and is saved with it. */
export class Entities implements EntityAccess, ColumnKeeper {
  readonly name = 'entities'
  readonly homes = new Map<number, Home>()
  /** Where those that were taken in this tick have gone, by id. */
  readonly taken = new Map<number, Vec3>()
  /** Those that have appeared, moved, changed or gone since clients last heard of a tick. */
  readonly stirred = new Set<Resident>()
  readonly types = new Map<string, EntityType>()
  private readonly ecs = new Ecs<Resident>()
  /** Apart, so that a cloud of arrows does not search through itself for something to hit. */
  private readonly grids = { targets: new EntityGrid<Resident>(), others: new EntityGrid<Resident>() }
  private readonly byId = new Map<number, Resident>()
  private readonly queries = new Map<Components, Query<Resident>>()
  /** No body reaches further from its position than this. */
  private readonly reach: number

  constructor(
    private readonly world: World,
    types: ReadonlyMap<string, EntityType>,
    private readonly newId: () => number,
  ) {
    for (const [name, type] of types)
      this.types.set(
        name,
        world.content.vehicles.has(name) ? { ...type, components: { ...type.components, ...CLAIMED } } : type,
      )
    this.reach = Math.max(0, ...[...types.values()].map(({ build }) => Math.max(build.width / 2, build.height)))
    world.columns.keepers.push(this)
  }

  spawn<C extends Components>(type: EntityType<C>, position: Vec3, data: DataOf<C>, velocity = { x: 0, y: 0, z: 0 }) {
    const registered = this.types.get(type.name)
    if (!registered) throw new Error(`The entity type "${type.name}" is not registered.`)
    checkVectors(position, velocity)
    checkComponents(registered, Object.keys(registered.components), data)
    if (!this.isLoadedAt(position)) throw new Error(`A ${type.name} needs loaded terrain.`)
    const resident = this.add(registered, data, {
      position: { ...position },
      velocity: { ...velocity },
      age: 0,
      yaw: 0,
      pitch: 0,
    })
    this.world.markUnsaved(resident.home)
    this.checkActivity(resident.home)
    return resident as EntityCore as Entity<C>
  }

  isLoadedAt(position: Vec3, margin = 0) {
    return this.world.columns.isLoadedAround(position, margin)
  }

  remove(entity: EntityCore, towards?: Vec3) {
    const resident = entity as Resident
    if (!this.ecs.has(resident)) return
    if (towards) this.taken.set(resident.id, towards)
    this.world.markUnsaved(resident.home)
    this.drop(resident)
  }

  update(entity: EntityCore, changes: object, { canWait = false } = {}) {
    const resident = entity as Resident
    if (!this.ecs.has(resident)) return
    checkComponents(resident.type, Object.keys(changes), changes)
    this.ecs.update(resident, { ...changes, revision: resident.revision + 1 })
    resident.build = buildOf(resident.type, resident)
    this.stirred.add(resident)
    this.world.markUnsaved(resident.home, canWait)
  }

  push(entity: EntityCore, { x, y, z }: Vec3) {
    const resident = entity as Resident
    if (!this.ecs.has(resident)) return
    checkVectors({ x, y, z })
    resident.velocity.x += x
    resident.velocity.y += y
    resident.velocity.z += z
    this.setAwake(resident, true)
    this.world.markUnsaved(resident.home)
  }

  teleport(entity: EntityCore, position: Vec3) {
    const resident = entity as Resident
    if (!this.ecs.has(resident)) return
    this.put(resident, position)
    resident.onGround = false
    resident.vehicle = undefined
    this.setAwake(resident, true)
    this.update(resident, {})
  }

  adopt(entity: EntityCore, from: EntityAccess, position: Vec3) {
    if (from === this) return this.teleport(entity, position)
    if (from.get(entity.id) !== entity) return
    checkVectors(position)
    const { type, yaw, pitch, age, unclaimed } = entity as Resident
    if (!this.isLoadedAt(position)) throw new Error(`A ${type.name} needs loaded terrain.`)
    from.remove(entity)
    const body = { position: { ...position }, velocity: { x: 0, y: 0, z: 0 }, yaw, pitch, age, unclaimed }
    const { home } = this.add(this.types.get(type.name)!, encodeEntity(entity).data, body)
    this.world.markUnsaved(home)
    this.checkActivity(home)
  }

  /** Moves one that is carried or driven. */
  put(entity: EntityCore, position: Vec3, velocity = { x: 0, y: 0, z: 0 }) {
    checkVectors(position, velocity)
    Object.assign(entity.position, position)
    Object.assign(entity.velocity, velocity)
    this.refile(entity as Resident)
  }

  turn(entity: EntityCore, { yaw, pitch }: Look) {
    const resident = entity as Resident
    if ((resident.yaw === yaw && resident.pitch === pitch) || resident.isDriven || !this.ecs.has(resident)) return
    checkVectors({ x: yaw, y: pitch, z: 0 })
    resident.yaw = yaw
    resident.pitch = pitch
    this.stirred.add(resident)
  }

  wake(entity: EntityCore) {
    if (this.byId.has(entity.id)) this.setAwake(entity as Resident, true)
  }

  get(id: number) {
    return this.byId.get(id)
  }

  all() {
    return [...this.ecs.entities]
  }

  within<C extends Components>(box: Box, components: C) {
    const names = Object.keys(components) as (keyof Resident)[]
    const near = this.grids.others.candidates(box, this.reach, this.grids.targets.candidates(box, this.reach))
    const isWanted = (resident: Resident) => names.every((name) => resident[name] !== undefined)
    return near.filter((resident) => isWanted(resident) && reachesInto(resident, box)) as EntityCore[] as Entity<C>[]
  }

  targetsWithin(box: Box): EntityCore[] {
    const near = this.grids.targets.candidates(box, this.reach)
    return near.length > 0 ? near.filter((resident) => reachesInto(resident, box)) : near
  }

  count(components: Components) {
    return this.query(components).size
  }

  ticking<C extends Components>(components: C) {
    return this.query(components).entities as EntityCore[] as Entity<C>[]
  }

  /** The ticking entities that have these components, kept up to date. */
  query(components: Components) {
    let query = this.queries.get(components)
    if (!query) {
      query = this.ecs.with('active', ...(Object.keys(components) as (keyof Resident)[])) as Query<Resident>
      this.queries.set(components, query)
    }
    return query
  }

  setAwake(resident: Resident, isAwake: boolean) {
    const awake = (isAwake && canMove(resident.type)) || undefined
    if (resident.awake === awake) return
    this.ecs.update(resident, { awake })
    this.stirred.add(resident)
  }

  /** Call it after a move. Both columns of a crossing go into the same save, so that it holds the entity once. */
  refile(resident: Resident) {
    this.gridOf(resident).file(resident)
    this.stirred.add(resident)
    const { position, type, home: before } = resident
    // What moves by its own will never stops for long, and where it has got to matters little.
    // A vehicle must be saved with its riders, though.
    const canWait = type.step !== undefined && !resident.riders && !resident.vehicle
    const isCrossing = sectionOf(position.x) !== before.cx || sectionOf(position.z) !== before.cz
    this.world.markUnsaved(before, canWait, isCrossing)
    if (!isCrossing) return
    const home = this.homeAt(position)
    resident.home.residents.delete(resident)
    home.residents.add(resident)
    this.checkActivity(home)
    this.ecs.update(resident, { home, active: home.isActive || undefined })
    this.world.markUnsaved(home, canWait, true)
  }

  /** A column's entities tick while it and its neighbours are loaded. */
  checkActivity(home: Home) {
    const isActive = this.world.columns.isSurrounded(home)
    if (home.isActive === isActive) return
    home.isActive = isActive
    for (const resident of home.residents) this.ecs.update(resident, { active: isActive || undefined })
  }

  restore(column: ColumnPosition, saved: unknown) {
    const { known, strangers } = decodeEntities(saved, column, this.types, this.world.content)
    this.homeOf(column).strangers = strangers
    for (const { type, data, ...rest } of known) this.add(type, data, rest)
  }

  collect({ cx, cz }: ColumnPosition) {
    const home = this.homes.get(columnKey(cx, cz))
    const lasting = [...(home?.residents ?? [])].filter(({ type }) => !type.isTransient)
    if (!home || lasting.length + home.strangers.length === 0) return undefined
    return [...lasting.map((resident) => encodeEntity(resident, resident.unclaimed)), ...home.strangers]
  }

  forget({ cx, cz }: ColumnPosition) {
    this.homes.get(columnKey(cx, cz))?.residents.forEach((resident) => this.drop(resident))
    this.homes.delete(columnKey(cx, cz))
  }

  private add(type: EntityType, data: object, state: Beginning) {
    const home = this.homeAt(state.position)
    const resident = this.ecs.add(createResident(this.newId(), type, home, state, data))
    this.byId.set(resident.id, resident)
    home.residents.add(resident)
    this.gridOf(resident).file(resident)
    this.stirred.add(resident)
    return resident
  }

  private drop(resident: Resident) {
    resident.home.residents.delete(resident)
    this.byId.delete(resident.id)
    this.gridOf(resident).remove(resident)
    this.stirred.add(resident)
    this.ecs.remove(resident)
  }

  private gridOf({ type }: Resident) {
    return type.isTarget ? this.grids.targets : this.grids.others
  }

  private homeAt({ x, z }: Vec3) {
    return this.homeOf({ cx: sectionOf(x), cz: sectionOf(z) })
  }

  private homeOf({ cx, cz }: ColumnPosition) {
    let home = this.homes.get(columnKey(cx, cz))
    if (!home)
      this.homes.set(columnKey(cx, cz), (home = { cx, cz, residents: new Set(), strangers: [], isActive: false }))
    return home
  }
}
