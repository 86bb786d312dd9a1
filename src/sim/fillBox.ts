import type { BlockChoice } from '../world/blocks/BlockRegistry'
import { checkInWorld, columnsTouching, sectionOf, type Vec3 } from '../world/coords'
import { HOOK_REACH } from './behaviour'
import { cornersOf } from './editing/Pattern'
import type { World } from './World'

const MAX_FILL_BLOCKS = 2 ** 22
export const MAX_FILL_COLUMNS = 2048

/** Checks and loads the box between two corners. Gives the columns that it covers, and the work that fills it. */
export async function prepareFill(world: World, a: Vec3, b: Vec3, block: BlockChoice, author: string) {
  checkInWorld(a)
  checkInWorld(b)
  const [min, max] = cornersOf(a, b)

  const volume = (max.x - min.x + 1) * (max.y - min.y + 1) * (max.z - min.z + 1)
  if (volume > MAX_FILL_BLOCKS) throw new Error(`That is ${volume} blocks. One fill may have up to ${MAX_FILL_BLOCKS}.`)
  const spread = (sectionOf(max.x) - sectionOf(min.x) + 1) * (sectionOf(max.z) - sectionOf(min.z) + 1)
  if (spread > MAX_FILL_COLUMNS)
    throw new Error(`That crosses ${spread} columns of 32×32 blocks. One fill may cross up to ${MAX_FILL_COLUMNS}.`)

  // The blocks around the box react to it.
  const margin = HOOK_REACH + 1
  await world.columns.load(columnsTouching(min.x - margin, min.z - margin, max.x + margin, max.z + margin))
  const fill = () => world.blame.on(author, () => world.fill(min, max, block), true)
  const isUnnoted = volume > (world.blame.journal?.largestFill ?? Infinity)
  return {
    /** Gives the number of blocks that changed. */
    run: () => (isUnnoted ? world.blame.unnoted(fill) : fill()),
    volume,
    isUnnoted,
    columns: columnsTouching(min.x, min.z, max.x, max.z),
  }
}
