import type { ServerTransport } from '../protocol/Transport'
import type { Behaviour } from '../sim/behaviour'
import { openLevel } from '../sim/openLevel'
import { Simulation } from '../sim/Simulation'
import type { WorldOptions } from '../storage/WorldLibrary'
import type { WorldStore } from '../storage/WorldStore'
import type { Content } from '../world/content'
import { TICK_MS } from '../world/time'

/** After a longer stall the world carries on from now, instead of racing to catch up. */
const MAX_LAG_MS = 1000

/** Runs a single-player world in real time, saving as it goes. */
export async function runSimulation(
  content: Content,
  behaviour: Behaviour,
  store: WorldStore,
  options: WorldOptions,
  transport: ServerTransport,
) {
  const simulation = new Simulation(await openLevel(content, store, options), behaviour)
  await simulation.join('player', transport)

  let due = performance.now()
  const tick = () => {
    simulation.tick()
    simulation.saver.saveIfDue()
    due = Math.max(due + TICK_MS, performance.now() - MAX_LAG_MS)
    setTimeout(tick, due - performance.now())
  }
  tick()

  return {
    setPaused: (paused: boolean) => void (simulation.isPaused = paused),
    save: () => simulation.saver.save(),
    exportWorld: (name: string) => simulation.exportWorld(name),
  }
}
