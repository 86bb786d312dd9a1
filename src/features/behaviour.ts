import { Behaviour } from '../sim/behaviour'
import { commands } from './commands/behaviour'
import { doors } from './shapes/behaviour'
import { landscape } from './landscape/behaviour'
import { support } from './support/behaviour'

export const createBehaviour = () => new Behaviour([commands, landscape, doors, support])
