import { blockAt } from '../../../world/BlockView'
import { eachCellIn, overlaps, shifted, swept } from '../../../world/physics/collision'
import { isTangible, playerBox } from '../../../world/player/Player'

const keyOf = ({ x, y, z }) => `${x} ${y} ${z}`

/** The cells whose collision boxes reach into a player. A fence does so from the cell below. */
export function cellsInside(world, player) {
  const [body, cells] = [playerBox(player), []]
  eachCellIn(swept(body, 0, -0.5, 0), (x, y, z) => {
    const boxes = world.content.shapes.collision(world.getState(x, y, z))
    if (boxes.some((box) => overlaps(body, shifted(box, x, y, z)))) cells.push({ x, y, z })
  })
  return cells
}

/**
 * No player gets into a block that stands still: not by walking, falling or being struck, and not by a portal, a pearl,
 * waking, alighting, coming back to life or joining. Nor is a block placed in one by hand.
 *
 * A block may come to a player, as sand, a door, a piston's load, a tree and `/fill` do, and they may then stay in it.
 * `/tp` puts them wherever it is told to, a spectator may be anywhere, and a rider goes wherever the vehicle fits.
 */
export class Walls {
  /** What has changed around them since the last check, other than by placing. */
  changed = new Set()
  placed = new Set()
  inside = new Set()
  isExcused = false

  constructor(stage, name) {
    Object.assign(this, { stage, name })
    stage.seats.get(name).game.on('blockChanged', (block) => this.changed.add(keyOf(block)))
  }

  notePlaced(block) {
    this.placed.add(keyOf(block))
  }

  /** Call it after each tick, and after whatever moves a player between two. */
  check(isExcused = false) {
    this.isExcused ||= isExcused
    const player = this.stage.truthOf(this.name)
    const { world } = this.stage.realmOf(this.name)
    // A teleport is judged once its terrain is there.
    if (!world.columns.isLoadedAround(player.position, 1)) return
    const cells = cellsInside(world, player)
    const isAway = player.death || player.sleep || player.homeward
    const isFree = isTangible(player) && !player.ride && !isAway
    const hasCome = (key) => this.changed.has(key) && !this.placed.has(key)
    const wall = cells.find((cell) => !this.inside.has(keyOf(cell)) && !hasCome(keyOf(cell)))
    if (wall && isFree && !this.isExcused) {
      const block = world.content.blocks.format(blockAt(world, wall).id)
      throw new Error(
        `The ${this.name} went from ${this.from} to ${keyOf(player.position)}, into ${block} at ${keyOf(wall)}.`,
      )
    }
    // Whoever is dead, lies in bed or is on their way home must come out in the open.
    this.inside = new Set(isAway ? [] : cells.map(keyOf))
    this.from = keyOf(player.position)
    this.isExcused = false
    this.changed.clear()
    this.placed.clear()
  }
}
