import type { EditableBlocks } from '../world/BlockView'
import type { Vec3 } from '../world/coords'
import type { Command } from './commands/Command'

/** What a feature may register in the simulation. */
export interface BehaviourApi {
  command(command: Command): void
  /** Runs for each block next to one that has changed, before any client hears of the change. */
  onNeighbourChanged(hook: NeighbourHook): void
}

export type NeighbourHook = (world: EditableBlocks, position: Vec3) => void
export type BehaviourFeature = (api: BehaviourApi) => void

/** Everything that features have registered in the simulation. */
export class Behaviour {
  readonly commands = new Map<string, Command>()
  readonly neighbourHooks: NeighbourHook[] = []

  constructor(features: readonly BehaviourFeature[]) {
    for (const feature of features)
      feature({
        command: (command) => void this.commands.set(command.name, command),
        onNeighbourChanged: (hook) => void this.neighbourHooks.push(hook),
      })
  }
}
