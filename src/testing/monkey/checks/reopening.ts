import { SLOTS } from '../../../world/player/inventory'
import { cellsInside } from './Walls'
import { expectSame, expectSameSection, plain } from './same'
import { openColumnsOf } from './values'

const without = (record, ...keys) => Object.fromEntries(Object.entries(record).filter(([key]) => !keys.includes(key)))

/** Waiting, ageing and looking about are no reason to save a column, so they may be a little behind. */
const lasting = ({ ticks, entities, ...rest }) => ({
  ...rest,
  ticks: ticks?.map(([slot]) => slot) ?? [],
  entities: entities?.map((entity) => without(entity, 'age', 'yaw', 'pitch', 'velocity')),
})

/** Compares every column that a simulation has open with the same in another, which nobody has joined yet. */
export async function checkReopened(before, after) {
  expectSame('The level after opening', after.level, before.level)
  for (const { dimension, world, column } of openColumnsOf(before)) {
    const { cx, cz } = column
    const { columns } = after.realm(dimension).world
    const { changed } = await columns.hold(column)
    // By the names in the save, which leave out such things as that a bed is occupied.
    column.changed.forEach((section, sy) =>
      expectSameSection(
        `The ${dimension}'s blocks after opening`,
        before.stateNames.nameOf,
        { cx, sy, cz },
        changed[sy],
        section,
      ),
    )
    const [is, was] = [columns, world.columns].map((owner) => lasting(owner.extrasOf(column)))
    expectSame(`Column ${cx},${cz} of the ${dimension} after opening`, is, was)
    columns.release(column)
  }
}

const KEPT = 'mode health hunger saturation air burning effects death experience stash achievements spawnPoint'.split(
  ' ',
)

/** What a player must have again when they come back. */
export function keepsakesOf(stage, name) {
  const player = stage.truthOf(name)
  const kept = Object.fromEntries(KEPT.map((key) => [key, player[key]]))
  // What is on the cursor or in the grid is put away, or dropped.
  if (!player.inventory.slice(SLOTS.cursor).some(Boolean)) kept.inventory = player.inventory
  const isPlaced = !player.ride && !player.homeward && cellsInside(stage.realmOf(name).world, player).length === 0
  return plain(isPlaced ? { ...kept, dimension: player.dimension, position: player.position } : kept)
}

/** With `hasWorldMoved`, their place may have been built over since. */
export function checkReturned(stage, name, keepsakes, hasWorldMoved) {
  const player = stage.truthOf(name)
  const expected = hasWorldMoved ? without(keepsakes, 'position') : keepsakes
  const actual = Object.fromEntries(Object.keys(expected).map((key) => [key, player[key]]))
  expectSame(`The ${name} after coming back`, actual, expected)
}
