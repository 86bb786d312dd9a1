import type { Bulletin } from '../protocol/bulletins'
import type { ChatMessage, Request, Watching } from '../protocol/messages'
import { checkPlayerName } from '../protocol/playerName'
import type { ServerTransport } from '../protocol/Transport'
import { decodePlayer, type Level, type StateNames } from '../storage/records'
import { writeWorldFile } from '../storage/worldFile'
import { columnsAround, type Vec3 } from '../world/coords'
import { OVERWORLD } from '../world/dimensions'
import type { Action } from '../world/player/actions'
import { mayFindOthers } from '../world/player/finding'
import { freePlaceNear } from '../world/player/freePlace'
import { createPlayer, isTangible, PLAYER_RANGE } from '../world/player/Player'
import { teleport } from '../world/player/teleport'
import { TICKS_PER_SECOND } from '../world/time'
import { answerRequest } from './answerRequest'
import type { Behaviour } from './behaviour'
import type { NamedPlayer } from './commands/Command'
import { Connection, type Authority } from './Connection'
import { Connections } from './Connections'
import { Editor } from './editing/Editor'
import type { Land, OpenLevel } from './openLevel'
import { conditionsOf, noticesOf } from './Publisher'
import { Realm, type Commons } from './Realm'
import { knownToClient } from './Replication'
import { Roster } from './Roster'
import { Saver } from './Saver'
import type { SpareTime } from './SpareTime'
import { NO_WARDEN } from './Warden'
import { Watches } from './Watches'

/** The authority. It owns the truth about one world, and knows nothing of timers, threads or screens. */
export class Simulation implements Authority, Commons {
  readonly level: Level
  readonly lands: ReadonlyMap<string, Land>
  readonly saver: Saver
  readonly spareTime: SpareTime
  readonly stateNames: StateNames
  /** While set, the world stands still, but requests are answered. */
  isPaused = false
  warden = NO_WARDEN
  ticks = 0
  /** Those that have been needed so far. */
  private readonly realms = new Map<string, Realm>()
  private readonly roster = new Roster()
  private readonly edition: OpenLevel['edition']
  private readonly connections = new Connections()
  private readonly watches = new Watches(this.connections, (player) =>
    mayFindOthers(player.mode, this.warden.isOperator(player), this.level.settings),
  )
  private readonly editors = new WeakMap<NamedPlayer, Editor>()
  private isPublishing = false
  private lastId = 0
  /** Ticks, with those of pauses. */
  private beats = 0

  constructor(
    opened: OpenLevel,
    readonly behaviour: Behaviour,
  ) {
    this.level = opened.level
    this.lands = opened.lands
    this.spareTime = opened.spareTime
    this.stateNames = opened.stateNames
    this.edition = opened.edition
    this.saver = new Saver({ ...opened, lands: [...opened.lands.values()], players: () => this.players })
    this.realm(OVERWORLD)
  }

  /** In every dimension. */
  get players() {
    return this.connections.players
  }

  get everyone() {
    return this.players
  }

  /** The blocks of the overworld. */
  get world() {
    return this.realm(OVERWORLD).world
  }

  get life() {
    return this.realm(OVERWORLD).life
  }

  realm(dimension: string) {
    let realm = this.realms.get(dimension)
    if (realm) return realm
    const land = this.lands.get(dimension)
    if (!land) throw new Error(`Unknown dimension "${dimension}". Choose from ${[...this.lands.keys()].join(', ')}.`)
    this.realms.set(dimension, (realm = new Realm(land, this)))
    return realm
  }

  editorOf(player: NamedPlayer) {
    if (!this.editors.has(player)) this.editors.set(player, new Editor(this, player))
    return this.editors.get(player)!
  }

  newId() {
    return ++this.lastId
  }

  async join(name: string, transport: ServerTransport) {
    checkPlayerName(name)
    const { seed, terrain, spawn, mode } = this.level
    // Also before reading: if they left meanwhile, an older record would give back what they have put away since.
    this.checkAbsent(name)
    const bytes = await this.saver.readPlayer(name)
    const { wasRiding, ...saved } = { ...(bytes && decodePlayer(bytes)) }
    const player: NamedPlayer = { ...createPlayer(spawn, mode), ...saved, name }
    // A plugin's dimension has gone with the plugin.
    if (!this.lands.has(player.dimension)) Object.assign(player, { dimension: OVERWORLD, homeward: 'return' })
    const { world, screens, life } = this.realm(player.dimension)
    await world.columns.load(columnsAround(player.position, PLAYER_RANGE))
    this.checkAbsent(name)
    if (isTangible(player)) player.position = freePlaceNear(world, player.position)

    // The game may have stopped while they had items on the cursor or in the grid.
    screens.close(player)
    await Promise.all(life.emit('joined', { player, isNew: !bytes, preparations: [] }).preparations)
    this.checkAbsent(name)

    const entityId = this.newId()
    const edition = transport.isRemote ? this.edition() : undefined
    transport.send([
      {
        type: 'welcome',
        entityId,
        recipe: { seed, terrain },
        edition,
        player: knownToClient(player),
        ...conditionsOf(this.level),
      },
    ])
    const realm = this.realm(player.dimension)
    const connection = new Connection(entityId, player, transport, this, realm.world)
    this.connections.add(connection)
    realm.admit(connection)
    if (wasRiding) realm.riding.resume(player)
    realm.life.emit('entered', { player })
    this.updateRoster()
    return connection
  }

