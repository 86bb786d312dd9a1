import type { Level } from '../storage/records'
import type { Cue } from '../world/cues'
import { HOME } from '../world/dimensions'
import { applyAction, type Action } from '../world/player/actions'
import type { PlayerWorld } from '../world/player/placing'
import type { Report, Reports } from '../world/player/reports'
import { ActiveColumns } from './ActiveColumns'
import type { Behaviour, LivingWorld } from './behaviour'
import type { NamedPlayer } from './commands/Command'
import type { Connection } from './Connection'
import { Connections } from './Connections'
import type { Editor } from './editing/Editor'
import { Entities } from './entities/Entities'
import { Riding } from './entities/Riding'
import { Systems } from './entities/Systems'
import { bodiesNear, canTouch } from './entities/targets'
import type { WorldEvents } from './events'
import { Life } from './Life'
import type { Land } from './openLevel'
import { Publisher } from './Publisher'
import { Screens } from './Screens'
import type { World } from './World'

/** What all dimensions of a world share. */
export interface Commons extends Pick<
  LivingWorld,
  'ticks' | 'everyone' | 'tell' | 'notify' | 'keepWaiting' | 'isOperator' | 'travel'
> {
  readonly level: Level
  readonly behaviour: Behaviour
  readonly saver: LivingWorld['savedMaps']
  realm(dimension: string): Realm
  editorOf(player: NamedPlayer): Editor
  /** Players and entities take their ids from here. */
  newId(): number
}

/** One dimension at work: its blocks, its entities, and the players who are in it. */
export class Realm {
  readonly world: World
  readonly life: Life
  readonly screens: Screens
  readonly riding: Riding
  readonly active: ActiveColumns
  readonly publisher: Publisher
  private readonly connections = new Connections()
  private readonly entities: Entities
  private readonly systems: Systems
  private readonly playerWorld: PlayerWorld

  constructor(
    readonly land: Land,
    readonly commons: Commons,
  ) {
    const { behaviour, level } = commons
    const world = (this.world = land.world)
    const entities = (this.entities = new Entities(world, behaviour.entityTypes, () => commons.newId()))
    const systems = (this.systems = new Systems(world, entities, behaviour.systems))
    const life = (this.life = new Life(this, entities))
    this.playerWorld = {
      content: world.content,
      dimension: life.dimension,
      getState: (x, y, z) => world.getState(x, y, z),
      setState: (x, y, z, state) => world.setState(x, y, z, state),
      otherBodies: (player) => bodiesNear(life, player as NamedPlayer),
      useEntity: (player, id) => this.useEntity(player as NamedPlayer, id),
      get settings() {
        return level.settings
      },
      report: (type, player, details) => this.report(player as NamedPlayer, type, details),
    }
    const { connections } = this
    const screens = (this.screens = new Screens(this.playerWorld, (block) => this.life.containers.nameAt(block)))
    this.riding = new Riding(this.playerWorld, entities, (player) => connections.of(player)?.entityId)
    this.active = new ActiveColumns(world.columns, () => [
      ...life.wantedColumns(),
      ...systems.wantedColumns(this.active.near),
    ])
    this.publisher = new Publisher({
      world,
      connections,
      entities,
      systems,
      blockEntities: life.blockEntities,
      screens,
    })
  }

  get players() {
    return this.connections.players
  }

  admit(connection: Connection) {
    this.connections.add(connection)
    this.publisher.includeEntities()
  }

  dismiss(connection: Connection) {
    this.screens.close(connection.player)
    this.riding.leave(connection.player)
    this.connections.remove(connection)
    this.publisher.includeEntities()
  }

  /** Nobody is in it, and all that it had open has been saved and closed. */
  get isDormant() {
    return this.land.dimension !== HOME && this.players.length === 0 && this.world.columns.isEmpty
  }

  tick() {
    const { life } = this
    if (this.isDormant) return
    if (this.land.furnishing.hasNews) this.furnish()
    life.tick(this.active.near.values())
    this.systems.tick({ world: life, players: this.players })
    for (const run of this.commons.behaviour.tickers) run(life)
    this.settle()
  }

  /** Lets blocks and riders answer what has been done from outside. */
  settle() {
    this.furnish()
    this.life.react()
    this.riding.update()
  }

  act(player: NamedPlayer, action: Action) {
    if (this.land.furnishing.hasNews) this.furnish()
    this.screens.refresh(player)
    this.riding.refresh(player)
    if (action.type === 'dig' || action.type === 'use')
      this.commons.editorOf(player).record(() => this.perform(player, action))
    else this.perform(player, action)
  }

  cue(cue: Cue) {
    this.connections.cue(cue)
  }

  private perform(player: NamedPlayer, action: Action) {
    const { blame } = this.world
    blame.on(player.name, () => applyAction(this.playerWorld, player, action), true)
    this.screens.commit(player)
    this.riding.refresh(player)
    blame.on(player.name, () => this.life.react())
  }

  private furnish() {
    this.land.furnishing.furnish(this.players, (fixture) => this.life.emit('generated', fixture))
  }

  private useEntity(player: NamedPlayer, id: number) {
    const entity = this.entities.get(id)
    if (!entity || !canTouch(this.world, player, entity)) return false
    return this.life.emit('usedEntity', { player, entity, isAnswered: false }).isAnswered
  }

  private report<Name extends keyof Reports>(player: NamedPlayer, type: Name, details: Reports[Name]) {
    const report = { type, ...details } as Report
    if (report.type === 'drove') this.riding.follow(report.ride)
    // Opening a door or a chest is nothing to undo.
    if (type === 'usedBlock') this.world.recording = undefined
    // Their own client has made these cues already.
    const own = this.connections.of(player)
    for (const cue of own?.cues.of(player, report) ?? [])
      this.connections.cue(cue, own, type === 'moved' || type === 'drove')
    this.life.emit(type, { ...details, player } as WorldEvents[Name])
    if (report.type === 'swungAt') this.attack(player, report.id)
  }

  private attack(player: NamedPlayer, id: number) {
    const victim = this.entities.get(id) ?? this.connections.all.find(({ entityId }) => entityId === id)?.player
    if (victim && canTouch(this.world, player, victim)) this.life.emit('attacked', { player, victim })
  }
}
