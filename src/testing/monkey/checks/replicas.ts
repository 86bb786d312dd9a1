import { conditionsOf } from '../../../sim/Publisher'
import { knownToClient } from '../../../sim/Replication'
import { distanceBetween } from '../../../world/coords'
import { isTangible } from '../../../world/player/Player'
import { expectSame, expectSameSection, namesIn } from './same'

/** Within this many blocks, a client knows of every entity. Those at rest are looked over only now and then. */
const KNOWN_WITHIN = 120
/** Beyond this, the moves of creatures are told a few ticks late. */
const PROMPT_WITHIN = 16
/** The wire rounds places, by less than this. */
const ROUNDING = 0.05

function checkColumns({ name, replica }, { world, life }) {
  for (const { cx, cz, changed, generated, blockData } of replica.columns.values()) {
    const column = world.columns.get(cx, cz)
    const compare = (sy, ...both) => expectSameSection(`The ${name}'s blocks`, namesIn(world), { cx, sy, cz }, ...both)
    column.changed.forEach((section, sy) => {
      compare(sy, changed[sy], section)
      if (!section && generated && column.sections) compare(sy, generated[sy], column.sections[sy])
    })
    expectSame(
      `The ${name}'s block data in column ${cx},${cz}`,
      Object.fromEntries(blockData ?? []),
      Object.fromEntries(life.blockEntities.describe({ cx, cz })),
    )
  }
}

function checkEntities({ name, entities, player }, { life, players }) {
  const expectAt = (what, { position }, truth) => {
    if (!(distanceBetween(position, truth) < ROUNDING)) expectSame(`The place of ${what}`, position, truth)
  }
  for (const entity of life.entities.all()) {
    // A column that has opened since the tick is told of in the next.
    if (!entities.all.has(entity.id) && life.entities.stirred.has(entity)) continue
    const { id, type, position } = entity
    const [state, away] = [entities.all.get(id)?.state, distanceBetween(position, player.position)]
    const what = `the ${type.name} ${id} for the ${name}`
    if (!state && away < KNOWN_WITHIN) throw new Error(`Nothing was told of ${what}, ${away} blocks away.`)
    if (!state || away >= KNOWN_WITHIN) continue
    if (away < PROMPT_WITHIN || !entity.awake) expectAt(what, state, position)
    expectSame(`The data of ${what}`, state.data, type.describe?.(entity))
    expectSame(`The look of ${what}`, state.look, type.look?.(entity))
    expectSame(`The riders of ${what}`, state.riders, entity.riders)
  }
  const untold = new Set([...life.entities.stirred].map(({ id }) => id))
  for (const { state } of entities.all.values()) {
    // So is a crossing, which ends between two ticks, once its far side has loaded.
    if (untold.has(state.id)) continue
    const isThere =
      state.type === 'player'
        ? players.some((other) => other.name === state.data.name && isTangible(other))
        : life.entities.get(state.id)?.type.name === state.type
    if (!isThere) throw new Error(`The ${name} still sees the ${state.type} ${state.id}, which has gone.`)
  }
  for (const other of players) {
    if (other.name === name || !isTangible(other)) continue
    if (distanceBetween(other.position, player.position) >= KNOWN_WITHIN) continue
    const seen = [...entities.players.values()].find(({ data }) => data.name === other.name)
    if (!seen) throw new Error(`The ${name} does not see the ${other.name}.`)
    expectAt(`the ${other.name} for the ${name}`, seen.state, other.position)
  }
}

/** Call it right after a tick, when every action has been answered. */
export function checkReplica(stage, name) {
  const { client, game } = stage.seats.get(name)
  const { simulation } = stage
  const { time, settings, weather } = conditionsOf(simulation.level)
  const { kind, rain, thunder } = client.weather
  expectSame(`The ${name}'s level`, [client.time, client.settings, { kind, rain, thunder }], [time, settings, weather])
  expectSame(
    `The ${name}'s roster`,
    game.world.players.map(({ name, mode }) => [name, mode]),
    simulation.players.map(({ name, mode }) => [name, mode]),
  )
  expectSame(`The ${name}`, client.player, knownToClient(stage.truthOf(name)))
  if (client.replica.hasPredictions) throw new Error(`The ${name} still predicts blocks.`)
  checkColumns(client, stage.realmOf(name))
  checkEntities(client, stage.realmOf(name))
}
