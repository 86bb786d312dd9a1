import type { BlockRegistry } from '../../world/blocks/BlockRegistry'
import { conducts, LEVELS, signalOf } from '../../world/blocks/signal'
import type { Content } from '../../world/content'
import { FACES } from '../../world/faces'

const NONE = -1

/** What each state means to a circuit. Sets of sides have a bit for each face. */
export class SignalTables {
  readonly level: Uint8Array
  readonly towards: Uint8Array
  /** The sides on which it powers a solid block. */
  readonly through: Uint8Array
  readonly watches: Int8Array
  readonly isWire: Uint8Array
  readonly conducts: Uint8Array
  private readonly blocks: BlockRegistry

  constructor({ blocks }: Content) {
    const count = blocks.states.length
    const table = () => new Uint8Array(count)
    this.blocks = blocks
    this.level = table()
    this.towards = table()
    this.through = table()
    this.isWire = table()
    this.conducts = table()
    this.watches = new Int8Array(count).fill(NONE)
    for (const state of blocks.states) {
      const { id } = state
      this.conducts[id] = +conducts(state)
      const signal = signalOf(state)
      if (!signal) continue
      const { level, towards = FACES, through, watches = NONE, isWire = false } = signal
      this.level[id] = level
      this.towards[id] = towards.reduce<number>((bits, face) => bits | (1 << face), 0)
      this.through[id] = isWire ? this.towards[id] : through === undefined ? 0 : 1 << through
      this.watches[id] = watches
      this.isWire[id] = +isWire
    }
  }

  wireAt(state: number, level: number) {
    return this.blocks.switched(state, 'power', LEVELS[level])
  }
}
