import type { Cue } from '../../world/cues'
import { Differences } from '../bytes/Differences'
import type { Words } from '../bytes/Words'
import type { ServerMessage } from '../messages'
import { countFields, type Form } from './Form'

/** A cue's place is rounded down to this many steps a block, so it stays in its cell. */
const CUE_STEPS = 16

const TYPE = ['type']
const TYPE_AND_INVENTORY = ['type', 'inventory']
const NAME_AND_PLACE = ['name', 'position']

/** For a message that is much like the last of its type. */
export function differenceForm<Message extends { type: string }>(words: Words, type: Message['type']): Form<Message> {
  const differences = new Differences(words)
  return {
    write: (out, message) => differences.write(out, type, message, TYPE),
    read: (input) => ({ ...differences.read<Message>(input, type), type }),
  }
}

/** The same, but the inventory is remembered through the messages that leave it out. */
export function playerForm(words: Words): Form<ServerMessage & { type: 'player' }> {
  const differences = new Differences(words)
  return {
    write(out, message) {
      const { inventory } = message
      differences.write(out, 'body', message, TYPE_AND_INVENTORY)
      out.byte(inventory ? 1 : 0)
      if (inventory) differences.write(out, 'inventory', { inventory })
    },
    read: (input) => ({
      ...differences.read<ServerMessage & { type: 'player' }>(input, 'body'),
      ...(input.byte() ? differences.read<object>(input, 'inventory') : {}),
      type: 'player',
    }),
  }
}

/** `name, steps from the last cue, difference from the last cue of that name` */
export function cueForm(words: Words): Form<ServerMessage & { type: 'cue' }> {
  const differences = new Differences(words)
  const steps = [0, 0, 0]
  return {
    fits: (message) => countFields(message) === 2,
    write(out, { cue }) {
      const { x, y, z } = cue.position
      words.write(out, cue.name)
      for (let axis = 0; axis < 3; axis++) {
        const next = Math.floor((axis === 0 ? x : axis === 1 ? y : z) * CUE_STEPS) || 0
        out.integer(next - steps[axis])
        steps[axis] = next
      }
      differences.write(out, cue.name, cue, NAME_AND_PLACE)
    },
    read(input) {
      const name = words.read(input)
      const [x, y, z] = [0, 1, 2].map((axis) => (steps[axis] += input.integer()) / CUE_STEPS)
      return { type: 'cue', cue: { ...differences.read<Cue>(input, name), name, position: { x, y, z } } }
    },
  }
}
