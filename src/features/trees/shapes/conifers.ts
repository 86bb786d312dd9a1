import { onTrunk, Sketch, type Design } from './Sketch'

/** The radii of a cone in tiers, from the bottom: wide and narrow layers take turns, up to a point. */
function tiers(layers: number, widest: number, narrowest: number) {
  const radii = Array.from({ length: layers }, (_, down) => {
    const radius = narrowest + ((widest - narrowest) * down) / (layers - 1)
    return down % 2 === 0 ? radius : Math.max(narrowest, radius * 0.55)
  })
  return radii.reverse()
}

function conifer(heights: [number, number], bare: [number, number], widest: number, width = 1): Design {
  return (random) => {
    const tree = new Sketch(random, 'spruce')
    const height = random.int(...heights)
    // An odd number of layers, so that the lowest is a wide one.
    const layers = (height - Math.round((height * random.int(...bare)) / 100)) | 1
    const tip = width > 1 ? [1.8, 0.9, 0.9] : [1.2, 0.4, 0.4]
    tree.trunk(height, width)
    tree.crown(onTrunk(height + 1 - layers, width), tiers(layers, widest + random.next() * 0.6, tip[0]), 0.3)
    tree.crown(onTrunk(height + 1, width), tip.slice(random.int(1, 2)), 0)
    return tree.finish()
  }
}

/** Boughs almost to the ground. */
export const spruce = conifer([7, 11], [15, 25], 2.9)
/** A slim spire. */
export const slenderSpruce = conifer([10, 14], [20, 35], 2.2)
/** A bare trunk with a tuft at the top. */
export const pine = conifer([9, 13], [55, 65], 2.1)
export const giantSpruce = conifer([19, 28], [25, 50], 4.6, 2)
