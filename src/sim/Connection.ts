import type { Answer, ClientMessage, Reply, Request, ServerMessage } from '../protocol/messages'
import type { ServerTransport } from '../protocol/Transport'
import { parseClientMessage } from '../protocol/validation'
import { columnsAround } from '../world/coords'
import { messageOf } from '../world/errors'
import type { Action } from '../world/player/actions'
import { handsOf } from '../world/player/bearing'
import { PLAYER_RANGE } from '../world/player/Player'
import { PlayerCues } from '../world/player/PlayerCues'
import type { NamedPlayer } from './commands/Command'
import { Presence } from './entities/Presence'
import { Replication, type Outlook } from './Replication'
import { TerrainReplication } from './TerrainReplication'
import { Watcher } from './Watcher'
import type { World } from './World'

/** A client may catch up on this many ticks of movement at once, after a stall. */
const MAX_MOVE_CREDIT = 40
/** A little over one, since no two clocks agree. */
const MOVE_CREDIT_PER_TICK = 1.05
/** Over a network, these wait their turn when the credit is used up. A hand makes one or two in a tick at most. */
const HANDIWORK: Action['type'][] = ['dig', 'use', 'attack']
const MAX_HAND_CREDIT = 200
const HAND_CREDIT_PER_TICK = 4
/** A flood that washes a meadow away needs no more to look and sound like it. */
const MAX_CUES_PER_TICK = 32
const MAX_NOTES_PER_TICK = 128
/** For a client over a network. One on the same device can harm only itself. */
const MAX_WAITING_MESSAGES = 2 ** 14

/** What a connection needs from the simulation. */
export interface Authority {
  act(player: NamedPlayer, action: Action): void
  answer(player: NamedPlayer, request: Request): Promise<Answer>
  /** Asks for changes to be sent out soon. */
  publishSoon(): void
  leave(connection: Connection): void
}

type Ordered = Extract<ClientMessage, { type: 'action' | 'request' }>

/** One client. Its actions and requests are carried out in the order sent, as soon as their terrain is there. */
export class Connection {
  cues!: PlayerCues
  presence!: Presence
  readonly watcher = new Watcher()
  private cuesThisTick = 0
  private notesThisTick = 0
  private world!: World
  private replication!: Replication
  /** Changes of dimension: those made, and those that the client knows of. What it does in between is dropped. */
  private readonly crossings = { made: 0, known: 0 }
  private inbox: Ordered[] = []
  private next = 0
  private outbox: ServerMessage[] = []
  private acknowledged = 0
  private moveCredit = MAX_MOVE_CREDIT
  private handCredit = MAX_HAND_CREDIT
  private readonly awaited: Promise<void>[] = []
  /** It has something to hear that should not wait for the tick. */
  private isEager = false
  private isWorking = false
  private isClosed = false

  constructor(
    readonly entityId: number,
    readonly player: NamedPlayer,
    private readonly transport: ServerTransport,
    private readonly authority: Authority,
    world: World,
  ) {
    this.enter(world)
    transport.listen((message) => void this.guard(() => this.receive(parseClientMessage(message))))
  }

  get focus() {
    return this.replication.interest.focus
  }

  get ping() {
    return Math.ceil(this.transport.ping ?? 0)
  }

  tick() {
    this.cuesThisTick = this.notesThisTick = 0
    this.moveCredit = Math.min(MAX_MOVE_CREDIT, this.moveCredit + MOVE_CREDIT_PER_TICK)
    this.handCredit = Math.min(MAX_HAND_CREDIT, this.handCredit + HAND_CREDIT_PER_TICK)
    if (this.inbox.length > 0) void this.guard(() => this.work())
  }

  /** Has the client start afresh in another dimension. */
  cross(world: World) {
    this.replication.terrain.unsubscribe()
    this.enter(world, { type: 'travelled', crossing: ++this.crossings.made })
    this.outbox = this.outbox.filter(({ type }) => type !== 'cue')
    this.answerSoon()
  }

  tell(message: ServerMessage) {
    this.outbox.push(message)
    this.isEager = true
  }

  offer(message: ServerMessage & { type: 'cue' }) {
    const fits = message.cue.isNote
      ? this.notesThisTick++ < MAX_NOTES_PER_TICK
      : this.cuesThisTick++ < MAX_CUES_PER_TICK
    if (fits) this.outbox.push(message)
  }

