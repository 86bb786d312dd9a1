import { messageOf } from '../../world/errors'
import { Arguments } from './Arguments'
import { usageOf, type CommandContext } from './Command'

/** Runs a line such as `/give torch 3`. Resolves with the reply, or rejects with what was wrong and the usage. */
export async function runCommand(line: string, context: CommandContext) {
  const args = new Arguments(line.trim().replace(/^\//, ''), context)
  const name = args.word('a command. Try /help').toLowerCase()
  const command = context.commands.find((candidate) => candidate.name === name)
  if (!command) throw new Error(`Unknown command "/${name}". Try /help.`)

  let work
  try {
    work = command.parse(args, context)
    args.end()
  } catch (cause) {
    throw new Error(`${messageOf(cause)} Usage: ${usageOf(command)}`, { cause })
  }
  return work()
}
