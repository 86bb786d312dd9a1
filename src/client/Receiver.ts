import { misfitOf } from '../protocol/edition'
import type { ServerMessage, Welcome } from '../protocol/messages'
import type { ClientTransport } from '../protocol/Transport'
import type { Content } from '../world/content'
import type { Report } from '../world/player/reports'
import type { Weather } from '../world/weather'
import type { Client } from './Client'
import { announceChanges } from './playerEvents'
import type { Requests } from './Requests'
import type { Subscriptions } from './Subscriptions'

/** Why a connection that starts with this message cannot be played on, or null if it can. */
export function obstacleIn(first: ServerMessage, content: Content) {
  if (first.type === 'welcome') return first.edition ? misfitOf(content, first.recipe, first.edition) : null
  return first.type === 'disconnect' ? first.reason : 'The world did not answer as expected.'
}

/** Brings a client in line with what the simulation says. */
export class Receiver {
  constructor(
    private readonly client: Client,
    private readonly transport: ClientTransport,
    private readonly subscriptions: Subscriptions,
    private readonly requests: Requests,
    private readonly reports: Report[],
  ) {}

  receive(batch: ServerMessage[]) {
    const { client } = this
    for (const message of batch) this.handle(message)
    client.streamer.pump()
    client.update()
  }

  private handle(message: ServerMessage) {
    const { client } = this
    switch (message.type) {
      case 'column':
        this.subscriptions.receive(message)
        return client.streamer.review(message)
      case 'section':
        this.subscriptions.noteEdit(message)
        return client.replica.receiveSection(message, message.data)
      case 'edits':
        this.subscriptions.noteEdit(message)
        return client.replica.receiveEdits(message, message.edits)
      case 'blockData':
        return client.replica.receiveBlockData(message, message.changes)
      case 'player':
        if (message.player.sleep && !client.player.sleep)
          client.controls.setLook({ yaw: message.player.sleep.yaw, pitch: 0 })
        return this.confirm(message)
      case 'travelled':
        this.transport.send({ type: 'arrived', crossing: message.crossing })
        client.entities.clear()
        client.prediction.forget()
        return client.streamer.clear()
      case 'settings':
        return void (client.settings = message.settings)
      case 'weather':
        return this.changeWeather(message.weather)
      case 'time':
        return void (client.time = message.time)
      case 'entities':
        return client.entities.receive(message, performance.now())
      case 'roster':
        return client.roster.receive(message)
      case 'skin':
        return client.roster.dress(message)
      case 'watched':
        return client.watch.receive(message, performance.now())
      case 'unwatched':
        return client.watch.end()
      case 'saveStatus':
        return void (client.saveStatus = message)
      case 'cue':
        return client.events.emit('cue', message.cue)
      case 'bulletin': {
        const { topic, data } = message.bulletin
        Object.assign(client.bulletins, { [topic]: data })
        client.maps.receive(message.bulletin)
        if (topic === 'achievements') for (const name of data.news) client.events.emit('achievement', { name })
        return client.events.emit('bulletin', message.bulletin)
      }
      case 'chat':
        return client.events.emit('chat', {
          from: message.from,
          text: message.text,
          ...(message.to && { to: message.to }),
        })
      case 'reply':
        return this.requests.receive(message)
      case 'disconnect':
        return client.close(message.reason)
      case 'welcome':
        return this.resume(message)
      case 'interrupted':
        return this.interrupt(message.reason)
      case 'ping':
        return void (client.link = { ...client.link, ping: message.roundTrip })
    }
  }

  private confirm(message: Extract<ServerMessage, { type: 'player' }>) {
    const { client } = this
    const before = client.player
    client.prediction.confirm(message)
    // These come from actions that have run again.
    this.reports.length = 0
    const [previous, { dimension }] = [client.dimension.name, client.player]
    client.dimension = client.replica.content.dimensions.get(dimension)!
    // A portal turns whom it takes across.
    if (dimension !== previous) client.controls.setLook({ yaw: client.player.yaw, pitch: client.controls.look.pitch })
    announceChanges(client.events, client.replica.content, before, client.player, message.inventory)
    if (dimension !== previous) client.events.emit('dimensionChanged', { dimension, previous })
  }

  private changeWeather(weather: Weather) {
    const { client } = this
    const previous = client.weather.kind
    Object.assign(client.weather, weather)
    if (weather.kind !== previous) client.events.emit('weatherChanged', { weather: weather.kind, previous })
  }

  private interrupt(reason: string) {
    const { client } = this
    this.requests.rejectAll(reason)
    if (client.link.status === 'reconnecting') return
    client.link = { ...client.link, status: 'reconnecting' }
    client.events.emit('linkChanged', { status: 'reconnecting', reason })
  }

  /** Carries on with a new connection. The terrain stays, and the rest is as the welcome says. */
  private resume(welcome: Welcome) {
    const { client } = this
    const { entityId, recipe, time, settings, weather } = welcome
    const { inventory, ...player } = welcome.player
    const problem = obstacleIn(welcome, client.replica.content)
    if (problem !== null) return client.close(problem)
    if (recipe.seed !== client.recipe.seed || recipe.terrain !== client.recipe.terrain)
      return client.close('The server has another world now. Join it again.')
    Object.assign(client, { entityId, time, settings })
    client.link = { ...client.link, status: 'connected' }
    client.entities.clear()
    client.maps.clear()
    client.watch.end()
    client.prediction.abandon()
    if (player.dimension === client.dimension.name) client.streamer.renew(client.view)
    else client.streamer.clear()
    this.changeWeather(weather)
    this.confirm({ type: 'player', acknowledged: 0, player, inventory })
    client.events.emit('linkChanged', { status: 'connected', reason: null })
  }
}
