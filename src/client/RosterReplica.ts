import type { RosterEntry, ServerMessage, Welcome } from '../protocol/messages'
import { skinFromText } from '../protocol/skinText'
import { bodyIn } from '../world/models/ownSkin'
import type { Covering } from '../world/models/skin'

/** Who is in the world, and what they look like. */
export class RosterReplica {
  /** This player too, in the order of joining. A new array after each change. */
  all: readonly RosterEntry[]
  /** The bodies of those who have a skin of their own, by name. A new map after each change. */
  skins: ReadonlyMap<string, Covering> = new Map()
  private readonly ownName: string

  constructor({ entityId, player: { name, mode } }: Welcome) {
    this.ownName = name
    this.all = [{ entityId, name, isOperator: false, mode, ping: 0 }]
  }

  /** This player's own entry. */
  get me() {
    return this.all.find(({ name }) => name === this.ownName)!
  }

  receive({ changed, left }: Extract<ServerMessage, { type: 'roster' }>) {
    const staying = left ? this.all.filter(({ entityId }) => !left.includes(entityId)) : []
    const skins = [...this.skins].filter(([wearer]) => staying.some(({ name }) => name === wearer))
    if (skins.length < this.skins.size) this.skins = new Map(skins)
    this.all = [...new Map([...staying, ...changed].map((entry) => [entry.name, entry])).values()]
  }

  dress({ name, skin }: Extract<ServerMessage, { type: 'skin' }>) {
    const skins = new Map(this.skins)
    if (skin) skins.set(name, bodyIn(skinFromText(skin)))
    else skins.delete(name)
    this.skins = skins
  }
}
