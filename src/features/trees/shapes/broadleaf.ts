import { above, onTrunk, Sketch, toward, type Design } from './Sketch'

const OAK_CROWNS = [
  [2.3, 2.7, 2.2, 1.2],
  [1.6, 2.6, 2.6, 1.6],
  [2.6, 2.6, 1.6, 1.1],
  [2.1, 2.9, 2.8, 2.1, 1.1],
]

/** A round crown, often with a bulge to one side. */
export const oak: Design = (random) => {
  const tree = new Sketch(random, 'oak')
  const height = random.int(5, 7)
  tree.trunk(height)
  tree.crown(onTrunk(height - 2), random.pick(OAK_CROWNS))
  if (random.chance(0.6)) tree.crown(toward(onTrunk(height - 3), random.int(0, 7), 2, 0), [1.1, 1.7, 1.2])
  return tree.finish()
}

/** Boughs wind up the trunk, each with a crown of its own. */
export const largeOak: Design = (random) => {
  const tree = new Sketch(random, 'oak')
  const height = random.int(9, 13)
  tree.trunk(height)
  tree.crown(onTrunk(height - 2), [2.2, 3, 2.6, 1.5])
  for (let y = 4, heading = random.int(0, 7); y < height - 2; y += random.int(1, 2), heading += 3) {
    const end = toward(onTrunk(y), heading, y > height - 5 ? 3 : 4, random.int(1, 2))
    tree.limb(onTrunk(y), end)
    tree.crown(end, [2.3, 2.6, 1.6])
  }
  return tree.finish()
}

/** A low, wide crown with curtains of vine. */
export const swampOak: Design = (random) => {
  const tree = new Sketch(random, 'oak')
  const height = random.int(6, 8)
  const spread = 3.3 + random.next()
  tree.trunk(height)
  tree.crown(onTrunk(height - 2), [spread, spread - 0.3, spread - 1.4], 0.8)
  return tree.finish().drape(0.2, 0, 5)
}

function birchBetween(shortest: number, tallest: number, crowns: readonly number[][]): Design {
  return (random) => {
    const tree = new Sketch(random, 'birch')
    const height = random.int(shortest, tallest)
    const radii = random.pick(crowns)
    tree.trunk(height)
    tree.crown(onTrunk(height + 2 - radii.length), radii)
    return tree.finish()
  }
}

export const birch = birchBetween(6, 8, [
  [1.5, 2.3, 2.2, 1.5, 1],
  [2.2, 2.4, 1.5, 1.2],
  [1.2, 2.1, 2.3, 1.7, 1],
])

export const tallBirch = birchBetween(10, 13, [
  [1.2, 2.1, 2.4, 2.2, 1.7, 1.4, 0.9],
  [1.5, 2.3, 1.6, 2.3, 2.1, 1.5, 1],
])

/** A short, thick trunk whose boughs carry one heavy roof. */
export const darkOak: Design = (random) => {
  const tree = new Sketch(random, 'dark_oak')
  const height = random.int(6, 9)
  tree.trunk(height, 2)
  tree.crown(onTrunk(height - 1, 2), [4.2, 3.8, 2.4], 0.8)
  for (let i = random.int(2, 4), heading = random.int(0, 7); i > 0; i--, heading += random.int(2, 3)) {
    const fork = toward(onTrunk(height - 4, 2), heading, 0.7, 0)
    const end = toward(fork, heading, 2, random.int(2, 3))
    tree.limb(fork, end, true)
    tree.crown(end, [2.9, 2.2])
  }
  return tree.finish()
}

/** A leaning trunk that forks, under flat crowns at different heights. */
export const acacia: Design = (random) => {
  const tree = new Sketch(random, 'acacia')
  const height = random.int(2, 4)
  tree.trunk(height)
  const stems = random.pick([1, 2, 2, 2, 3])
  for (let i = 0, heading = random.int(0, 7); i < stems; i++, heading += random.int(3, 4)) {
    const out = random.int(2, 3)
    const bend = toward(onTrunk(height - 1), heading, out, out)
    const top = above(bend, i === 0 ? random.int(2, 3) : random.int(0, 1))
    tree.limb(onTrunk(height - 1), bend, true)
    tree.limb(bend, top)
    tree.crown(top, i === 0 ? [3.6, 2.2] : [2.6, 1.4])
  }
  return tree.finish()
}

export const bushOf =
  (wood: 'oak' | 'jungle'): Design =>
  (random) => {
    const bush = new Sketch(random, wood)
    const spread = 1.5 + random.next()
    bush.trunk(1)
    bush.crown(onTrunk(0), [spread, spread - 0.6], 0.8)
    return bush.finish('oak')
  }
