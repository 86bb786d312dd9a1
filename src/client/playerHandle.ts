import { skinToText } from '../protocol/skinText'
import { cellAt } from '../world/coords'
import { FACE_NAMES } from '../world/faces'
import { chargeOf } from '../world/player/blows'
import { levelOf } from '../world/player/experience'
import { INVENTORY_SLOTS } from '../world/player/inventory'
import { eyeOf, lookBetween } from '../world/player/Player'
import { armourOf, RESPAWN } from '../world/player/vitals'
import { OPEN_INVENTORY, STATISTIC_NAMES } from '../world/progress'
import { activeEffects } from './activeEffects'
import { createBuilderCommands } from './builderCommands'
import type { Client } from './Client'
import { compassOf } from './dials'
import type { PlayerHandle } from './GameHandle'
import { checkFinite, snapshotOf, type Ask, type Host } from './handleParts'
import { createSlotCommands } from './slotCommands'

export function createPlayerHandle(client: Client, host: Host, ask: Ask): PlayerHandle {
  const { controls } = client
  return {
    name: client.name,
    get isOperator() {
      return client.roster.me.isOperator
    },
    get position() {
      return { ...client.player.position }
    },
    get yaw() {
      return controls.look.yaw
    },
    get pitch() {
      return controls.look.pitch
    },
    get health() {
      return client.player.health
    },
    get hunger() {
      return client.player.hunger
    },
    get saturation() {
      return client.player.saturation
    },
    get air() {
      return Math.max(0, client.player.air)
    },
    get armour() {
      return armourOf(client.replica.content, client.player.inventory).defence
    },
    get experience() {
      return client.player.experience
    },
    get level() {
      return levelOf(client.player.experience).level
    },
    get isBurning() {
      return client.player.burning > 0
    },
    get effects() {
      return activeEffects(client.replica.content, client.player.effects)
    },
    get death() {
      return client.player.death
    },
    get dimension() {
      return client.dimension.name
    },
    get mode() {
      return client.player.mode
    },
    get flying() {
      return client.player.flying
    },
    get sleeping() {
      return client.player.sleep !== null
    },
    get riding() {
      return client.rides.state
    },
    get compass() {
      return structuredClone(compassOf(client))
    },
    get onGround() {
      return client.player.onGround
    },
    get inventory() {
      return client.player.inventory.slice(0, INVENTORY_SLOTS)
    },
    get screen() {
      return client.player.screen
    },
    get selectedSlot() {
      return client.player.selectedSlot
    },
    get target() {
      const hit = client.target()
      return hit && { ...hit.block, face: FACE_NAMES[hit.face] }
    },
    get targetEntity() {
      const entity = client.targetEntity()
      return entity ? snapshotOf(entity) : null
    },
    get charge() {
      return chargeOf(client.replica.content, client.player)
    },
    get achievements() {
      return [...(client.bulletins.achievements?.earned ?? [])]
    },
    get selection() {
      return structuredClone(client.player.selection ?? null)
    },
    select: (a, b = a!) => client.act({ type: 'selectBox', selection: a && { a: cellAt(a), b: cellAt(b) } }),
    statistics: async () => ({
      ...Object.fromEntries(STATISTIC_NAMES.map((name) => [name, 0])),
      ...(await client.request({ type: 'statistics' })).statistics,
    }),
    setSkin: async (pixels) => void (await client.request({ type: 'skin', skin: skinToText(pixels ?? []) })),
    openInventory: () => client.act({ type: 'intent', name: OPEN_INVENTORY, value: '' }),
    setInput: (input) => controls.setInput(input, host.now()),
    setStick(x, y) {
      checkFinite(x, y)
      controls.setStick(x, y)
    },
    lookAt(x, y, z) {
      checkFinite(x, y, z)
      controls.setLook(lookBetween(eyeOf(client.player), { x, y, z }))
    },
    setLook(yaw, pitch) {
      checkFinite(yaw, pitch)
      controls.setLook({ yaw, pitch })
    },
    setFlying: (flying) => client.act({ type: 'fly', flying }),
    ...createSlotCommands(client),
    intend: (name, value = '') => client.act({ type: 'intent', name, value }),
    ...createBuilderCommands(client),
    pickBlock: () => controls.pickTarget(),
    async respawn() {
      client.act({ type: 'intent', name: RESPAWN, value: '' })
      await ask({ type: 'sync' })
    },
    get watching() {
      return client.watch.current
    },
    watch: async (name, place = 'main') =>
      void (await ask({ type: 'watch', watching: name === null ? null : { name, place } })),
    chat: async (text) => void (await ask({ type: 'chat', text })),
  }
}
