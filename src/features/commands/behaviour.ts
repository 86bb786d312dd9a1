import type { BehaviourFeature } from '../../sim/behaviour'
import { usageOf, type NamedPlayer } from '../../sim/commands/Command'
import { addItems, INVENTORY_SLOTS } from '../../world/player/inventory'
import { GAME_MODES } from '../../world/player/modes'
import { setMode } from '../../world/player/Player'
import { DAY_TICKS } from '../../world/time'

const TIMES_OF_DAY = { sunrise: 23_500, day: 1000, noon: 6000, sunset: 12_000, night: 13_000, midnight: 18_000 }
const MAX_TICKS = 1_000_000_000

const namesOf = (players: readonly NamedPlayer[]) => players.map(({ name }) => name).join(', ')

export const commands: BehaviourFeature = (api) => {
  api.command({
    name: 'help',
    usage: '[COMMAND]',
    summary: 'Lists the commands',
    parse(args, context) {
      const wanted = args.remaining > 0 && args.choice(context.commands.map(({ name }) => name))
      const listed = context.commands.filter(({ name }) => !wanted || name === wanted)
      return () => listed.map((command) => `${usageOf(command)} - ${command.summary}`).join('\n')
    },
  })

  api.command({
    name: 'tp',
    usage: '[TARGET] X Y Z',
    summary: 'Moves a player',
    parse(args) {
      const targets = args.targets()
      const { x, y, z } = args.position()
      return () => {
        for (const player of targets) {
          player.position = { x, y, z }
          player.velocity = { x: 0, y: 0, z: 0 }
          player.onGround = false
        }
        return `Moved ${namesOf(targets)} to ${[x, y, z].map((value) => +value.toFixed(2)).join(' ')}`
      }
    },
  })

  api.command({
    name: 'time',
    usage: 'set TIME | add TICKS | query',
    summary: 'Changes or tells the time of day',
    parse(args, { level }) {
      const verb = args.choice(['set', 'add', 'query'])
      if (verb === 'query' && args.remaining > 0) args.choice(['daytime'])
      const ticks = verb === 'query' ? 0 : args.integer(0, MAX_TICKS, verb === 'set' ? TIMES_OF_DAY : {})
      return () => {
        level.time = verb === 'set' ? ticks : level.time + ticks
        return `The time is ${level.time % DAY_TICKS}`
      }
    },
  })

  api.command({
    name: 'gamemode',
    usage: 'MODE [TARGET]',
    summary: "Changes a player's mode",
    parse(args) {
      const mode = args.choice(GAME_MODES)
      const targets = args.targets()
      return () => {
        for (const player of targets) setMode(player, mode)
        return `Set ${namesOf(targets)} to ${mode} mode`
      }
    },
  })

  api.command({
    name: 'give',
    usage: '[TARGET] ITEM [COUNT]',
    summary: 'Gives a player items',
    parse(args) {
      const targets = args.targets()
      const { name, maxStack } = args.item()
      const count = args.remaining > 0 ? args.integer(1, INVENTORY_SLOTS * maxStack) : 1
      return () => {
        const results = targets.map((player) => addItems(player.inventory, { item: name, count }, maxStack))
        const full = targets.filter((_, i) => results[i].left > 0)
        if (full.length > 0)
          throw new Error(`There is no room for ${count} ${name} in the inventory of ${namesOf(full)}.`)
        targets.forEach((player, i) => (player.inventory = results[i].inventory))
        return `Gave ${count} ${name} to ${namesOf(targets)}`
      }
    },
  })

  api.command({
    name: 'fill',
    usage: 'X1 Y1 Z1 X2 Y2 Z2 BLOCK',
    summary: 'Fills a box with one block',
    parse(args, { fill }) {
      const corners = [args.blockPosition(), args.blockPosition()] as const
      const block = args.block()
      return async () => {
        const count = await fill(...corners, block)
        return `Filled ${count} ${count === 1 ? 'block' : 'blocks'}`
      }
    },
  })

  api.command({
    name: 'seed',
    usage: '',
    summary: "Tells the world's seed",
    parse:
      (_, { level }) =>
      () =>
        `Seed: ${level.seed}`,
  })
}
