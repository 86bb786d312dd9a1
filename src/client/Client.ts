import type { Bulletin, Bulletins } from '../protocol/bulletins'
import type { Request, SaveStatus, Welcome } from '../protocol/messages'
import type { TerrainChange, View } from '../protocol/terrainMessages'
import type { ClientTransport, Link } from '../protocol/Transport'
import { parseClientMessage } from '../protocol/validation'
import type { Content } from '../world/content'
import type { ColumnPosition, Vec3 } from '../world/coords'
import { OVERWORLD, type Dimension } from '../world/dimensions'
import { messageOf } from '../world/errors'
import type { TerrainRecipe } from '../world/generation/terrain'
import type { Action } from '../world/player/actions'
import { handsOf, swingsAfter, type Bearing } from '../world/player/bearing'
import { ABILITIES } from '../world/player/modes'
import type { PlayerWorld } from '../world/player/placing'
import { directionOf, eyeHeight, eyeOf } from '../world/player/Player'
import { PlayerCues } from '../world/player/PlayerCues'
import type { Report } from '../world/player/reports'
import type { WorldSettings } from '../world/settings'
import { aimOf, bodiesAround, NO_AIM } from './aim'
import { Controls, type Controlled } from './Controls'
import { Emitter } from './Emitter'
import { EntityReplica } from './EntityReplica'
import type { GameEvents } from './GameHandle'
import { Lands } from './Lands'
import { LocalWeather } from './LocalWeather'
import { MapReplica } from './MapReplica'
import { announceReport } from './playerEvents'
import { Prediction } from './Prediction'
import { obstacleIn, Receiver } from './Receiver'
import { Replica } from './Replica'
import { Requests } from './Requests'
import { Rides } from './Rides'
import { RosterReplica } from './RosterReplica'
import type { SectionCache } from './SectionCache'
import { Streamer, type ColumnSink, type ColumnSource } from './Streamer'
import { Subscriptions } from './Subscriptions'
import { Watch } from './Watch'

/** With this many actions unanswered the simulation has stalled, and the player waits for it. */
const MAX_BACKLOG = 60

export interface ClientOptions {
  content: Content
  transport: ClientTransport
  createSource(recipe: TerrainRecipe): ColumnSource
  /** Left out when nothing is drawn. */
  sink?: ColumnSink & { apply(change: TerrainChange): void }
  maxPinnedColumns: number
  /** Left out for a world on this device, where sections cost nothing to fetch. */
  cache?: SectionCache
}

interface ClientEvents extends GameEvents {
  /** Something about the player, the terrain or the save may have changed. */
  update: void
  /** One is about to be drawn. */
  frame: void
  action: Action
  bulletin: Bulletin
  /** Blocks in view have changed, whether predicted or confirmed. */
  shown: TerrainChange
}

/** One player's side of the protocol: a replica of the world, and the player predicted on top of it. */
export class Client implements Controlled {
  readonly events = new Emitter<ClientEvents>()
  entityId: number
  readonly name: string
  readonly recipe: TerrainRecipe
  readonly replica: Replica
  readonly streamer: Streamer
  readonly prediction: Prediction
  readonly controls: Controls
  readonly rides: Rides
  readonly roster: RosterReplica
  readonly entities = new EntityReplica()
  readonly maps = new MapReplica()
  readonly watch = new Watch(this.entities.clock)
  readonly weather: LocalWeather
  dimension: Dimension
  time: number
  settings: WorldSettings
  saveStatus: SaveStatus = { hasUnsavedChanges: false, error: null }
  /** A new object after each change, which `update` announces. */
  link: Link = { status: 'connected', ping: 0 }
  /** The last on each topic. */
  readonly bulletins: Partial<Bulletins> = {}
  swings: Bearing['swings'] = [0, 0]
  /** Its own, which go on while the time of day stands still. */
  ticks = 0
  /** How much of the time to the next tick has passed, from 0 to 1. */
  tickShare = 1
  /** Why the client has stopped, once it has. */
  closeReason: string | null = null
  private readonly transport: ClientTransport
  private readonly subscriptions: Subscriptions
  private readonly requests: Requests
  private readonly receiver: Receiver
  private readonly lands: Lands
  private readonly isDrawn: boolean
  private wantedRadius = 0
  private readonly cues: PlayerCues
  /** They wait until their action is over, since a listener may act in turn. */
  private readonly reports: Report[] = []

