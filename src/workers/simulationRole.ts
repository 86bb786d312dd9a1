import { transfer } from 'comlink'
import type { ServerTransport } from '../protocol/Transport'
import type { Simulation } from '../sim/Simulation'
import { runInRealTime } from '../sim/runInRealTime'

/** Runs a single-player world in real time, saving as it goes. */
export async function runSimulation(simulation: Simulation, transport: ServerTransport) {
  await simulation.join('player', { ...transport, isApart: true })
  runInRealTime(simulation)
  return {
    setPaused: (paused: boolean) => void (simulation.isPaused = paused),
    save: () => simulation.saver.save(),
    async exportWorld(name: string) {
      const file = await simulation.exportWorld(name)
      return transfer(file, [file.buffer])
    },
  }
}
