import { onTrunk, Sketch, toward, type Design } from './Sketch'

/** An umbrella on a thin trunk. */
export const jungleTree: Design = (random) => {
  const tree = new Sketch(random, 'jungle')
  const height = random.int(7, 12)
  const spread = 2.6 + random.next() * 0.9
  tree.trunk(height)
  tree.crown(onTrunk(height - 2), [spread, spread - 0.3, spread - 1.3])
  return tree.finish()
}

export const wildJungleTree: Design = (random) =>
  jungleTree(random)
    .bearCocoa(random.chance(0.35) ? 0.25 : 0)
    .drape(0.08, 0.08, 5)

/** It stands clear of the canopy, with side boughs on its upper half. */
export const giantJungleTree: Design = (random) => {
  const tree = new Sketch(random, 'jungle')
  const height = random.int(17, 28)
  tree.trunk(height, 2)
  tree.crown(onTrunk(height - 1, 2), [5.2, 4.6, 3], 0.8)
  for (let y = height - 6, heading = random.int(0, 7); y > height * 0.4; y -= random.int(3, 5), heading += 3) {
    const fork = toward(onTrunk(y, 2), heading, 0.7, 0)
    const end = toward(fork, heading, 3, 2)
    tree.limb(fork, end)
    tree.crown(end, [2.7, 1.8])
  }
  return tree.finish().drape(0.08, 0.07, 9)
}
