import * as v from 'valibot'
import { FACE_NAMES } from '../world/faces'
import { MARKS, NO_MARKS, type Marks } from '../world/marks'
import { fitLines } from '../world/writing'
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
  }),
  initial: NO_MARKS,
  describe: (marks) => marks,
}
