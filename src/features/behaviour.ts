import { Behaviour } from '../sim/behaviour'
import { commands } from './commands/behaviour'
import { support } from './support/behaviour'

export const createBehaviour = () => new Behaviour([commands, support])