  /** Resolves once the simulation has let the player in. */
  static connect(options: ClientOptions) {
    return new Promise<Client>((resolve, reject) => {
      let client: Client | undefined
      options.transport.listen((batch) => {
        if (client) return client.receiver.receive(batch)
        const [first] = batch
        const problem = obstacleIn(first, options.content)
        if (problem === null) return resolve((client = new Client(first as Welcome, options)))
        options.transport.close()
        reject(new Error(problem))
      })
    })
  }

  private constructor(welcome: Welcome, options: ClientOptions) {
    const { content, transport, createSource, sink, maxPinnedColumns, cache } = options
    this.entityId = welcome.entityId
    this.name = welcome.player.name
    this.roster = new RosterReplica(welcome)
    this.recipe = welcome.recipe
    this.dimension = content.dimensions.get(welcome.player.dimension)!
    this.time = welcome.time
    this.settings = welcome.settings
    this.transport = transport
    this.isDrawn = sink !== undefined
    this.requests = new Requests(transport)
    this.lands = new Lands(content, welcome.recipe, createSource)
    // The generators get ready while the first subscriptions are under way.
    this.lands.of(this.dimension.name)

    const announce = (position: Vec3, state: number, previous: number) =>
      this.events.emit('blockChanged', {
        ...position,
        block: content.blocks.format(state),
        previous: content.blocks.format(previous),
      })
    const replica = (this.replica = new Replica(content, {
      onVisibleChange: (change) => {
        this.events.emit('shown', change)
        sink?.apply(change)
      },
      confirmedListener: () => (this.events.isHeard('blockChanged') ? announce : undefined),
    }))
    this.weather = Object.assign(new LocalWeather(replica, () => this.terrain), welcome.weather)
    this.subscriptions = new Subscriptions(replica, transport, () =>
      this.dimension.name === OVERWORLD ? cache : undefined,
    )
    this.streamer = new Streamer({
      replica,
      subscriptions: this.subscriptions,
      sink,
      source: () => this.lands.of(this.dimension.name).source,
      maxPinned: maxPinnedColumns,
      onProgress: () => this.events.emit('update', undefined),
      onError: (error) => this.close(messageOf(error)),
    })
    const settingsNow = () => this.settings
    const dimensionNow = () => this.dimension
    const world: PlayerWorld = {
      content,
      get settings() {
        return settingsNow()
      },
      get dimension() {
        return dimensionNow()
      },
      report: (type, _, details) => void this.reports.push({ type, ...details } as Report),
      getState: (x, y, z) => replica.getState(x, y, z),
      setState: (x, y, z, state) => replica.setState(x, y, z, state),
      otherBodies: () => bodiesAround(this.entities),
      useEntity: () => false,
    }
    this.prediction = new Prediction(welcome.player, world, replica, transport)
    this.rides = new Rides(this, this.entities, content.vehicles)
    this.cues = new PlayerCues(replica)
    this.controls = new Controls(this)
    this.receiver = new Receiver(this, transport, this.subscriptions, this.requests, this.reports)
  }

  get player() {
    return this.prediction.player
  }

  get terrain() {
    return this.terrainOf(this.dimension.name)
  }

  /** It is less than what was set where the dimension's fog hides the rest. */
  get viewRadius() {
    return Math.min(this.wantedRadius, this.dimension.air?.sight ?? Infinity)
  }

  set viewRadius(radius) {
    this.wantedRadius = radius
  }

  terrainOf(dimension: string) {
    return this.lands.of(dimension).terrain
  }