  leave(connection: Connection) {
    const { player } = connection
    const realm = this.realm(player.dimension)
    realm.screens.close(player)
    // Before they get off, so that they come back to their seat.
    this.saver.keepPlayer(player)
    realm.dismiss(connection)
    this.connections.remove(connection)
    this.warden.onLeft?.(player)
    this.updateRoster()
  }

  travel(player: NamedPlayer, dimension: string, position: Vec3) {
    const [from, to] = [this.realm(player.dimension), this.realm(dimension)]
    const connection = from !== to && this.connections.of(player)
    if (connection) from.dismiss(connection)
    teleport(player, position)
    player.dimension = dimension
    if (!connection) return
    player.digging = player.using = player.sleep = null
    player.fallDistance = 0
    connection.cross(to.world)
    to.admit(connection)
    this.updateRoster()
    to.life.emit('travelled', { player, from: from.land.dimension.name })
  }

  /** Call it 20 times a second. */
  tick() {
    this.followPlayers()
    for (const connection of this.connections.all) connection.tick()
    if (!this.isPaused) {
      this.ticks++
      if (this.level.settings.rules.doDaylightCycle) this.level.time++
      for (const realm of this.realms.values()) realm.tick()
    }
    if (++this.beats % TICKS_PER_SECOND === 0) {
      for (const { active } of this.realms.values()) active.sweep()
      this.updateRoster()
    }
    this.publish(true)
  }

  /** Resolves when the terrain around players, and wherever things are busy, is loaded. */
  async loadActiveColumns() {
    this.followPlayers()
    for (const { active } of this.realms.values()) await active.load()
  }

  /** Loads a little of that terrain, as time allows. */
  loadAhead() {
    for (const { active } of this.realms.values()) active.loadAhead()
  }

  async exportWorld(name: string) {
    return writeWorldFile({ name, records: await this.saver.snapshot() })
  }

  act(player: NamedPlayer, action: Action) {
    this.realm(player.dimension).act(player, action)
  }

  isOperator(player: NamedPlayer) {
    return this.warden.isOperator(player)
  }

  notify(player: NamedPlayer, bulletin: Bulletin) {
    this.connections.of(player)?.tell({ type: 'bulletin', bulletin })
  }

  tell(player: NamedPlayer, text: string) {
    this.connections.of(player)?.tell({ type: 'chat', from: null, text })
  }

  keepWaiting(player: NamedPlayer, work: Promise<unknown>) {
    this.connections.of(player)?.waitFor(work)
  }

  /** Shows a line of chat to one player, and to its sender, unless that is the console. */
  whisper(from: string, listener: NamedPlayer, text: string, sender: NamedPlayer | null) {
    for (const player of new Set([sender ?? listener, listener]))
      this.connections.of(player)?.tell({ type: 'chat', from, to: listener.name, text })
  }

  /** Shows everyone a line of chat. */
  broadcast(message: ChatMessage) {
    for (const connection of this.connections.all) connection.tell({ type: 'chat', ...message })
    this.publishSoon()
  }

  async answer(player: NamedPlayer, request: Request) {
    return this.carryOut(player, await this.warden.vet(player, request))
  }

  /** Answers a request unchecked. With no sender, it is the console's. */
  carryOut(sender: NamedPlayer | null, request: Request) {
    return answerRequest(this, sender, request)
  }

  watch(player: NamedPlayer, watching: Watching | null) {
    this.watches.change(player, watching)
    this.realm(player.dimension).publisher.includeEntities()
  }

  dress(player: NamedPlayer, skin: string) {
    const wearer = this.connections.of(player)
    if (wearer) this.roster.dress(wearer, skin)
  }

  /** A command may have changed anything, in any dimension. */
  settleCommand() {
    for (const realm of this.realms.values()) {
      realm.settle()
      realm.publisher.includeEntities()
    }
    this.updateRoster()
  }

  /** Between ticks, only those who wait for something hear of it. */
  publishSoon() {
    if (this.isPublishing) return
    this.isPublishing = true
    queueMicrotask(() => {
      this.isPublishing = false
      this.publish(false)
    })
  }

  private publish(isTick: boolean) {
    const notices = noticesOf(this.level, this.saver.status)
    for (const { publisher } of this.realms.values()) publisher.publish(isTick, notices)
  }

  private followPlayers() {
    for (const { active, players } of this.realms.values()) active.follow(players)
  }

  private updateRoster() {
    this.watches.review()
    this.roster.update(this.connections.all, (player) => this.warden.isOperator(player))
    this.publishSoon()
  }

  private checkAbsent(name: string) {
    if (this.players.some((other) => other.name === name)) throw new Error(`${name} is already in this world.`)
  }
}
