import { LocalWorld } from '../../headless/LocalWorld'
import { sharedContent, sharedSource } from '../../headless/sharedByBots'
import { openSimulation } from '../../plugins/openSimulation'
import { clientCodec, serverCodec } from '../../protocol/wire'
import { MemoryStore } from '../../storage/WorldStore'
import { Picture } from './checks/Picture'

export const [HOST, GUEST] = ['host', 'guest']

/** What the engine says when a feature has broken one of its rules, and no player can be to blame. */
const BROKEN_RULE = /is not loaded|needs loaded terrain|need a number for each|Invalid (type|value|length)|is damaged/

const isRefusal = (error) =>
  error.constructor === Error && !BROKEN_RULE.test(error.message) && (!error.cause || isRefusal(error.cause))

/** Everything in both directions goes through the bytes of a server's wire. */
function wired(transport) {
  const [near, far] = [clientCodec(), serverCodec()]
  return {
    send: (batch) => transport.send(near.decode(far.encode(batch))),
    listen: (receive) => transport.listen((message) => far.decode(near.encode([message])).forEach(receive)),
    close: () => transport.close(),
  }
}

/** The clients generate their terrain together, and apart from the simulation. */
const clientOptions = (content) => ({
  content,
  maxPinnedColumns: 16,
  createSource: (recipe) => sharedSource(content, recipe),
})

/** A headless world with a look behind its handles, which tells `onFault` of what the engine would contain. */
export class Stage {
  /** By name, for those who are in: `{ game, client, picture }`. */
  seats = new Map()

  static async open(records, options, onFault) {
    const store = new MemoryStore(records)
    const content = await sharedContent([])
    return new Stage(store, await openSimulation({ all: [], content }, store, options), onFault)
  }

  constructor(store, simulation, onFault) {
    Object.assign(this, { store, simulation, onFault, local: new LocalWorld(simulation, 'Monkey', clientOptions) })
    const [join, answer] = [simulation.join.bind(simulation), simulation.answer.bind(simulation)]
    simulation.join = (name, transport) => join(name, name === GUEST ? wired(transport) : transport)
    // A client hears only the words of an error, and could not tell a fault from a refusal.
    simulation.answer = (...asked) =>
      answer(...asked).catch((error) => {
        if (!isRefusal(error)) onFault(error)
        throw error
      })
  }

  async join(name) {
    const game = await this.local.join(name)
    const client = [...this.local.clients].find((client) => client.name === name)
    game.on('close', ({ reason }) => {
      // The guest goes with the host, whose reason is the one that matters.
      if (this.seats.get(HOST)?.client !== client && this.seats.get(HOST)?.client.closeReason) return
      if (this.seats.delete(name)) this.onFault(new Error(`The ${name} was disconnected: ${reason}`))
    })
    this.seats.set(name, { game, client, picture: new Picture(client) })
    return game
  }

  /** Without a goodbye, and with whatever is on its way. */
  cut(name) {
    const { client } = this.seats.get(name)
    this.seats.delete(name)
    client.close()
  }

  close() {
    for (const name of [...this.seats.keys()].reverse()) this.cut(name)
  }

  /** The simulation's own record of a player. */
  truthOf(name) {
    return this.simulation.players.find((player) => player.name === name)
  }

  realmOf(name) {
    return this.simulation.realm(this.truthOf(name).dimension)
  }
}
