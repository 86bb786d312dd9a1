import type { Session, StartSession } from './Session'

// A lake under a snowy peak.
const SEED = 'blockwild 1291'
const EYE = '-322 98 176'
const FIRST_YAW = -0.6
const VIEW_RADIUS = 160
const TURN_PER_TICK = 0.0007
const PITCH = 0.02

/** Starts the world that turns slowly behind the title screen. */
export async function startBackdrop(startSession: StartSession, maxRadius: number): Promise<Session> {
  const session = await startSession({ world: { seed: SEED, mode: 'spectator' }, plugins: [] })
  const { client, handle } = session
  client.viewRadius = Math.min(VIEW_RADIUS, maxRadius)
  await handle.command(`/tp ${EYE}`)
  session.terrain.fadesIn = true

  const turn = matchMedia('(prefers-reduced-motion: reduce)').matches ? 0 : TURN_PER_TICK
  const start = session.ticker.smoothTime
  client.events.on('update', () =>
    client.controls.setLook({ yaw: FIRST_YAW + (session.ticker.smoothTime - start) * turn, pitch: PITCH }),
  )
  return session
}
