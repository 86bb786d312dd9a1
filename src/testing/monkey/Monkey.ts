import { once } from 'node:events'
import { deserialize, serialize } from 'node:v8'
import { hashText, Random } from '../../world/generation/random'
import { Actor } from './Actor'
import { checkReopened, checkReturned } from './checks/reopening'
import { checkReplica } from './checks/replicas'
import { checkValues } from './checks/values'
import { Walls } from './checks/Walls'
import { nextDeed } from './deeds'
import { GUEST, HOST, Stage } from './Stage'
import { Tally } from './Tally'
import { upheave } from './upheavals'

/** Ticks between checks. Walls are checked after every tick and command. */
const EVERY = { replicas: 20, values: 100, light: 400 }
/** The mean ticks between upheavals. They come thick at first, so that a short run has each kind. */
const gapAt = (tick) => Math.min(100 + tick / 20, 600)
const NOTES_KEPT = 60

/** Plays two players in a headless world. All that it does follows from its seed. */
export class Monkey {
  tick = 0
  tally = new Tally()
  actors = new Map()
  notes = []
  faults = []
  decks = new Map()
  records = []
  /** All that it had when the world was last opened. A monkey that is given this plays on just as this one did. */
  checkpoint = null

  constructor(seed, checkpoint) {
    this.seed = seed
    if (!checkpoint) return
    const { tick, decks, tally, records } = deserialize(checkpoint)
    Object.assign(this, { tick, decks, records, tally: Object.assign(new Tally(), tally) })
  }

  /** Rejects at the first fault, with the seed, the tick and the last actions. */
  async play(ticks, afterTick = () => {}) {
    const onFault = (this.onFault = (error) => this.faults.push(error instanceof Error ? error : new Error(error)))
    const { error, warn } = console
    Object.assign(console, { error: onFault, warn: onFault })
    process.on('unhandledRejection', onFault)
    const done = new AbortController()
    const stall = once(process, 'beforeExit', done).then(() => Promise.reject(new Error('It waits for ever.')))
    try {
      // A fault that was only logged is the cause of whatever is thrown after it.
      await Promise.race([this.run(ticks, afterTick), stall]).catch((thrown) =>
        Promise.reject(this.faults[0] ?? thrown),
      )
    } catch (cause) {
      const story = `Seed "${this.seed}", tick ${this.tick}: ${cause.message}\nThe last actions:\n${this.notes.join('\n')}`
      throw new Error(story, { cause })
    } finally {
      done.abort()
      this.stage?.close()
      process.off('unhandledRejection', onFault)
      Object.assign(console, { error, warn })
    }
  }

  /** After a deed, so that what it has set going can run its course. A short run has no time for that. */
  get longestRest() {
    return Math.min(Math.floor(this.tick / 500), 50)
  }

  get report() {
    const { content, stage } = this
    const items = [...content.items.values()]
    const { commands, entityTypes } = stage.simulation.behaviour
    return this.tally.describe({
      'blocks placed by hand': items.filter(({ block }) => block).map(({ name }) => name),
      'items tried': items.filter(({ block }) => !block).map(({ name }) => name),
      commands: [...commands.keys()],
      dimensions: [...content.dimensions.keys()],
      entities: [...entityTypes.keys()],
      screens: [...content.screens.keys()],
    })
  }

  note(text) {
    if (this.notes.push(`${this.tick} ${text}`) > NOTES_KEPT) this.notes.shift()
  }

  /** Each of the choices comes once before any comes again. */
  draw(name, choices) {
    if (!this.decks.get(name)?.length) this.decks.set(name, [...choices.keys()])
    const deck = this.decks.get(name)
    return choices[deck.splice(this.random.int(0, deck.length - 1), 1)[0] % choices.length]
  }

  /** Likewise, but in their order. */
  next(name, choices) {
    const [turn] = this.decks.get(name) ?? [0]
    this.decks.set(name, [turn + 1])
    return choices[turn % choices.length]
  }

