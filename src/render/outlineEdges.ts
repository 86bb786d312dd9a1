import type { Box } from '../world/blocks/definition'

/** Far thinner than any box. */
const STEP = 1e-4

/** The creases of the solid that boxes make together, with none where they merely meet: `x y z` of each end. */
export function outlineEdges(boxes: readonly Box[]) {
  const cuts = [0, 1, 2].map((axis) =>
    [...new Set(boxes.flatMap((box) => [box[axis], box[axis + 3]]))].sort((a, b) => a - b),
  )
  const ends: number[] = []
  for (const along of [0, 1, 2]) {
    const [u, v] = [(along + 1) % 3, (along + 2) % 3]
    const pointAt = (length: number, a: number, b: number) => [0, 0, 0].with(along, length).with(u, a).with(v, b)
    for (let i = 1; i < cuts[along].length; i++) {
      const [from, to] = [cuts[along][i - 1], cuts[along][i]]
      for (const a of cuts[u])
        for (const b of cuts[v])
          if (isCrease((da, db) => isInside(boxes, pointAt((from + to) / 2, a + da, b + db))))
            ends.push(...pointAt(from, a, b), ...pointAt(to, a, b))
    }
  }
  return ends
}

const isInside = (boxes: readonly Box[], point: number[]) =>
  boxes.some((box) => point.every((value, axis) => value > box[axis] && value < box[axis + 3]))

/** Around a line that is in the open, in the solid or on a flat face, the four quarters form two equal pairs. */
function isCrease(isSolid: (a: number, b: number) => boolean) {
  const [p, q, r, s] = [isSolid(-STEP, -STEP), isSolid(STEP, -STEP), isSolid(-STEP, STEP), isSolid(STEP, STEP)]
  return !((p === q && r === s) || (p === r && q === s))
}
