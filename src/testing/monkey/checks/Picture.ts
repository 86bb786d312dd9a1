import { TerrainBuilder } from '../../../workers/TerrainBuilder'
import { blockOfCell, columnKey, sectionOf, withNeighbours } from '../../../world/coords'
import { Lighting } from '../../../world/light/Lighting'
import { compileLightTables } from '../../../world/light/LightTables'
import { dropLight } from '../../../world/light/spareLight'
import { memoised } from '../../../world/memoised'
import { Section } from '../../../world/Section'
import { VoxelGrid } from '../../../world/VoxelGrid'
import { expectSameSection, namesIn, sameBytes } from './same'

const tablesOf = memoised(({ blocks, kinds }) => compileLightTables(blocks, kinds))

/** The blocks and the light that a terrain worker would have around a headless client, edit by edit. */
export class Picture {
  constructor(client) {
    const builder = (this.builder = new TerrainBuilder(client.replica.content))
    // Added afterwards, since a client that is made with a sink aims by the clock, and would not repeat.
    client.streamer.options.sink = {
      addColumn: (column, sections) =>
        builder.apply({ type: 'addColumn', ...column, sections: sections.map((data) => Section.of(data).clone()) }),
      removeColumn: (column) => builder.apply({ type: 'removeColumn', ...column }),
    }
    client.events.on('shown', (change) => builder.apply(change))
    client.streamer.view = null
    client.update()
  }

  /** Compares the player's column with the true blocks, lit from nothing. */
  check(name, world, position) {
    const { builder } = this
    const { content } = world
    const centre = { cx: sectionOf(position.x), cz: sectionOf(position.z) }
    // Shows the blocks that have only switched, and meshes nothing.
    for (const [column, states] of builder.switched) builder.lighting.switchBlocks(column, states, () => {})
    builder.switched.clear()
    builder.edited.clear()

    const fresh = new VoxelGrid(content.kinds)
    for (const { cx, cz } of withNeighbours(centre)) {
      const [drawn, sections] = [builder.grid.get(cx, cz), world.columns.get(cx, cz)?.sections]
      if (!drawn || !sections) return false
      sections.forEach((section, sy) =>
        expectSameSection(
          `The blocks drawn for the ${name}`,
          namesIn(world),
          { cx, sy, cz },
          drawn.sections[sy],
          section,
        ),
      )
      fresh.add({ cx, cz }, sections).lamps = world.lamps.get(columnKey(cx, cz))
    }
    const [drawn, truth] = [builder.grid, fresh].map((grid) => grid.get(centre.cx, centre.cz))
    builder.lighting.lightAround(drawn)
    new Lighting(fresh, tablesOf(content)).lightAround(truth)
    truth.light.forEach((light, sy) => {
      if (sameBytes(light, drawn.light[sy])) return
      const cell = light.findIndex((level, cell) => level !== drawn.light[sy][cell])
      const place = Object.values(blockOfCell({ ...centre, sy }, cell)).join(' ')
      throw new Error(`The ${name} sees light ${drawn.light[sy][cell]} at ${place}, and not ${light[cell]}.`)
    })
    for (const column of fresh.all()) dropLight(column)
    return true
  }
}
