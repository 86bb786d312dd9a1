import * as v from 'valibot'
import type { BehaviourFeature, LivingWorld } from '../../sim/behaviour'
import type { EntityType } from '../../sim/entities/Entity'
import type { Target } from '../../sim/entities/targets'
import { namedDrops } from '../../sim/marks'
import { AIR } from '../../world/blocks/BlockRegistry'
import { rollDrops } from '../../world/blocks/drops'
import { blockAt, setStateAt, stateAt } from '../../world/BlockView'
import { isBlockWithinBorder } from '../../world/border'
import { middleOf, type Vec3 } from '../../world/coords'
import { check } from '../../world/schemas'
import { whenLoaded } from '../drops/litter'
import { kindle } from '../fire/kindle'
import { craterOf, MAX_POWER } from './crater'
import { attribute, BLAMED, culpritOf, nameToBlame } from './culprit'
import { shock } from './shock'

declare module '../../sim/events' {
  interface WorldEvents {
    /** A blast is about to take a block. A listener that deals with it in another way sets `isAnswered`. */
    blasted: { position: Vec3; state: number; attacker?: Target; isAnswered: boolean }
  }
}

export interface Blast {
  position: Vec3
  /** Up to 8. TNT has 4, and a creeper 3. */
  power: number
  attacker?: Target
  /** True by default. A creature passes the rule `mobGriefing`. */
  breaksBlocks?: boolean
  /** It leaves fires. */
  ignites?: boolean
  /** Every block drops, and not only one in `power`. */
  keepsDrops?: boolean
}

/** In lines of sight. A blast begins only while some of this is left, and else waits for a later tick. */
const WORK_PER_TICK = 2000
const WORK = { power: 40, block: 4 }
const HEARD_FROM = 160

const powerSchema = v.pipe(v.number(), v.gtValue(0), v.maxValue(MAX_POWER))
const flag = v.optional(v.boolean())
const WAITING = {
  ...BLAMED,
  isBlast: v.literal(true),
  power: powerSchema,
  breaksBlocks: flag,
  ignites: flag,
  keepsDrops: flag,
}
const ALL_WAITING = { isBlast: WAITING.isBlast } as typeof WAITING

/** A blast that has yet to happen. As an entity, it is saved, and keeps its terrain loaded. */
const waitingBlast: EntityType<typeof WAITING> = {
  name: 'blast',
  build: { width: 0, height: 0, stepHeight: 0 },
  components: WAITING,
  step: () => false,
  movesFarFromPlayers: true,
}

const ledgers = new WeakMap<LivingWorld, { tick: number; work: number }>()

function ledgerOf(world: LivingWorld) {
  if (ledgers.get(world)?.tick !== world.ticks) ledgers.set(world, { tick: world.ticks, work: 0 })
  return ledgers.get(world)!
}

/** Whether another blast would happen in this tick. */
export const canExplode = (world: LivingWorld) => ledgerOf(world).work < WORK_PER_TICK

/** Takes the blocks of a crater, and drops each item as one heap. Gives the states that are gone. */
function excavate(world: LivingWorld, cells: Vec3[], { power, attacker, keepsDrops }: Blast) {
  const heaps = new Map<string, { position: Vec3; stack: { item: string; count: number } }>()
  const gone: number[] = []
  for (const position of cells) {
    const block = blockAt(world, position)
    if (block.id === AIR) continue
    gone.push(block.id)
    if (world.emit('blasted', { position, state: block.id, attacker, isAnswered: false }).isAnswered) continue
    setStateAt(world, position, AIR)
    if (!keepsDrops && !world.random.chance(1 / power)) continue
    for (const stack of namedDrops(world, position, block.id, rollDrops(block, world.random))) {
      const kind = `${stack.item} ${stack.name ?? ''}`
      const heap = heaps.get(kind)
      if (heap) heap.stack.count += stack.count
      else heaps.set(kind, { position: middleOf(position), stack })
    }
  }
  for (const heap of heaps.values()) world.emit('spill', heap)
  return gone
}

function detonate(world: LivingWorld, blast: Blast) {
  const { position, power, attacker, breaksBlocks = true } = blast
  const { random, level } = world
  const ledger = ledgerOf(world)
  ledger.work += power * WORK.power
  // Bodies come first, so that a wall gives cover from the blast that breaks it.
  const lines = shock(world, position, power, attacker)
  const cells = breaksBlocks
    ? craterOf(world, position, power).filter((cell) => isBlockWithinBorder(level.settings.border, cell))
    : []
  const gone = excavate(world, cells, blast)
  if (blast.ignites)
    for (const cell of cells) if (stateAt(world, cell) === AIR && random.chance(1 / 3)) kindle(world, cell)
  // Now, so that the torch that loses its wall is put down to the same culprit.
  world.react()
  ledger.work += lines + gone.length * WORK.block
  world.cue({ name: 'exploded', position, strength: power, state: random.pick(gone) ?? AIR, range: HEARD_FROM })
}

/** In blocks: more than the strongest blast reaches. */
const LOADED_AROUND = 16

/** Sets off a blast: now or, in a busy tick or at the edge of loaded terrain, as soon as it can be. */
export function explode(world: LivingWorld, { position: { x, y, z }, attacker, ...rest }: Blast) {
  check('The power of a blast', powerSchema, rest.power)
  const position = { x, y, z }
  const culprit = nameToBlame(world, attacker) ?? null
  if (canExplode(world) && world.entities.isLoadedAt(position, LOADED_AROUND))
    return world.blame.on(culprit, () => detonate(world, { position, attacker, ...rest }))
  whenLoaded(world, position, () =>
    world.blame.on(culprit, () =>
      attribute(world, world.entities.spawn(waitingBlast, position, { ...rest, isBlast: true }), attacker),
    ),
  )
}

export const waitingBlasts: BehaviourFeature = (api) => {
  api.entity(waitingBlast)
  api.system({
    phase: 'decide',
    with: ALL_WAITING,
    run(all, { world }) {
      for (const self of all.sort((a, b) => b.age - a.age)) {
        if (!canExplode(world)) return
        world.entities.remove(self)
        world.blame.on(self.culprit ?? null, () => detonate(world, { ...self, attacker: culpritOf(world, self) }))
      }
    },
  })
}
