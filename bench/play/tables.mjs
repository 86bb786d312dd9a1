import { timeFirsts } from './firsts.mjs'
import { timeFloods } from './floods.mjs'
import { timeFurnaces } from './furnaces.mjs'
import { timeCalls, timeFlight } from './headless.mjs'
import { timeHoppers } from './hoppers.mjs'
import { inPage } from './hosts.mjs'
import { timeItems } from './items.mjs'
import { capitalised } from './markdown.mjs'
import { timePastes } from './pastes.mjs'
import { timeWaits, WAITS } from './waits.mjs'

/** Each gives its rows, the head first. */
export const TABLES = {
  async waits({ hosts, radii, seed, profileOf }) {
    const rows = [WAITS]
    for (const host of hosts)
      for (const viewDistance of radii) {
        const measure = (visit) => timeWaits(visit, profileOf(`${host}-${viewDistance}`))
        rows.push([
          capitalised(host),
          viewDistance,
          ...(await inPage(host, seed, { quality: 'low', viewDistance }, measure)),
        ])
      }
    return rows
  },

  async firsts({ hosts, seed, steps, profileOf }) {
    const visits = []
    for (const host of hosts) {
      // What is no screen takes longest, so it is played through the first host alone.
      const options = { profile: profileOf(`${host}-firsts`), wanted: steps, hasEvents: host === hosts[0] }
      const measure = (visit) => timeFirsts(visit, options)
      visits.push(await inPage(host, seed, { quality: 'medium', horizon: 'off', viewDistance: 128 }, measure))
    }
    return [
      ['Longest task in ms: CPU, clock', ...hosts.map(capitalised), 'Shaders'],
      ...Object.keys(visits[0]).map((step) => [
        step,
        ...visits.map(({ [step]: own }) => own && [own.cpuMs, own.clockMs]),
        Math.max(...visits.map(({ [step]: own }) => own?.shaders ?? 0)),
      ]),
    ]
  },

  headless: async ({ seed }) => [['Headless', 'CPU ms'], ...(await timeCalls(seed))],

  async ticks({ seed }) {
    const rows = [['A tick in Node, CPU ms', 'Mean', 'Worst']]
    for (const time of [timeFlight, timeFloods, timeItems, timeFurnaces, timeHoppers]) rows.push(...(await time(seed)))
    return rows
  },

  pastes: ({ seed }) => timePastes(seed),
}
