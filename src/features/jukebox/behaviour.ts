import * as v from 'valibot'
import type { BehaviourFeature, LivingWorld } from '../../sim/behaviour'
import { spillAll, type BlockEntityType } from '../../sim/BlockEntityType'
import type { NamedPlayer } from '../../sim/commands/Command'
import { typeOf } from '../../sim/entities/targets'
import { blockAt } from '../../world/BlockView'
import { middleOf, type Vec3 } from '../../world/coords'
import { TUNE_RANGE } from '../../world/cues'
import { consume } from '../../world/player/hands'
import type { Inventory } from '../../world/player/inventory'
import { natural, slotsSchema } from '../../world/schemas'
import { TICKS_PER_SECOND } from '../../world/time'
import { change } from '../shapes/opening'
import { DISCS } from './discs'

declare module '../../sim/events' {
  interface WorldEvents {
    /** A player has put a disc into a jukebox. */
    discPlayed: { player: NamedPlayer; item: string }
  }
}

interface Jukebox {
  slots: Inventory
  /** The ticks for which its disc has been playing, while it does. */
  played?: number
}

/** So often it says how far it has got, for whoever has only just come. */
const TURN_TICKS = TICKS_PER_SECOND / 2

const holding = (slots: Inventory): Jukebox => (slots[0] ? { slots, played: 0 } : { slots })

const announce = (world: LivingWorld, block: Vec3, cue: { name: string; item?: string; strength?: number }) =>
  world.cue({ ...cue, position: middleOf(block), range: TUNE_RANGE, isNote: true })

const JUKEBOX: BlockEntityType<Jukebox> = {
  name: 'jukebox',
  tag: 'jukeboxes',
  schema: v.object({ slots: slotsSchema(1), played: v.optional(natural) }),
  initial: holding([null]),
  container: {
    // A disc is out of reach while it plays, so a hopper below waits for its end.
    slots: ({ slots, played }) => (played === undefined ? slots : []),
    withSlots: (_, slots) => holding(slots),
    accepts: (_, { item }) => DISCS.includes(item),
  },
  tick(world, position, { slots, played }) {
    const [disc] = slots
    const state = blockAt(world, position)
    if (state.properties.has_record !== String(!!disc)) change(world, position, state, { has_record: String(!!disc) })
    if (!disc || played === undefined) return false
    const seconds = played / TICKS_PER_SECOND
    if (seconds >= (world.content.items.get(disc.item)?.playTime ?? 0)) {
      stop(world, position, slots)
      return false
    }
    if (played % TURN_TICKS === 0)
      announce(world, position, { name: 'discTurning', item: disc.item, strength: seconds })
    world.blockEntities.set(JUKEBOX, position, { slots, played: played + 1 }, { canWait: true })
    return true
  },
  onRemoved(world, position, { slots, played }) {
    spillAll(world, position, slots)
    if (played !== undefined) announce(world, position, { name: 'discStopped' })
  },
}

function stop(world: LivingWorld, position: Vec3, slots: Inventory) {
  world.blockEntities.set(JUKEBOX, position, { slots })
  announce(world, position, { name: 'discStopped' })
}

function eject(world: LivingWorld, position: Vec3) {
  const [stack] = world.blockEntities.get(JUKEBOX, position)!.slots
  stop(world, position, [null])
  if (stack) world.emit('spill', { position: { ...middleOf(position), y: position.y + 1.1 }, stack })
}

export const discPlaying: BehaviourFeature = (api) => {
  api.blockEntity(JUKEBOX)
  api.blocks('jukebox', { onUse: eject })
  api.on('usedItem', (world, { player, item, slot, hit }) => {
    if (!hit || !DISCS.includes(item) || world.blockEntities.get(JUKEBOX, hit.block)?.slots[0] !== null) return
    world.blockEntities.set(JUKEBOX, hit.block, holding([{ ...player.inventory[slot]!, count: 1 }]))
    consume(player, slot)
    world.emit('discPlayed', { player, item })
  })
  api.on('measured', (world, event) => {
    const jukebox = world.blockEntities.get(JUKEBOX, event.position)
    if (jukebox) event.level = DISCS.indexOf(jukebox.slots[0]?.item ?? '') + 1
  })
  api.on('slain', (world, { creature, attacker }) => {
    if (typeOf(creature) === 'creeper' && attacker && typeOf(attacker) === 'skeleton')
      world.emit('spill', { position: { ...creature.position }, stack: { item: world.random.pick(DISCS), count: 1 } })
  })
}
