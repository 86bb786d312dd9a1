import type { Settings } from '../client/settings'
import type { Session, StartSession } from './Session'

// A lake under a snowy peak.
const SEED = 'blockwild 1291'
const EYE = '-322 98 176'
const FIRST_YAW = -0.6
const VIEW_RADIUS = 160
const TURN_PER_TICK = 0.0007
const PITCH = 0.02

/** Starts the world that turns slowly behind the title screen. */
export async function startBackdrop(startSession: StartSession, settings: () => Settings): Promise<Session> {
  const session = await startSession({ world: { seed: SEED, mode: 'spectator' }, plugins: [] })
  const { client, handle } = session
  client.viewRadius = Math.min(VIEW_RADIUS, settings().viewDistance)
  await handle.command(`/tp ${EYE}`)
  session.terrain.fadesIn = true

  let [yaw, time] = [FIRST_YAW, session.ticker.animationTime]
  client.events.on('frame', () => {
    yaw += (session.ticker.animationTime - time) * TURN_PER_TICK * settings().cameraMotion
    time = session.ticker.animationTime
    client.controls.setLook({ yaw, pitch: PITCH })
  })
  return session
}
