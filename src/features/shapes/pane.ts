import type { BlockDefinition, ModelPart, Properties } from '../../world/blocks/definition'
import { NORTH } from '../../world/faces'
import { memoised } from '../../world/memoised'
import { textureOn, textureUse } from '../../world/mesh/sheets'
import { behind, bySide, leftOf, rightOf, SIDES, turnedTo, type Side } from './directions'
import { madeOf } from './family'
import { arm, ARMS, armsOf, joining, post } from './joining'

const THICKNESS = 2

/** Every face of a pane shows through the others, so none may lie inside it or at a joint. */
function paneShape(sheet: string, edge: string) {
  const sheetAlong = (side: Side, box = arm(side, THICKNESS, THICKNESS, 16)): ModelPart => ({
    box,
    faces: [leftOf(side), rightOf(side), 'up', 'down'],
    textures: { side: sheet, end: { name: edge, turns: SIDES.indexOf(side) % 2 } },
  })
  const arms = bySide((side) => sheetAlong(side))
  return memoised((properties: Properties) => {
    const sides = armsOf(properties)
    if (sides.length === 2 && sides[0] === behind(sides[1]))
      return [sheetAlong(sides[0], turnedTo(sides[0], [7, 0, 0, 9, 16, 16]))]
    const continuesSheet = (side: Side) => sides.includes(leftOf(side)) || sides.includes(rightOf(side))
    const middle: ModelPart = {
      box: post(THICKNESS, 16),
      faces: [...SIDES.filter((side) => !sides.includes(side)), 'up', 'down'],
      textures: { ...bySide((side) => (continuesSheet(side) ? sheet : edge)), end: edge },
    }
    return [middle, ...sides.map((side) => arms[side])]
  })
}

/** A thin sheet of `base`, which joins panes, walls and solid faces. Its rim shows the middle two columns of `edge`. */
export function pane(name: string, base: BlockDefinition, edge: string): BlockDefinition {
  const material = madeOf(base)
  const sheet = textureUse(textureOn(material.textures, NORTH)).name
  return {
    ...material,
    name,
    properties: ARMS,
    tags: ['panes'],
    pass: base.pass ?? 'cutout',
    drops: base.drops === null ? null : undefined,
    icon: sheet,
    shape: paneShape(sheet, edge),
    adapt: joining(['panes', 'walls']),
  }
}
