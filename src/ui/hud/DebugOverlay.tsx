import { useEffect, useReducer } from 'react'
import { useFrameStats, useGame, useGameState } from '../../app/hooks'
import { DEBUG_VIEWS } from '../../client/uiState'
import { sectionOf } from '../../world/coords'
import { FACE_NAMES } from '../../world/faces'
import { facingOf } from '../../world/player/Player'
import { DAY_TICKS } from '../../world/time'
import { useKeyBindings, useKeyName } from '../useKeys'
import { useStrings } from '../useStrings'

const REFRESH_MS = 250

/** Figures for the curious. It polls, since they change every frame. */
export function DebugOverlay() {
  const { debug, seed, locale, actions } = useStrings()
  const views = useGameState((state) => state.ui.views)
  const [bindings, nameOf] = [useKeyBindings(), useKeyName()]
  const { player, world } = useGame()
  const { framesPerSecond, drawCalls, triangles } = useFrameStats()
  const [, refresh] = useReducer((count: number) => count + 1, 0)
  useEffect(() => {
    const timer = setInterval(refresh, REFRESH_MS)
    return () => clearInterval(timer)
  }, [])

  const { position, target } = player
  const lines = [
    debug.frames(Math.round(framesPerSecond), drawCalls, triangles.toLocaleString(locale)),
    `${debug.position}: ${[position.x, position.y, position.z].map((value) => value.toFixed(2)).join(' / ')}`,
    `${debug.chunk}: ${sectionOf(position.x)} ${sectionOf(position.z)}`,
    `${debug.facing}: ${FACE_NAMES[facingOf(player.yaw)]}`,
    `${debug.dimension}: ${player.dimension}`,
    `${debug.biome}: ${world.biomeAt(position.x, position.z)}`,
    debug.time(Math.floor(world.time / DAY_TICKS) + 1, world.time % DAY_TICKS),
    `${seed}: ${world.seed}`,
    ...(target
      ? [`${debug.target}: ${world.getBlock(target.x, target.y, target.z)} (${target.x} ${target.y} ${target.z})`]
      : []),
    ...DEBUG_VIEWS.map(
      (view) => `[${views[view] ? 'x' : ' '}] ${actions[view]}: ${bindings.keysOf(view).map(nameOf).join(', ')}`,
    ),
  ]
  return (
    <div className="bw-debug">
      {lines.map((line, row) => (
        <p key={row}>{line}</p>
      ))}
    </div>
  )
}
