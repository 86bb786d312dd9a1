import type { Answer, Request } from '../protocol/messages'
import type { BlockChoice } from '../world/blocks/BlockRegistry'
import type { ColumnPosition, Vec3 } from '../world/coords'
import { OVERWORLD } from '../world/dimensions'
import { CONSOLE_NAME } from './Blame'
import type { CommandContext, NamedPlayer } from './commands/Command'
import { completeCommand, runCommand } from './commands/runCommand'
import { UNLOGGED } from './editing/Editor'
import { regionBetween } from './editing/Pattern'
import { prepareFill } from './fillBox'
import type { Simulation } from './Simulation'

/** Fills boxes in the sender's name, as steps that they can undo, and adds the columns that it touches to `columns`. */
function fillFor(simulation: Simulation, sender: NamedPlayer | null, columns: ColumnPosition[]) {
  const { world, life } = simulation.realm(sender?.dimension ?? OVERWORLD)
  const author = sender?.name ?? CONSOLE_NAME
  return async (a: Vec3, b: Vec3, block: BlockChoice) => {
    const filling = await prepareFill(world, a, b, block, author)
    let count = 0
    const work = () => {
      count = filling.run()
      world.blame.on(author, () => life.react())
    }
    if (sender) simulation.editorOf(sender).record(work, filling.volume > 1)
    else work()
    if (sender && filling.isUnnoted) simulation.tell(sender, UNLOGGED)
    columns.push(...filling.columns)
    return count
  }
}

function contextOf(simulation: Simulation, sender: NamedPlayer | null, columns: ColumnPosition[]): CommandContext {
  const { level, players, warden, behaviour } = simulation
  const { world, life, land } = simulation.realm(sender?.dimension ?? OVERWORLD)
  return {
    content: world.content,
    world: life,
    terrain: land.terrain,
    sender,
    author: sender?.name ?? CONSOLE_NAME,
    get caller() {
      return bodyOf(sender)
    },
    get editor() {
      return simulation.editorOf(bodyOf(sender))
    },
    origin: sender?.position ?? level.spawn,
    isOperator: !sender || warden.isOperator(sender),
    players,
    savedPlayers: () => simulation.saver.readPlayers(),
    commands: [...warden.commands, ...behaviour.commands.values()],
    entityTypes: [...behaviour.entityTypes.keys()],
    level,
    fill: fillFor(simulation, sender, columns),
  }
}

function bodyOf(sender: NamedPlayer | null) {
  if (!sender) throw new Error('The console has no body: name a player or a place.')
  return sender
}

/** Does what a request asks, unchecked. With no sender, it is the console's. */
export async function answerRequest(
  simulation: Simulation,
  sender: NamedPlayer | null,
  request: Request,
): Promise<Answer> {
  const answer = { text: '', columns: [] as ColumnPosition[] }
  const context = () => contextOf(simulation, sender, answer.columns)
  const editor = () => simulation.editorOf(bodyOf(sender))
  switch (request.type) {
    case 'sync':
      break
    case 'complete':
      return { ...answer, completion: completeCommand(request.text, context()) }
    case 'statistics':
      return { ...answer, statistics: { ...sender?.statistics } }
    case 'export':
      return { ...answer, file: await simulation.exportWorld('World') }
    case 'copy':
      return { ...answer, build: await editor().copy(regionBetween(request.a, request.b)) }
    case 'watch':
      simulation.watch(bodyOf(sender), request.watching)
      break
    case 'skin':
      simulation.dress(bodyOf(sender), request.skin)
      break
    case 'save':
      await simulation.saver.save()
      break
    case 'command':
      answer.text = await runCommand(request.text, context())
      simulation.settleCommand()
      break
    case 'setBlock': {
      const { position, block } = request
      await fillFor(simulation, sender, answer.columns)(position, position, simulation.world.content.blocks.read(block))
      break
    }
    case 'chat':
      simulation.broadcast({ from: sender?.name ?? null, text: request.text })
      break
    case 'beginPaste':
      editor().beginPaste(request.position, request.size, request.placement)
      break
    case 'piece':
      await editor().continuePaste(request.piece)
      break
    case 'endPaste':
      await editor().continuePaste()
      break
    case 'undo':
    case 'redo':
      await editor().retrace(request.type)
  }
  if (sender) answer.columns.push(...editor().columns.splice(0))
  return answer
}
