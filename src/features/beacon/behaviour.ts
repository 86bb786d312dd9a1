import * as v from 'valibot'
import type { BehaviourFeature, Listener, LivingWorld } from '../../sim/behaviour'
import type { BlockEntityType } from '../../sim/BlockEntityType'
import type { NamedPlayer } from '../../sim/commands/Command'
import { middleOf, type Vec3 } from '../../world/coords'
import { SLOTS, takeOne } from '../../world/player/inventory'
import { natural } from '../../world/schemas'
import { TICKS_PER_SECOND } from '../../world/time'
import { BEACON, isPrimary, isSecondary, PAYMENTS, reachOf, TIERS } from './powers'
import { beamFrom, tiersUnder } from './survey'

declare module '../../sim/events' {
  interface WorldEvents {
    /** A beacon has lit up, or has gained a tier. It comes for each player within its reach. */
    beaconLit: { player: NamedPlayer; tiers: number }
  }
}

const schema = v.object({
  /** 0 while it is dark, for whatever reason. */
  tiers: v.pipe(natural, v.maxValue(TIERS)),
  beam: v.array(v.tuple([natural, natural])),
  /** Each is empty until one is chosen. */
  primary: v.string(),
  secondary: v.string(),
})
type Beacon = v.InferOutput<typeof schema>

const SURVEY_TICKS = TICKS_PER_SECOND
const DOSE_TICKS = 4 * SURVEY_TICKS

function playersReached(world: LivingWorld, block: Vec3, tiers: number) {
  const { x, y, z } = middleOf(block)
  return world.players.filter(
    ({ position: at }) => Math.max(Math.abs(at.x - x), y - at.y, Math.abs(at.z - z)) <= reachOf(tiers) + 0.5,
  )
}

/** A power that the pyramid no longer bears stays chosen, and comes back when that is mended. */
function dose(world: LivingWorld, position: Vec3, { tiers, primary, secondary }: Beacon) {
  if (!isPrimary(primary, tiers)) return
  const levels = { [primary]: 1 }
  if (isSecondary(secondary, primary, tiers)) levels[secondary] = secondary === primary ? 2 : 1
  const ticks = (9 + 2 * tiers) * TICKS_PER_SECOND
  for (const target of playersReached(world, position, tiers))
    for (const [effect, level] of Object.entries(levels))
      world.emit('dosed', { target, effect, level, ticks, isAmbient: true })
}

function survey(world: LivingWorld, block: Vec3, before: Beacon) {
  const built = tiersUnder(world, block)
  const beam = built > 0 ? beamFrom(world, block) : []
  const tiers = beam.length > 0 ? built : 0
  const position = middleOf(block)
  if (tiers > 0) world.cue({ name: 'beaconHummed', position, range: 12 })
  if (tiers === before.tiers && String(beam) === String(before.beam)) return before

  const after = { ...before, tiers, beam }
  world.blockEntities.set(DATA, block, after)
  if (!tiers !== !before.tiers) world.cue({ name: tiers ? 'beaconLit' : 'beaconDarkened', position })
  if (tiers > before.tiers)
    for (const player of playersReached(world, block, tiers)) world.emit('beaconLit', { player, tiers })
  return after
}

const DATA: BlockEntityType<Beacon> = {
  name: BEACON,
  tag: BEACON,
  schema,
  initial: { tiers: 0, beam: [], primary: '', secondary: '' },
  describe: (beacon) => beacon,
  tick(world, position, before) {
    if (world.ticks % SURVEY_TICKS === 0) {
      const beacon = survey(world, position, before)
      if (world.ticks % DOSE_TICKS === 0) dose(world, position, beacon)
    }
    return true
  },
  onRemoved(world, position, { tiers }) {
    if (tiers > 0) world.cue({ name: 'beaconDarkened', position: middleOf(position) })
  },
}

const choose: Listener<'intent'> = (world, { player, name, value }) => {
  const screen = world.screens.sourceOf(player)
  const beacon = name === BEACON && screen && world.blockEntities.get(DATA, screen.position)
  if (!beacon || !PAYMENTS.includes(player.inventory[SLOTS.grid]?.item ?? '')) return
  const [primary, secondary = ''] = value.split(' ')
  if (!isPrimary(primary, beacon.tiers) || (secondary && !isSecondary(secondary, primary, beacon.tiers))) return
  if (primary === beacon.primary && secondary === beacon.secondary) return

  const chosen = { ...beacon, primary, secondary }
  player.inventory = takeOne(player.inventory, SLOTS.grid)
  world.blockEntities.set(DATA, screen.position, chosen)
  world.cue({ name: 'beaconChosen', position: middleOf(screen.position) })
  dose(world, screen.position, chosen)
}

export const shining: BehaviourFeature = (api) => {
  api.blockEntity(DATA)
  api.blocks(BEACON, {
    // It ticks only once it has been set.
    onPlaced: (world, position) => world.blockEntities.set(DATA, position, world.blockEntities.get(DATA, position)!),
    onUse(world, position, player) {
      function read() {
        const beacon = world.blockEntities.get(DATA, position)
        return beacon ? { data: { tiers: beacon.tiers, primary: beacon.primary, secondary: beacon.secondary } } : null
      }
      world.screens.show(player, { type: BEACON, position, read })
    },
  })
  api.on('intent', choose)
}