  get view(): View {
    const direction = directionOf(this.controls.look)
    return this.watch.widen({ eye: eyeOf(this.player), direction, radius: this.viewRadius })
  }

  get isAway() {
    return this.watch.current?.place === 'main'
  }

  get hasFooting() {
    return this.prediction.hasFooting
  }

  /** The eye as it is shown, between two ticks. */
  eye() {
    const seat = this.rides.seatAt(performance.now())
    return seat ? { x: seat.x, y: seat.y + eyeHeight(this.player), z: seat.z } : this.prediction.eyeAt(this.tickShare)
  }

  /** The eye that the main picture is seen with: this player's, or that of whom they watch. */
  mainEye(): Vec3 {
    return this.watch.poseIn('main') ?? this.eye()
  }

  target() {
    return this.aim().hit
  }

  targetEntity() {
    return this.aim().entity
  }

  tick() {
    this.ticks++
    this.prediction.beginTick()
    if (this.link.status === 'connected' && this.hasFooting && this.prediction.backlog < MAX_BACKLOG)
      this.controls.tick()
    this.turnWithVehicle()
    this.subscriptions.tick()
    this.update()
    this.events.emit('tick', { time: this.time })
  }

  /** Call it whenever the moment that is shown has moved on. */
  turnWithVehicle() {
    const turn = this.rides.turnAt(performance.now())
    const { yaw, pitch } = this.controls.look
    if (turn !== 0) this.controls.setLook({ yaw: yaw + turn, pitch })
  }

  act(action: Action) {
    if (this.closeReason !== null || this.link.status !== 'connected') return
    // A caller's mistake is thrown here, since the simulation would disconnect over it.
    parseClientMessage({ type: 'action', sequence: 0, action })
    const held = handsOf(this.player)
    this.prediction.act(action)
    this.swings = swingsAfter(this.swings, action, this.player, held, this.replica.content)
    const reports = this.reports.splice(0)
    this.events.emit('action', action)
    for (const report of reports) {
      for (const cue of this.cues.of(this.player, report)) this.events.emit('cue', cue)
      announceReport(this.events, this.replica, report)
    }
    this.events.emit('update', undefined)
  }

  /** Resolves with the simulation's answer, and rejects with its refusal. */
  async request(request: Request) {
    if (this.closeReason !== null) throw new Error(this.closeReason)
    if (this.link.status !== 'connected') throw new Error('The game is reconnecting to the server.')
    return this.requests.send(request)
  }

  /** Resolves when these columns, and those within the player's reach, are loaded. */
  reveal(columns: readonly ColumnPosition[]) {
    this.streamer.pin(columns)
    return this.until(() => this.hasFooting && !columns.some((column) => this.streamer.awaitsPinned(column)))
  }

  /** Resolves as soon as `holds` does. Rejects if the client closes first. */
  until(holds: () => boolean) {
    return new Promise<void>((resolve, reject) => {
      const check = () => {
        if (this.closeReason === null && !holds()) return
        stop()
        if (this.closeReason === null) resolve()
        else reject(new Error(this.closeReason))
      }
      const stop = this.events.on('update', check)
      check()
    })
  }

  /** Brings the terrain in line with where the player is, and tells whoever waits for a change. */
  update() {
    if (this.closeReason === null) this.streamer.follow(this.view)
    this.events.emit('update', undefined)
  }

  close(reason = 'The world is closed.') {
    if (this.closeReason !== null) return
    this.closeReason = reason
    this.transport.close()
    this.subscriptions.close()
    this.requests.rejectAll(reason)
    this.update()
    this.events.emit('close', { reason })
  }

  private aim() {
    const isBlind = ABILITIES[this.player.mode].isGhost || this.player.sleep || this.isAway
    const drawnAt = this.isDrawn ? performance.now() : undefined
    return isBlind ? NO_AIM : aimOf(this, this.eye(), directionOf(this.controls.look), drawnAt)
  }
}
