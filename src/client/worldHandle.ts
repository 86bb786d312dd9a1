import { checkInWorld, isInWorld, sectionOf } from '../world/coords'
import { MARKS_SLOT, type Marks } from '../world/marks'
import type { Client } from './Client'
import { createEditingCalls } from './editingCalls'
import type { Boss, WorldHandle } from './GameHandle'
import { checkFinite, snapshotOf, type Ask, type Host } from './handleParts'

export function createWorldHandle(client: Client, host: Host, ask: Ask): WorldHandle {
  const { replica } = client
  function dataAt(x: number, y: number, z: number, offset?: number) {
    checkFinite(x, y, z)
    if (!isInWorld(x, y, z)) return undefined
    return structuredClone(replica.blockDataAt({ x: Math.floor(x), y: Math.floor(y), z: Math.floor(z) }, offset))
  }
  return {
    name: host.worldName,
    seed: client.recipe.seed,
    terrain: client.recipe.terrain,
    get time() {
      return client.time
    },
    get weather() {
      return client.weather.kind
    },
    get weatherStrength() {
      return { rain: client.weather.rain, thunder: client.weather.thunder }
    },
    get difficulty() {
      return client.settings.difficulty
    },
    get rules() {
      return { ...client.settings.rules }
    },
    get border() {
      return { ...client.settings.border }
    },
    get players() {
      return client.roster.all.map((entry) => ({ ...entry }))
    },
    skinOf: (name) => client.roster.skins.get(name)?.skin.slice() ?? null,
    get sidebar() {
      return structuredClone(client.bulletins.sidebar ?? null)
    },
    get achievements() {
      return structuredClone([...replica.content.achievements.values()])
    },
    get boss() {
      const [entity] = client.entities.bosses
      if (!entity) return null
      const { boss: type, health, fullHealth, phase } = entity.state.data!
      return { type, health, fullHealth, phase } as Boss
    },
    getBlock(x, y, z) {
      checkFinite(x, y, z)
      if (!isInWorld(x, 0, z) || !replica.isLoaded({ cx: sectionOf(x), cz: sectionOf(z) })) return undefined
      if (!isInWorld(x, y, z)) return 'air'
      return replica.content.blocks.format(replica.getState(Math.floor(x), Math.floor(y), Math.floor(z)))
    },
    blockData: (x, y, z) => dataAt(x, y, z),
    marks: (x, y, z) => dataAt(x, y, z, MARKS_SLOT) as Marks | undefined,
    async setBlock(x, y, z, block) {
      checkFinite(x, y, z)
      checkInWorld({ x, y, z })
      await ask({ type: 'setBlock', position: { x: Math.floor(x), y: Math.floor(y), z: Math.floor(z) }, block })
    },
    ...createEditingCalls(client, ask),
    map: (id) => client.maps.snapshotOf(id),
    biomeAt: (x, z) => client.terrain.biomeAt(Math.floor(x), Math.floor(z)),
    precipitationAt(x, y, z) {
      checkFinite(x, y, z)
      return client.weather.precipitationAt({ x, y, z })
    },
    entities: () => [
      { id: client.entityId, type: 'player', position: { ...client.player.position } },
      ...[...client.entities.all.values()].map(snapshotOf),
    ],
  }
}
