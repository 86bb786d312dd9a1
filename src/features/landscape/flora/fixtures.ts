import type { Random } from '../../../world/generation/random'
import type { Cell, Shape } from '../../trees/shapes/Shape'
import { Sketch } from '../../trees/shapes/Sketch'
import type { Species } from '../../trees/species'

/** Something large that stands on the land: a tree, a boulder or a fallen log. */
export interface Fixture {
  design(random: Random): Shape
  /** How much the ground under it may differ in height. It stands at the lowest. */
  unevenness: number
  /** The deepest water in which it stands. */
  wades: number
  needsSoil: boolean
}

export const tree = (design: Fixture['design'], wades = 0): Fixture => ({
  design,
  unevenness: 2,
  wades,
  needsSoil: true,
})

export const fallenLog = (wood: Species): Fixture => ({
  ...tree((random) => {
    const log = new Sketch(random, wood)
    const axis = random.pick(['x', 'z'])
    for (let along = random.int(1, 2); along >= -2; along--) log.log({ x: 0, y: 0, z: 0, [axis]: along }, axis)
    return log
  }),
  unevenness: 0,
})

/** A lump of cobblestone, with moss on a share of it that grows towards the top. */
export const boulder = (moss: number): Fixture => ({
  ...tree((random) => {
    const cells: Cell[] = []
    const [size, offsetX, offsetZ] = [1.6 + random.next() * 4, random.next() - 0.5, random.next() - 0.5]
    for (let y = 0; y < 3; y++)
      for (let z = -2; z <= 2; z++)
        for (let x = -2; x <= 2; x++) {
          const [dx, dy, dz] = [x - offsetX, y - 0.4, z - offsetZ]
          if (dx * dx + dy * dy * 1.2 + dz * dz >= size) continue
          const block = random.chance(moss * (1 + y / 2)) ? 'mossy_cobblestone' : 'cobblestone'
          cells.push({ x, y, z, block, distance: 0, parent: -1 })
        }
    return { cells, hangings: [] }
  }),
  unevenness: 1,
  needsSoil: false,
})