  /** Leaves the inbox alone until some work is over. */
  waitFor(work: Promise<unknown>) {
    this.awaited.push(this.guard(() => work.then(() => this.answerSoon())))
  }

  /** In another thread or over a network, a client hears of its own steps and of others' deeds in one batch a tick. */
  publish(outlook: Outlook) {
    const mustSend = this.replication.gather(outlook) || outlook.isTick || this.isEager
    if (!mustSend && this.isBatched) return
    const batch = this.replication.flush(this.player, this.acknowledged, outlook).concat(this.outbox)
    this.isEager = false
    this.outbox = []
    if (batch.length > 0) this.transport.send(batch)
  }

  /** With a reason it is final, unless the client `comesBack`. */
  close(reason?: string, { comesBack = false } = {}) {
    if (this.isClosed) return
    this.isClosed = true
    if (reason) this.transport.send([{ type: 'disconnect', reason, comesBack }])
    this.transport.close()
    this.replication.terrain.unsubscribe()
    this.authority.leave(this)
  }

  private get isBatched() {
    return this.transport.isRemote === true || this.transport.isApart === true
  }

  private get isCrossing() {
    return this.crossings.known !== this.crossings.made
  }

  private enter(world: World, ...first: ServerMessage[]) {
    const { entityId } = this
    this.world = world
    this.cues = new PlayerCues(world)
    this.presence = new Presence(entityId, this.player, world)
    this.replication = new Replication(new TerrainReplication(world, this.transport), this.watcher, entityId, first)
  }

  private answerSoon() {
    this.isEager = true
    this.authority.publishSoon()
  }

  /** Whatever goes wrong on one client's behalf ends only that connection. */
  private async guard(work: () => Promise<void>) {
    try {
      await work()
    } catch (error) {
      this.close(messageOf(error))
    }
  }

  private async receive(message: ReturnType<typeof parseClientMessage>) {
    if (this.isClosed) return
    if (message.type === 'arrived') {
      this.inbox = this.inbox.filter(({ type }, i) => i < this.next || type === 'request')
      return void (this.crossings.known = message.crossing)
    }
    if (message.type !== 'request' && this.isCrossing) return
    if (message.type === 'unsubscribe') return this.replication.terrain.unsubscribe(message.columns)
    if (message.type === 'subscribe') {
      await this.replication.terrain.subscribe(message.columns)
      return this.authority.publishSoon()
    }
    if (this.inbox.push(message) - this.next > MAX_WAITING_MESSAGES && this.transport.isRemote)
      throw new Error('The client sent too much at once.')
    return this.work()
  }

  private async work() {
    if (this.isWorking) return
    this.isWorking = true
    while (this.next < this.inbox.length && !this.isClosed) {
      if (this.awaited.length > 0) {
        await this.awaited.shift()
        continue
      }
      const message = this.inbox[this.next]
      if (message.type === 'request') {
        this.tell(await this.replyTo(message.id, message.request))
      } else if (!this.isCrossing) {
        const { columns } = this.world
        const nearby = columnsAround(this.player.position, PLAYER_RANGE)
        if (!nearby.every((column) => columns.isLoaded(column))) {
          await columns.load(nearby)
          continue
        }
        if (message.action.type === 'move') {
          if (this.moveCredit < 1) break
          this.moveCredit--
        } else if (this.transport.isRemote && HANDIWORK.includes(message.action.type)) {
          if (this.handCredit < 1) break
          this.handCredit--
        }
        const held = handsOf(this.player)
        this.authority.act(this.player, message.action)
        this.presence.note(message.action, held)
        this.acknowledged = message.sequence
      }
      this.next++
      const isStep = message.type === 'action' && message.action.type === 'move'
      if (!isStep || !this.isBatched) this.answerSoon()
    }
    this.inbox = this.inbox.slice(this.next)
    this.next = 0
    this.isWorking = false
  }

  private async replyTo(id: number, request: Request): Promise<Reply> {
    try {
      return { type: 'reply', id, ...(await this.authority.answer(this.player, request)) }
    } catch (error) {
      return { type: 'reply', id, error: messageOf(error) }
    }
  }
}
