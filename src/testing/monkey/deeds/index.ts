import * as commands from './commands'
import * as creatures from './creatures'
import * as hands from './hands'
import * as journeys from './journeys'
import * as screens from './screens'
import * as works from './works'

/** A deed is a generator that takes an `Actor`, yields for each tick, and says whether it had an effect. */
const all = { ...commands, ...creatures, ...hands, ...journeys, ...screens, ...works }

/** How often a deed comes in one round of all, if not once. */
const COPIES = {
  respawn: 0,
  walk: 3,
  dig: 3,
  place: 6,
  useItem: 4,
  useBlock: 4,
  command: 4,
  rummage: 3,
  meet: 3,
  mode: 5,
  meddle: 2,
}

/** New land costs more than all else, so each round has only one of these. */
const JOURNEYS = ['dimension', 'portal', 'explore', 'endPortal']

const ROUND = Object.keys(all).flatMap((name) =>
  JOURNEYS.includes(name) ? [] : new Array(COPIES[name] ?? 1).fill(name),
)

export function nextDeed(actor) {
  const drawn = actor.player.death ? 'respawn' : actor.draw('deeds', [...ROUND, null])
  const name = drawn ?? actor.monkey.next('journeys', JOURNEYS)
  return { name, steps: all[name](actor) }
}
