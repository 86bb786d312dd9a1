import { MAX_TEXT_LENGTH, type Request } from '../protocol/messages'
import type { Client } from './Client'
import type { GameEvents, GameHandle } from './GameHandle'
import type { Host } from './handleParts'
import { createPlayerHandle } from './playerHandle'
import { createWorldHandle } from './worldHandle'

const EVENTS = Object.keys({
  blockChanged: true,
  dug: true,
  placed: true,
  inventoryChanged: true,
  dimensionChanged: true,
  modeChanged: true,
  effectsChanged: true,
  weatherChanged: true,
  cue: true,
  chat: true,
  hurt: true,
  death: true,
  respawn: true,
  ending: true,
  achievement: true,
  tick: true,
  linkChanged: true,
  close: true,
} satisfies Record<keyof GameEvents, true>)

export function createHandle(client: Client, host: Host): GameHandle {
  async function ask(request: Request) {
    if ('text' in request && request.text.length > MAX_TEXT_LENGTH)
      throw new Error(`A message may have up to ${MAX_TEXT_LENGTH} characters.`)
    const { text, columns } = await client.request(request)
    await host.reveal(columns)
    return text
  }
  /** Lets the simulation catch up with the player first. */
  const afterSync =
    <T>(work: () => Promise<T>) =>
    () =>
      client.request({ type: 'sync' }).then(work)

  return {
    whenLoaded: host.whenLoaded,
    command: (text) => ask({ type: 'command', text }),
    complete: async (text) => (await client.request({ type: 'complete', text })).completion!,
    world: createWorldHandle(client, host, ask),
    player: createPlayerHandle(client, host, ask),
    get link() {
      return { ...client.link }
    },
    on(event, listener) {
      if (!EVENTS.includes(event)) throw new Error(`Unknown event "${event}". Choose from ${EVENTS.join(', ')}.`)
      return client.events.on(event, listener)
    },
    save: afterSync(host.save),
    exportWorld: afterSync(host.exportWorld),
    readBuild: host.readBuild,
    writeBuild: host.writeBuild,
    close: host.close,
  }
}
