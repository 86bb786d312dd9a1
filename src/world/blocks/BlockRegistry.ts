import type { BlockDefinition, BlockState, Properties } from './definition'

export const AIR = 0

/** How many distinct unknown states one world can hold. */
export const UNKNOWN_STATES = 4096
const MAX_STATES = 2 ** 16

const AIR_BLOCK: BlockDefinition = { name: 'air', shape: 'none', replaceable: true, item: false }
/** Stands in for saved blocks that nothing defines, so that they outlive a load and a save. */
const UNKNOWN_BLOCK: BlockDefinition = { name: 'unknown', item: false }

const NAME = /^[a-z0-9_]+$/
const STATE_TEXT = /^([^[\]]+)(?:\[([^[\]]*)\])?$/

/** An id as people type it, in its one true spelling. */
export const normalizeId = (text: string) =>
  text
    .replace(/\s/g, '')
    .toLowerCase()
    .replace(/^minecraft:/, '')

/** Every combination of a block's property values, the default first and the last property varying fastest. */
function combinations({ properties = {} }: BlockDefinition) {
  return Object.entries(properties)
    .sort(([a], [b]) => (a < b ? -1 : 1))
    .reduce<Properties[]>(
      (sofar, [key, values]) => sofar.flatMap((rest) => values.map((value) => ({ ...rest, [key]: value }))),
      [{}],
    )
}

/** Numbers every state of every block, and converts between those numbers and `name[property=value]`. */
export class BlockRegistry {
  /** By id. Ids follow the order of registration, so they are never saved. */
  readonly states: BlockState[] = []
  readonly firstUnknown: number
  private readonly byName = new Map<string, BlockState[]>()
  private readonly parsed = new Map<string, number>()

  constructor(definitions: readonly BlockDefinition[]) {
    for (const block of [AIR_BLOCK, ...definitions]) this.add(block)
    this.firstUnknown = this.states.length
    for (let i = 0; i < UNKNOWN_STATES; i++)
      this.states.push({ id: this.firstUnknown + i, block: UNKNOWN_BLOCK, properties: {} })
    if (this.states.length > MAX_STATES) throw new Error(`Blocks have more than ${MAX_STATES} states in all.`)
  }

  get definitions() {
    return [...this.byName.values()].map(([state]) => state.block)
  }

  /** The state that `name[property=value]` means. Omitted properties take their defaults. */
  parse(text: string) {
    let id = this.parsed.get(text)
    if (id === undefined) {
      id = this.find(normalizeId(text)).id
      // The cache is keyed by users' text, so it must not grow without end.
      if (this.parsed.size < MAX_STATES) this.parsed.set(text, id)
    }
    return id
  }

  format(id: number) {
    const { block, properties } = this.states[id]
    const pairs = Object.entries(properties).map(([key, value]) => `${key}=${value}`)
    return pairs.length > 0 ? `${block.name}[${pairs.join()}]` : block.name
  }

  private add(block: BlockDefinition) {
    if (!NAME.test(block.name)) throw new Error(`The block name "${block.name}" may hold only a-z, 0-9 and _.`)
    if (this.byName.has(block.name)) throw new Error(`The block "${block.name}" is defined twice.`)
    const states = combinations(block).map((properties, i) => ({ id: this.states.length + i, block, properties }))
    this.byName.set(block.name, states)
    this.states.push(...states)
  }

  private find(text: string) {
    const [, name, list] = STATE_TEXT.exec(text) ?? []
    if (!name) throw new Error(`"${text}" is not a block. Write it as name or name[property=value].`)
    const states = this.byName.get(name)
    if (!states) throw new Error(`Unknown block "${name}".`)

    const allowed = new Map(Object.entries(states[0].block.properties ?? {}))
    const wanted = { ...states[0].properties }
    for (const pair of list ? list.split(',') : []) {
      const [key, ...rest] = pair.split('=')
      const value = rest.join('=')
      const values = allowed.get(key)
      if (!values) throw new Error(`${name} has no property "${key}".`)
      if (!values.includes(value))
        throw new Error(`The ${key} of ${name} is one of ${values.join(', ')}, not "${value}".`)
      wanted[key] = value
    }
    let offset = 0
    for (const key in wanted) offset = offset * allowed.get(key)!.length + allowed.get(key)!.indexOf(wanted[key])
    return states[offset]
  }
}
