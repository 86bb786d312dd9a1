import { cellAt, samePosition } from '../world/coords'
import { HOTBAR_SLOTS } from '../world/player/inventory'
import { offset, SIDEWAYS, Survey } from './routes'
import { click, hold } from './worlds'

const BEST_FIRST = ['diamond', 'iron', 'stone', 'wooden']
const COLLECTING_RANGE = 8
/** After so many it is going round in circles. */
const MOST_ROUTES = 500

/** The cells beside a standing player that they can work on, from the floor up. */
const beside = (cell, heights) => heights.flatMap((y) => SIDEWAYS.map(({ x, z }) => offset(cell, x, y, z)))

/** Plays survival as a player does: it reads blocks and entities, and acts only through inputs and slots. */
export class Bot {
  constructor(game) {
    this.game = game
    this.player = game.player
    this.routes = 0
  }

  get survey() {
    return new Survey(this.game.world)
  }

  /** The cell of its feet, also on farmland. */
  get cell() {
    return cellAt(offset(this.player.position, 0, 0.2, 0))
  }

  /** How many it carries of an item, or of those that match a pattern. */
  count(wanted) {
    return this.player.inventory.reduce((sum, stack) => sum + (matches(stack?.item, wanted) ? stack.count : 0), 0)
  }

  slotOf(wanted) {
    const slot = this.player.inventory.findIndex((stack) => matches(stack?.item, wanted))
    if (slot < 0) throw new Error(`The bot has no ${wanted}.`)
    return slot
  }

  wield(wanted) {
    const slot = this.slotOf(wanted)
    if (slot < HOTBAR_SLOTS) this.player.selectSlot(slot)
    else this.player.swapSlots(slot, this.player.selectedSlot)
  }

  async waitFor(what, isDone, mostTicks, step = 1) {
    for (let ticks = 0; !isDone(); ticks += step) {
      if (ticks > mostTicks) throw new Error(`At ${JSON.stringify(this.player.position)}, the bot gave up on ${what}.`)
      await this.game.tick(step)
    }
  }

  /** Digs a block with its best tool, and first whatever hides it. */
  async dig(cell) {
    const { player } = this
    const { name } = this.survey.at(cell)
    const isDug = () => {
      if (this.survey.at(cell).name !== name) return true
      // Low enough to hit a small plant, which has no body.
      player.lookAt(cell.x + 0.5, cell.y + (this.survey.at(cell).isSolid ? 0.5 : 0.1), cell.z + 0.5)
      const kind = player.target && this.survey.at(player.target).tool
      const tool = BEST_FIRST.map((tier) => `${tier}_${kind}`).find((item) => this.count(item) > 0)
      if (tool) this.wield(tool)
      return false
    }
    player.setInput({ dig: true })
    await this.waitFor(`digging ${name}`, isDug, 1000)
    player.setInput({ dig: false })
  }

  /** Uses an item on the top of a block. */
  async useOn(cell, item) {
    if (item) this.wield(item)
    await click(this.game, 'use', cell.x + 0.5, cell.y + 0.93, cell.z + 0.5)
  }

  /** Walks to the middle of a cell in the next column. */
  async stepTo(cell) {
    const { player } = this
    const hasArrived = () => {
      const { x, y, z } = player.position
      const isOver = Math.hypot(cell.x + 0.5 - x, cell.z + 0.5 - z) < 0.18
      if (!isOver) player.lookAt(cell.x + 0.5, y + 1, cell.z + 0.5)
      player.setInput({ forward: !isOver, jump: !isOver && cell.y > y + 0.5 })
      return isOver && player.onGround && this.cell.y === cell.y
    }
    await this.waitFor(`a step to ${JSON.stringify(cell)}`, hasArrived, 100)
  }

  /** Walks and digs to the nearest cell that `isGoal` accepts, and says whether it found a way. */
  async goTo(isGoal, search) {
    if (++this.routes > MOST_ROUTES) throw new Error(`The bot is stuck at ${JSON.stringify(this.cell)}.`)
    await this.waitFor('landing', () => this.player.onGround, 100)
    const route = this.survey.route(this.cell, isGoal, search)
    for (const next of route ?? []) {
      const obstacles = this.survey.obstacles(this.cell, next)
      // Its own digging may have taken the floor from a later step.
      if (!obstacles) return this.goTo(isGoal, search)
      for (const cell of obstacles) if (this.survey.at(cell).isSolid) await this.dig(cell)
      await this.stepTo(next)
    }
    return route !== null
  }

  /** Goes to stand beside a block that `isWanted` accepts, and gives its place. */
  async approach(isWanted, heights, towards) {
    const findBeside = (cell, survey) => beside(cell, heights).find((place) => isWanted(place, survey))
    if (!(await this.goTo(findBeside, { towards })))
      throw new Error(`The bot finds no way from ${JSON.stringify(this.cell)}.`)
    return findBeside(this.cell, this.survey) ?? this.approach(isWanted, heights, towards)
  }

  /** Picks up what lies nearby of an item, unless it is hard to get at. */
  async collect(wanted) {
    const isNear = ({ x, y, z }, from, range) => Math.hypot(x - from.x, z - from.z) < range && y - from.y > -range / 2
    const lying = () =>
      this.game.world
        .entities()
        .filter(({ type, data }) => type === 'item' && matches(data.item, wanted))
        .map(({ position }) => position)
        .filter((at) => isNear(at, this.player.position, COLLECTING_RANGE) && !this.survey.at(cellAt(at)).isFluid)
    for (let tries = 0; tries < 5 && lying().length > 0; tries++) {
      await this.game.tick(15)
      const places = lying()
      const canGrasp = (cell) => places.some((at) => isNear(at, offset(cell, 0.5, 0, 0.5), 1) && at.y - cell.y < 2)
      if (places.length === 0 || !(await this.goTo(canGrasp, { mostCells: 500 }))) return
    }
  }

  /** Digs the nearest blocks of a kind until it carries so many of an item. */
  async gather(block, item, count) {
    const isWanted = (cell, survey) => matches(survey.at(cell).name, block) && survey.isSafeToDig(cell)
    while (this.count(item) < count) {
      await this.dig(await this.approach(isWanted, [0, 1, 2, -1]))
      await this.collect(item)
    }
  }

  /** Sets a block down on open ground, and gives its place. */
  async place(item) {
    const isFree = (cell, survey) =>
      survey.at(offset(cell, 0, -1, 0)).isFloor && [0, 1].every((y) => survey.at(offset(cell, 0, y, 0)).name === 'air')
    const cell = await this.approach(isFree, [0])
    await this.stepTo(this.cell)
    await this.useOn(offset(cell, 0, -1, 0), item)
    return cell
  }

  async visit(place) {
    await this.approach((cell) => samePosition(cell, place), [0], place)
  }

  /** Goes to a block, does something in its screen, and closes that. */
  async workAt(place, work) {
    await this.visit(place)
    await this.useOn(place)
    await this.waitFor('a screen', () => this.player.screen, 5)
    await work()
    this.player.closeScreen()
  }

  /** Jumps on the spot for as long as it takes. */
  async exercise(isDone) {
    this.player.setInput({ jump: true })
    await this.waitFor('exercise', isDone, 20_000, 10)
    await hold(this.game, { jump: false }, 15)
  }
}

const matches = (name, wanted) => (typeof wanted === 'string' ? name === wanted : wanted.test(name ?? ''))
