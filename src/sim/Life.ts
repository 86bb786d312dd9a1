import type { Bulletin } from '../protocol/bulletins'
import type { Level } from '../storage/records'
import { AIR } from '../world/blocks/BlockRegistry'
import { hasTag } from '../world/blocks/definition'
import { blockAt, setStateAt, stateAt } from '../world/BlockView'
import type { Content } from '../world/content'
import { columnsAround, isInWorld, middleOf, withNeighbours, type ColumnPosition, type Vec3 } from '../world/coords'
import type { Cue } from '../world/cues'
import { HOME, type Dimension } from '../world/dimensions'
import { hashText, Random } from '../world/generation/random'
import type { Terrain } from '../world/generation/terrain'
import { PLAYER_RANGE } from '../world/player/Player'
import { TICKS_PER_SECOND } from '../world/time'
import { precipitationAt } from '../world/weather'
import type { LivingWorld } from './behaviour'
import { BlockEntities } from './BlockEntities'
import { BlockHooks } from './BlockHooks'
import type { NamedPlayer } from './commands/Command'
import { Containers } from './containers/Containers'
import type { EntityAccess } from './entities/Entity'
import type { WorldEvents } from './events'
import type { LightKind } from './isLit'
import { LightOnDemand } from './LightOnDemand'
import type { Realm } from './Realm'
import { ScheduledTicks } from './ScheduledTicks'
import { blocksNear } from './sectionsNear'
import { Signals } from './signals/Signals'
import type { World } from './World'

/** One dimension as features see it. */
export class Life implements LivingWorld {
  readonly content: Content
  readonly random: Random
  readonly level: Level
  readonly dimension: Dimension
  readonly blockEntities: BlockEntities
  readonly containers: Containers
  readonly signals: Signals
  private readonly world: World
  readonly terrain: Terrain
  private readonly scheduled: ScheduledTicks
  private readonly light: LightOnDemand
  private readonly hooks: BlockHooks

  constructor(
    private readonly realm: Realm,
    readonly entities: EntityAccess,
  ) {
    const { world, terrain, dimension } = realm.land
    const { level, behaviour } = realm.commons
    this.dimension = dimension
    this.level = level
    this.blockEntities = new BlockEntities(world, behaviour.blockEntityTypes)
    this.world = world
    this.terrain = terrain
    this.content = world.content
    this.containers = new Containers(this, behaviour.blockEntityTypes.values())
    this.random = new Random(hashText(`${level.seed} ${level.time}${dimension === HOME ? '' : dimension.name}`))
    this.scheduled = new ScheduledTicks(world)
    this.light = new LightOnDemand(world)
    world.columns.keepers.push(this.scheduled)
    this.hooks = new BlockHooks(world, this, this.scheduled, behaviour)
    this.signals = new Signals(world, this, this.hooks.behaviours, (position) =>
      this.scheduled.add(position, 'neighbourChanged', 1),
    )
  }

  getState(x: number, y: number, z: number) {
    return this.world.getState(x, y, z)
  }

  setState(x: number, y: number, z: number, state: number) {
    if (!this.hooks.behaviours[state]) throw new Error(`Expected the number of a block state, not ${state}.`)
    this.world.setState(x, y, z, state)
  }

  schedule(position: Vec3, delay: number) {
    if (!(delay < 2 ** 48)) throw new Error(`Expected a delay in ticks, not ${delay}.`)
    if (isInWorld(position.x, position.y, position.z))
      this.scheduled.add(position, 'tick', delay, blockAt(this.world, position).block)
  }

  lightAt(position: Vec3) {
    const light = this.light.at(position)
    return this.dimension.hasSky ? light : { ...light, sky: 0 }
  }

  isBright(position: Vec3, level: number, kind?: LightKind) {
    if (this.dimension.hasSky) return this.light.isBright(position, level, kind)
    return kind !== 'sky' && this.light.isBright(position, level, 'block')
  }

  blocksNear(position: Vec3, range: number, tag: string) {
    return blocksNear(this.world, position, range, (state) => hasTag(this.content.blocks.states[state], tag))
  }

  biomeAt(x: number, z: number) {
    return this.terrain.biomeAt(x, z)
  }

  precipitationAt(position: Vec3) {
    return this.dimension.hasSky ? precipitationAt(this.world, this.terrain, this.level.weather, position) : null
  }

  columnAt(x: number, z: number) {
    return this.world.columns.get(x >> 5, z >> 5)
  }

  get savedMaps() {
    return this.realm.commons.saver
  }

  isChangedAt({ x, y, z }: Vec3) {
    return Boolean(this.world.columns.get(x >> 5, z >> 5)?.changed[y >> 5])
  }

  destroy(position: Vec3) {
    const state = stateAt(this, position)
    setStateAt(this, position, AIR)
    if (state === AIR) return
    this.cue({ name: 'broke', position: middleOf(position), state })
    this.emit('destroyed', { position, state })
  }

  get ticks() {
    return this.realm.commons.ticks
  }

  get players() {
    return this.realm.players
  }

  get riding() {
    return this.realm.riding
  }

  get everyone() {
    return this.realm.commons.everyone
  }

  in(dimension: string): LivingWorld {
    return this.realm.commons.realm(dimension).life
  }

  travel(player: NamedPlayer, dimension: string, position: Vec3) {
    this.realm.commons.travel(player, dimension, position)
  }

  get screens() {
    return this.realm.screens
  }

  cue(cue: Cue) {
    this.realm.cue(cue)
  }

  tell(player: NamedPlayer, text: string) {
    this.realm.commons.tell(player, text)
  }

  notify(player: NamedPlayer, bulletin: Bulletin) {
    this.realm.commons.notify(player, bulletin)
  }

  isOperator(player: NamedPlayer) {
    return this.realm.commons.isOperator(player)
  }

  get blame() {
    return this.world.blame
  }

  keepWaiting(player: NamedPlayer, work: Promise<unknown>) {
    this.realm.commons.keepWaiting(player, work)
  }

  load(position: Vec3) {
    return this.world.columns.load(columnsAround(position, PLAYER_RANGE))
  }

  emit<Name extends keyof WorldEvents>(name: Name, event: WorldEvents[Name]) {
    if (this.world.recording?.isBulk && (name === 'spill' || name === 'experience')) return event
    const { dimension } = (event as { player?: NamedPlayer }).player ?? {}
    const world = dimension && dimension !== this.dimension.name ? this.in(dimension) : this
    for (const listener of this.realm.commons.behaviour.listenersOf(name)) listener(world, event)
    return event
  }

  /** The columns that must be loaded for the scheduled ticks that someone could see. */
  wantedColumns() {
    return [...this.scheduled.busyColumns, ...this.blockEntities.busyColumns]
      .filter((column) => this.world.columns.isHeld(column))
      .flatMap(withNeighbours)
      .concat(this.signals.beats.wantedColumns(this.players))
  }

  tick(nearPlayers: Iterable<ColumnPosition>) {
    if (this.ticks % TICKS_PER_SECOND === 1) this.light.refresh()
    this.signals.tick(() => this.hooks.runReactions())
    this.hooks.runScheduled()
    for (const column of nearPlayers) this.hooks.tickRandomly(column)
    this.blockEntities.tick(this)
    this.react()
  }

  /** Lets blocks react to what has changed. Call it after each change from outside. */
  react() {
    this.hooks.runReactions()
    this.light.noteChanges(this.world.news.values())
  }
}
