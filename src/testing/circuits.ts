import { flatWorld, openWorld } from './worlds'

/*
 * A circuit as text: layers from the bottom up, parted by `|`, each seen from above with north at the top. Cells are
 * parted by spaces, and the whole stands on stone. An arrow shows the way that the signal goes.
 *
 *   .   air       #   stone     g   glass     +   wire     R   redstone block     L   lamp
 *   i   a torch on the floor    i>  one on the wall to its west
 *   2>  a repeater of delay 2   c>  a comparator           s>  one that subtracts
 *   o>  an observer, also `ou` and `od` for a pulse that goes up or down
 *
 * `out=L` names a cell. `a=.` is an input, which `set({ a: 1 })` fills with a redstone block. `legend` adds cells:
 * with `{ P: 'piston[facing=$to]' }`, `P^` is a piston that faces north. `$from` is the opposite of the arrow.
 */
const LEGEND = {
  '.': 'air',
  '#': 'stone',
  g: 'glass',
  '+': 'redstone_wire',
  R: 'redstone_block',
  L: 'redstone_lamp',
  i: (to) => (to ? 'redstone_wall_torch[facing=$to]' : 'redstone_torch'),
  c: 'comparator[facing=$from]',
  s: 'comparator[facing=$from,mode=subtract]',
  o: 'observer[facing=$from]',
  ...Object.fromEntries([1, 2, 3, 4].map((delay) => [delay, `repeater[facing=$from,delay=${delay}]`])),
}

const ARROWS = { '^': 'north', '>': 'east', v: 'south', '<': 'west', u: 'up', d: 'down' }
const OPPOSITES = { north: 'south', south: 'north', east: 'west', west: 'east', up: 'down', down: 'up' }
const SIDES = ['north', 'east', 'south', 'west']

/** The four rotations, one above another, each over a corner of eight sections at negative coordinates. */
export const PLACINGS = [0, 1, 2, 3].map((turns) => ({ turns, at: [-32, 31 + turns * 32 + (turns % 2), -32] }))

/**
 * The cells of a circuit whose middle is `at`, turned clockwise, perhaps after mirroring east and west. Every direction in
 * a block's text is turned too.
 */
export function layOut(text, { at = [0, 4, -12], turns = 0, isMirrored = false, legend = {} } = {}) {
  const rows = text
    .trim()
    .split('\n')
    .map((row) => row.split('|').map((layer) => layer.trim().split(/\s+/)))
  const turned = (side) => SIDES[(SIDES.indexOf(side) * (isMirrored ? 3 : 1) + turns) % 4]
  const width = Math.max(...rows.map(([layer]) => layer.length))
  const placeOf = (column, layer, row) => {
    let [x, z] = [(column - (width >> 1)) * (isMirrored ? -1 : 1), row - (rows.length >> 1)]
    for (let i = 0; i < turns; i++) [x, z] = [-z, x]
    return [at[0] + x, at[1] + layer, at[2] + z]
  }
  const cells = rows.flatMap((layers, row) =>
    layers.flatMap((words, layer) =>
      words.map((word, column) => {
        const [, name, key, arrow] = /^(?:(\w+)=)?(.+?)([\^>v<ud])?$/.exec(word)
        const entry = legend[key] ?? LEGEND[key]
        if (!entry) throw new Error(`The legend has no "${key}".`)
        const block = (typeof entry === 'function' ? entry(ARROWS[arrow]) : entry)
          .replace('$to', ARROWS[arrow])
          .replace('$from', OPPOSITES[ARROWS[arrow]])
          .replace(/north|east|south|west/g, turned)
        return { name, block, layer, position: placeOf(column, layer, row) }
      }),
    ),
  )
  return { cells, floor: [placeOf(0, -1, 0), placeOf(width - 1, -1, rows.length - 1)] }
}

/** A block's `power` or `level`, or else 15 if it is lit or powered. */
export const levelOf = (block) =>
  Number(/(?:power|level)=(\d+)/.exec(block)?.[1] ?? (/(lit|powered)=true|^redstone_block/.test(block) ? 15 : 0))

/** A circuit that has been built. `reload` changes its `game`. */
class Circuit {
  game
  cells

  constructor(game, cells) {
    this.game = game
    this.cells = cells
  }

  at(name) {
    return this.cells.find((cell) => cell.name === name).position
  }

  block(name) {
    return this.game.world.getBlock(...this.at(name))
  }

  level(name) {
    return levelOf(this.block(name))
  }

  /** Takes a block for each name, or a truth value for a redstone block or air. No tick passes. */
  async set(inputs) {
    const blockFor = (value) => (typeof value === 'string' ? value : value ? 'redstone_block' : 'air')
    await Promise.all(
      Object.entries(inputs).map(([name, value]) => this.game.world.setBlock(...this.at(name), blockFor(value))),
    )
  }

  /** Runs some ticks. Gives a cell's level after each as a hexadecimal digit, with `_` for 0 and `#` for 15. */
  async trace(name, ticks) {
    let trace = ''
    while (trace.length < ticks) {
      await this.game.tick()
      trace += '_123456789abcde#'[this.level(name)]
    }
    return trace
  }

  async reload(options = {}) {
    const from = await this.game.exportWorld()
    await this.game.close()
    this.game = await openWorld({ from, ...options })
  }
}

const leans = ({ block }) => +/wire|torch|repeater|comparator|rail|lever|button|plate/.test(block)

/** Builds a circuit within one tick, as `layOut` places it: supports first, and else as `order` sorts the cells. */
export async function build(game, text, { order = (cells) => cells, ...placing } = {}) {
  const { cells, floor } = layOut(text, placing)
  await game.command(`/fill ${floor.flat().join(' ')} stone`)
  for (const { position, block } of order(cells).toSorted((a, b) => leans(a) - leans(b)))
    if (block !== 'air') await game.world.setBlock(...position, block)
  return new Circuit(game, cells)
}

/** A flat world whose player is under `PLACINGS`. */
export const workshop = () => flatWorld('creative', '/tp -32 4 -32')

/** Builds a circuit at each of `PLACINGS` in a new world. They are worked as one, and must all answer alike. */
export async function buildEveryWay(text, options = {}) {
  const game = await workshop()
  const circuits = []
  for (const placing of PLACINGS) circuits.push(await build(game, text, { ...placing, ...options }))
  return new (class extends Circuit {
    level(name) {
      const levels = circuits.map((circuit) => circuit.level(name))
      if (new Set(levels).size > 1) throw new Error(`"${name}" differs between the rotations: ${levels}.`)
      return levels[0]
    }

    async set(inputs) {
      for (const circuit of circuits) await circuit.set(inputs)
    }

    async reload(options) {
      await super.reload(options)
      for (const circuit of circuits) circuit.game = this.game
    }
  })(game, circuits[0].cells)
}