  statesOf(name) {
    return this.content.blocks.states.filter(({ block }) => block.name === name)
  }

  checkWalls(isExcused) {
    for (const { walls } of this.actors.values()) walls.check(isExcused)
  }

  async run(ticks, afterTick) {
    await this.open(this.records)
    for (; this.tick < ticks; afterTick(this)) {
      await this.step()
      if (this.tick < this.calmUntil) continue
      this.planUpheaval()
      await upheave(this)
    }
    this.throwFaults()
  }

  async step() {
    if (this.away && this.tick >= this.away.until) await this.admit(GUEST, this.away.keepsakes, true)
    for (const actor of this.actors.values()) await this.act(actor)
    await this.actors.get(HOST).game.tick()
    this.tick++
    this.throwFaults()
    this.checkWalls()
    this.check()
  }

  /** Goes on with a player's deed, or with as many new ones as it takes to use up the tick. */
  async act(actor) {
    for (;;) {
      if (!actor.deed) {
        if (this.tick < actor.restsUntil) return
        actor.deed = nextDeed(actor)
        actor.note(`— ${actor.deed.name}, in ${actor.player.mode} in the ${actor.player.dimension}`)
      }
      const { done, value } = await actor.deed.steps.next()
      this.throwFaults()
      if (actor.player.screen) this.tally.reach('screens', actor.player.screen.type)
      if (!done) return
      this.tally.count(actor.deed.name, value)
      actor.deed = null
      actor.restsUntil = this.tick + this.random.int(0, this.longestRest)
    }
  }

  check() {
    const { stage, tally, tick } = this
    if (tick % EVERY.replicas !== 0) return
    for (const [name, { game, picture }] of stage.seats) {
      checkReplica(stage, name)
      tally.checked('replicas')
      if (tick % EVERY.light === 0 && picture.check(name, stage.realmOf(name).world, game.player.position))
        tally.checked('light')
      for (const { type } of game.world.entities()) tally.reach('entities', type)
    }
    if (tick % EVERY.values !== 0) return
    checkValues(stage.simulation)
    tally.checked('stacks')
  }

  throwFaults() {
    if (this.faults.length > 0) throw this.faults[0]
  }

  async open(records, before) {
    const { seed, tick, decks, tally } = this
    this.checkpoint = serialize({ tick, decks, tally, records })
    this.random = new Random(hashText(`${seed} ${tick}`))
    this.planUpheaval()
    const options = { seed, mode: 'survival' }
    this.stage = await Stage.open(records, options, this.onFault)
    this.content = this.stage.simulation.world.content
    if (before) await checkReopened(before.simulation, this.stage.simulation)
    this.actors.clear()
    for (const name of [HOST, GUEST]) await this.admit(name, before?.keepsakes[name], name === GUEST && this.away)
  }

  async admit(name, keepsakes, hasWorldMoved) {
    const { stage, tally } = this
    this.note(`${name} joins`)
    const game = await stage.join(name)
    if (keepsakes) checkReturned(stage, name, keepsakes, hasWorldMoved)
    if (name === GUEST) this.away = null
    const walls = new Walls(stage, name)
    this.actors.set(name, Object.assign(new Actor(this, game), { walls }))
    walls.check()
    tally.reach('dimensions', game.player.dimension)
    game.on('placed', (block) => this.actors.forEach(({ walls }) => walls.notePlaced(block)))
    game.on('dimensionChanged', ({ dimension }) => tally.reach('dimensions', dimension))
    game.on('modeChanged', ({ mode }) => tally.reach('modes', mode))
    game.on('death', ({ cause }) => tally.reach('deaths', cause))
    game.on('cue', (cue) => tally.reach('cues', cue.name))
    game.on('achievement', (earned) => tally.reach('achievements', earned.name))
  }

  planUpheaval() {
    this.calmUntil = this.tick + this.random.int(1, 2 * gapAt(this.tick))
  }
}
