import type { Session, StartSession } from './Session'

const SEED = 'blockwild'
const VIEW_RADIUS = 160
const HEIGHT_ABOVE_SPAWN = 22
const TURN_PER_TICK = 0.0007
const PITCH = -0.12

/** Starts the world that turns slowly behind the title screen. */
export async function startBackdrop(startSession: StartSession, maxRadius: number): Promise<Session> {
  const session = await startSession({ world: { seed: SEED, mode: 'spectator' }, plugins: [] })
  const { client, handle } = session
  client.viewRadius = Math.min(VIEW_RADIUS, maxRadius)
  await handle.command(`/tp ~ ~${HEIGHT_ABOVE_SPAWN} ~`)
  session.terrain.fadesIn = true

  const turn = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : TURN_PER_TICK
  client.events.on('update', () => client.controls.setLook({ yaw: session.ticker.smoothTime * turn, pitch: PITCH }))
  return session
}
