import { useEffect, useReducer } from 'react'
import { useFrameStats, useGame } from '../../app/hooks'
import { FACE_NAMES } from '../../world/faces'
import { facingOf } from '../../world/player/Player'
import { DAY_TICKS } from '../../world/time'

const REFRESH_MS = 250

/** Figures for the curious. It polls, since they change every frame. */
export function DebugOverlay() {
  const { player, world } = useGame()
  const { framesPerSecond, drawCalls, triangles } = useFrameStats()
  const [, refresh] = useReducer((count: number) => count + 1, 0)
  useEffect(() => {
    const timer = setInterval(refresh, REFRESH_MS)
    return () => clearInterval(timer)
  }, [])

  const { position, target } = player
  const lines = [
    `${Math.round(framesPerSecond)} fps, ${drawCalls} draw calls, ${triangles.toLocaleString('en')} triangles`,
    `XYZ: ${[position.x, position.y, position.z].map((value) => value.toFixed(2)).join(' / ')}`,
    `Facing: ${FACE_NAMES[facingOf(player.yaw)]}`,
    `Biome: ${world.biomeAt(position.x, position.z)}`,
    `Day ${Math.floor(world.time / DAY_TICKS) + 1}, time ${world.time % DAY_TICKS}`,
    `Seed: ${world.seed}`,
    ...(target
      ? [`Looking at: ${world.getBlock(target.x, target.y, target.z)} (${target.x} ${target.y} ${target.z})`]
      : []),
  ]
  return (
    <div className="bw-debug">
      {lines.map((line, row) => (
        <p key={row}>{line}</p>
      ))}
    </div>
  )
}
