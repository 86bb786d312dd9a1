import * as v from 'valibot'
import type { Vec3 } from '../world/coords'
import { FACE_NAMES } from '../world/faces'
import { MARKS, NO_MARKS, type Marks } from '../world/marks'
import type { ItemStack } from '../world/player/inventory'
import { nameSchema } from '../world/schemas'
import { fitLines } from '../world/writing'
import type { LivingWorld } from './behaviour'
import type { BlockEntityType } from './BlockEntityType'

export const linesSchema = v.pipe(
  v.array(v.string()),
  v.transform((lines) => fitLines(lines)),
)

const face = v.picklist(FACE_NAMES)

/** The one type that needs no tag: every block but air may have it, beside its own. */
export const BLOCK_MARKS: BlockEntityType<Marks> = {
  name: MARKS,
  tag: MARKS,
  schema: v.object({
    texts: v.pipe(v.array(v.object({ face, facing: face, lines: linesSchema })), v.maxLength(FACE_NAMES.length)),
    isLight: v.boolean(),
    name: v.optional(nameSchema),
  }),
  initial: NO_MARKS,
  describe: (marks) => marks,
}

/** What a block that has just gone drops, with the block's name on its own item. */
export function namedDrops(world: LivingWorld, position: Vec3, state: number, stacks: ItemStack[]) {
  const name = world.blockEntities.lastOf(BLOCK_MARKS, position)?.name
  return name
    ? stacks.map((stack) => (stack.item === world.content.itemOf(state) ? { ...stack, name } : stack))
    : stacks
}
