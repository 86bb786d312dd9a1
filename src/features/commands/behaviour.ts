import type { BehaviourFeature } from '../../sim/behaviour'
import { availableCommands, usageOf } from '../../sim/commands/Command'
import { blockCommands } from './blocks'
import { itemCommands } from './items'
import { levelCommands } from './level'
import { playerCommands } from './players'
import { vitalCommands } from './vitals'

export const commands: BehaviourFeature = (api) => {
  api.command({
    name: 'help',
    isAlwaysAllowed: true,
    usage: '[COMMAND]',
    summary: 'Lists the commands',
    parse(args, context) {
      const available = availableCommands(context).sort((a, b) => (a.name < b.name ? -1 : 1))
      const wanted = args.remaining > 0 && args.choice(available.map(({ name }) => name))
      const listed = available.filter(({ name }) => !wanted || name === wanted)
      return () => listed.map((command) => `${usageOf(command)} - ${command.summary}`).join('\n')
    },
  })

  for (const register of [playerCommands, vitalCommands, itemCommands, blockCommands, levelCommands]) register(api)
}
