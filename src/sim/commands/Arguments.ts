import { WORLD_LIMIT, type Vec3 } from '../../world/coords'
import type { CommandContext } from './Command'

const NUMBER = /^[+-]?(\d+\.?\d*|\.\d+)$/
/** A word may hold spaces inside square brackets, as in `oak_log[axis = x]`. */
const WORD = /(?:[^\s[]|\s*\[[^\]]*\]?)+/g

/** The words of a command, read from left to right. Each reader throws an error that names what it expected. */
export class Arguments {
  private readonly words: string[]

  constructor(
    text: string,
    private readonly context: Pick<CommandContext, 'content' | 'caller' | 'players'>,
  ) {
    this.words = text.match(WORD) ?? []
  }

  get remaining() {
    return this.words.length
  }

  word(what: string) {
    const word = this.words.shift()
    if (word === undefined) throw new Error(`Expected ${what}.`)
    return word
  }

  choice<T extends string>(choices: readonly T[]) {
    const what = `one of ${choices.join(', ')}`
    const word = this.word(what)
    return choices.find((choice) => choice === word.toLowerCase()) ?? unexpected(what, word)
  }

  /** A whole number, or one of the words in `named`. */
  integer(min: number, max: number, named: Readonly<Record<string, number>> = {}) {
    const what = [...Object.keys(named), `a whole number from ${min} to ${max}`].join(', ')
    const word = this.word(what).toLowerCase()
    if (Object.hasOwn(named, word)) return named[word]
    return /^[+-]?\d+$/.test(word) && +word >= min && +word <= max ? +word : unexpected(what, word)
  }

  /** Three coordinates. `~` is the caller's own and `~2` is relative to it. A whole x or z means that block's middle. */
  position(): Vec3 {
    const read = (axis: keyof Vec3) => {
      const what = `a number for ${axis}`
      const word = this.word(what)
      const isRelative = word.startsWith('~')
      const digits = isRelative ? word.slice(1) || '0' : word
      if (!NUMBER.test(digits)) unexpected(what, word)
      const value = +digits + (isRelative ? this.context.caller.position[axis] : 0)
      if (Math.abs(value) > WORLD_LIMIT) unexpected(`${axis} within ${WORLD_LIMIT} of zero`, word)
      return isRelative || axis === 'y' || word.includes('.') ? value : Math.min(value + 0.5, WORLD_LIMIT)
    }
    return { x: read('x'), y: read('y'), z: read('z') }
  }

  blockPosition(): Vec3 {
    const { x, y, z } = this.position()
    return { x: Math.floor(x), y: Math.floor(y), z: Math.floor(z) }
  }

  block() {
    return this.context.content.blocks.read(this.word('a block'))
  }

  item() {
    return this.context.content.item(this.word('an item'))
  }

  /** The players that the next word selects, by name or as `@s`, `@p` or `@a`. If it is neither, the caller. */
  targets() {
    const { caller, players } = this.context
    const word = this.words[0]?.toLowerCase() ?? ''
    const named = players.filter(({ name }) => name.toLowerCase() === word)
    if (named.length === 0 && !word.startsWith('@')) return [caller]
    this.words.shift()
    if (named.length > 0) return named
    if (word === '@a') return players
    return word === '@s' || word === '@p' ? [caller] : unexpected("@s, @p, @a or a player's name", word)
  }

  end() {
    if (this.words.length > 0) unexpected('nothing more', this.words.join(' '))
  }
}

function unexpected(what: string, word: string): never {
  throw new Error(`Expected ${what}, not "${word}".`)
}
