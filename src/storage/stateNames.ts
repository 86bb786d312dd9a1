import { UNKNOWN_STATES, type BlockRegistry } from '../world/blocks/BlockRegistry'
import type { StateNames } from './records'

/** The names of one world's states. A name that nothing defines gets a stand-in state, and is saved as it came. */
export function createStateNames(blocks: BlockRegistry): StateNames {
  const unknownNames: string[] = []
  const standIns = new Map<string, number>()

  function standInFor(name: string) {
    if (unknownNames.length === UNKNOWN_STATES)
      throw new Error(`This world holds more than ${UNKNOWN_STATES} kinds of block that the game does not know.`)
    const state = blocks.firstUnknown + unknownNames.push(name) - 1
    standIns.set(name, state)
    return state
  }

  return {
    nameOf: (state) => unknownNames[state - blocks.firstUnknown] ?? blocks.format(blocks.asSaved(state)),
    stateOf(name) {
      try {
        return standIns.get(name) ?? blocks.parse(name)
      } catch {
        return standInFor(name)
      }
    },
  }
}
