import { setTimeout } from 'node:timers/promises'
import { HOOK_REACH } from '../../sim/behaviour'
import { BLOCK_MARKS } from '../../sim/marks'
import type { Simulation } from '../../sim/Simulation'
import { blockAt } from '../../world/BlockView'
import { columnsAround, type Vec3 } from '../../world/coords'
import { NO_MARKS } from '../../world/marks'
import { freePlaceNear } from '../../world/player/freePlace'
import { ABILITIES } from '../../world/player/modes'
import { teleport } from '../../world/player/teleport'
import { asLogged, type EditLog } from './EditLog'
import type { Edit } from './Page'

/** It works for this many milliseconds at a time, and then leaves the world as long. */
const SLICE_MS = 4
const EDITS_BETWEEN_LOOKS_AT_THE_CLOCK = 64
/** A fire or a flood spreads while it is being undone. It is chased for this many more edits. */
const LONGEST_CHASE = 100_000

/** Undoes what one player has done in one dimension since some time, and what has followed from it. */
export class Rollback {
  private readonly restored: Vec3[] = []
  /** The blocks that someone else has changed since. */
  private readonly spared = new Set<string>()
  private sliceStart = performance.now()

  constructor(
    private readonly simulation: Simulation,
    private readonly log: EditLog,
    private readonly author: string,
    /** In seconds since 1970. */
    private readonly since: number,
  ) {}

  /** The result has yet to be saved. */
  async run() {
    const { log } = this
    const last = log.end + LONGEST_CHASE
    // The oldest first, so that a spring goes before its flood.
    for (let serial = log.start; serial < Math.min(log.end, last); serial++) {
      if (serial % EDITS_BETWEEN_LOOKS_AT_THE_CLOCK === 0) await this.giveWay()
      const edit = log.at(serial)
      if (!edit || edit.isUndone || !this.covers(edit)) continue
      if (!this.isLoaded(edit)) await this.load(edit)
      this.undoAt(edit)
    }
    // Blocks react only now, or a torch would drop off before its wall was back.
    for (const [i, position] of this.restored.entries()) {
      if (i % EDITS_BETWEEN_LOOKS_AT_THE_CLOCK === 0) await this.giveWay()
      if (!this.isLoaded(position)) await this.load(position)
      this.realm.world.stir(position.x, position.y, position.z)
      this.realm.life.react()
    }
    this.freePlayers()
    return { restored: this.restored.length, spared: this.spared.size }
  }

  private get realm() {
    return this.simulation.realm(this.log.dimension)
  }

  private covers({ author, time }: Edit) {
    return author === this.author && time >= this.since
  }

  /** Takes a block back through its history, as far as another player's own deed. */
  private undoAt({ x, y, z }: Vec3) {
    const { world, life } = this.realm
    const { stateNames } = this.simulation
    const [position, key] = [{ x, y, z }, `${x} ${y} ${z}`]
    if (this.spared.has(key)) return
    const steps: [number, Edit][] = []
    for (const [serial, edit] of this.log.historyAt(position)) {
      if (edit.isUndone) continue
      if (edit.isDirect && !this.covers(edit)) break
      steps.push([serial, edit])
    }
    steps.length = steps.findLastIndex(([, edit]) => this.covers(edit)) + 1
    // Something that the log never saw, such as a huge fill, counts as another's edit.
    const expected = steps.length > 0 && world.content.blocks.states[stateNames.stateOf(steps[0][1].after)]
    const present = world.content.blocks.states[asLogged(blockAt(world, position))]
    if (!expected || expected.block !== present.block) return void this.spared.add(key)

    const { before, inscription, marks = NO_MARKS } = steps.at(-1)![1]
    world.blame.unnoted(() => {
      world.write(x, y, z, stateNames.stateOf(before))
      if (inscription) life.blockEntities.inscribe(position, inscription)
      const now = life.blockEntities.get(BLOCK_MARKS, position)
      if (now && now !== marks) life.blockEntities.set(BLOCK_MARKS, position, marks)
    })
    for (const [serial] of steps) this.log.markUndone(serial)
    this.restored.push(position)
    // A container that has gone spills now, so that no save holds neither it nor its items.
    life.blockEntities.announceRemovals(life)
  }

  private freePlayers() {
    const { world, players } = this.realm
    for (const player of players) {
      if (ABILITIES[player.mode].isGhost || player.sleep || !this.isLoaded(player.position)) continue
      const place = freePlaceNear(world, player.position)
      if (place !== player.position) teleport(player, place)
    }
  }

  private isLoaded(position: Vec3) {
    return this.realm.world.columns.isLoadedAround(position, HOOK_REACH + 1)
  }

  private async load(position: Vec3) {
    await this.giveWay()
    await this.realm.world.columns.load(columnsAround(position, HOOK_REACH + 1))
  }

  private async giveWay() {
    if (performance.now() - this.sliceStart < SLICE_MS) return
    await setTimeout(SLICE_MS)
    this.sliceStart = performance.now()
  }
}
