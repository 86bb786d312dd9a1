import { cellAt } from '../../world/coords'

const RELEASED = Object.fromEntries(
  'forward back left right jump sneak sprint dig use'.split(' ').map((key) => [key, false]),
)
/** It puts a player wherever it is told to. */
const GOES_ANYWHERE = /^\/(tp|teleport)\b/

export const words = ({ x, y, z }) => `${x} ${y} ${z}`
export const offset = ({ x, y, z }, dx, dy, dz) => ({ x: x + dx, y: y + dy, z: z + dz })

/** One player's hands. Whatever takes time is a generator, which yields once for each tick. */
export class Actor {
  constructor(monkey, game) {
    const { random, content, tally } = monkey
    Object.assign(this, { monkey, game, random, content, tally, player: game.player, world: game.world })
  }

  /** The other player's handle, if they are in. */
  get other() {
    return [...this.monkey.actors.values()].find((actor) => actor !== this)?.player
  }

  draw(deck, choices) {
    return this.monkey.draw(deck, choices)
  }

  note(text) {
    this.monkey.note(`${this.player.name}: ${text}`)
  }

  /** Gives the reply, or undefined for a refusal. */
  async run(command) {
    this.note(command)
    const reply = await this.game.command(command).catch(({ message }) => this.note(`  refused: ${message}`))
    if (reply !== undefined) this.tally.reach('commands', command.split(' ')[0].slice(1))
    this.monkey.checkWalls(GOES_ANYWHERE.test(command))
    return reply
  }

  /** Calls a member of the player's handle. Says whether that was not refused. */
  call(member, ...values) {
    this.note(`${member}(${JSON.stringify(values).slice(1, -1)})`)
    try {
      this.player[member](...values)
      return true
    } catch (error) {
      if (error.constructor !== Error) throw error
      this.note(`  refused: ${error.message}`)
      return false
    }
  }

  /** A cell within reach, and not their own. */
  nearby(least = 2, most = 3) {
    const { random } = this
    const [far, near] = [random.int(least, most) * random.pick([-1, 1]), random.int(-most + 1, most - 1)]
    const [dx, dz] = random.chance(0.5) ? [far, near] : [near, far]
    const cell = offset(cellAt(this.player.position), dx, 0, dz)
    return { ...cell, y: Math.max(1, Math.min(250, cell.y)) }
  }

  /** A cell within reach, with a floor, and nothing between it and them. */
  async clearing(floor = 'stone') {
    const [here, cell] = [cellAt(this.player.position), this.nearby()]
    await this.run(`/fill ${words(here)} ${words(offset(cell, 0, 2, 0))} air`)
    await this.run(`/fill ${words(offset(here, 0, -1, 0))} ${words(offset(cell, 0, -1, 0))} ${floor}`)
    return cell
  }

  /** Any of a block's states. */
  stateOf(name) {
    const { blocks } = this.content
    return blocks.format(this.random.pick(this.monkey.statesOf(name)).id)
  }

  blockAt({ x, y, z }) {
    return this.world.getBlock(x, y, z)
  }

  async give(item, count = 1) {
    if (this.player.inventory.filter(Boolean).length > 32 && this.random.chance(0.8)) await this.run('/clear')
    await this.run(`/give ${item} ${count}`)
  }

  async take(item, count = 1) {
    await this.give(item, count)
    const slot = this.player.inventory.findIndex((stack) => stack?.item === item)
    if (slot > 8) this.call('swapSlots', slot, this.player.selectedSlot)
    else if (slot >= 0) this.call('selectSlot', slot)
  }

  /** The entities within some blocks, the nearest first. */
  around(blocks, isWanted = () => true) {
    const { x, y, z } = this.player.position
    const away = ({ position }) => Math.hypot(position.x - x, position.y - y, position.z - z)
    const [, ...others] = this.world.entities()
    return others.filter((entity) => away(entity) < blocks && isWanted(entity)).sort((a, b) => away(a) - away(b))
  }

  faceCell({ x, y, z }, height = 0.5) {
    this.player.lookAt(x + 0.5, y + height, z + 0.5)
  }

  /** Says whether it is still there. */
  faceEntity({ id }) {
    const { position } = this.world.entities().find((entity) => entity.id === id) ?? {}
    if (position) this.player.lookAt(position.x, position.y + 0.4, position.z)
    return Boolean(position)
  }

  randomKeys() {
    const odds = { forward: 0.7, back: 0.1, left: 0.2, right: 0.2, jump: 0.4, sprint: 0.4, sneak: 0.1 }
    return Object.fromEntries(Object.entries(odds).map(([key, chance]) => [key, this.random.chance(chance)]))
  }

  release() {
    this.player.setInput(RELEASED)
  }

  /** Gives what `until` gave, which ends the wait early. */
  *wait(ticks, until = () => false) {
    for (let i = 0; i < ticks; i++) {
      yield
      const outcome = until()
      if (outcome) return outcome
    }
  }

  *hold(input, ticks = 1, until) {
    const { target, targetEntity } = this.player
    const held = Object.keys(input).filter((key) => input[key])
    this.note(`holds ${held} for ${ticks} at ${targetEntity?.type ?? (target && words(target))}`)
    this.player.setInput(input)
    const outcome = yield* this.wait(ticks, until)
    this.release()
    return outcome
  }

  /** Says whether some work has changed a block, what they carry or where they are, or has been heard. */
  async *notice(work) {
    let isNoticed = false
    const stops = ['blockChanged', 'inventoryChanged', 'cue'].map((event) =>
      this.game.on(event, ({ name }) => (isNoticed ||= !/step|idle/i.test(name ?? ''))),
    )
    yield* work
    for (const stop of stops) stop()
    return isNoticed
  }
}
