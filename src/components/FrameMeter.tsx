import { useFrame } from '@react-three/fiber'
import { useRef } from 'react'
import { useSession } from '../app/hooks'
import { FRAME_ORDER } from './SceneContext'

const SAMPLE_SECONDS = 0.5

/** Keeps the session's frame figures up to date. */
export function FrameMeter() {
  const { stats } = useSession()
  const sample = useRef({ frames: 0, seconds: 0 })

  useFrame(({ gl: { info } }, delta) => {
    const frames = sample.current.frames + 1
    const seconds = sample.current.seconds + delta
    const isOver = seconds >= SAMPLE_SECONDS
    if (isOver)
      Object.assign(stats, {
        framesPerSecond: frames / seconds,
        drawCalls: info.render.calls,
        triangles: info.render.triangles,
      })
    sample.current = isOver ? { frames: 0, seconds: 0 } : { frames, seconds }
    // Effects render several times a frame, and all of those count.
    info.autoReset = false
    info.reset()
  }, FRAME_ORDER.draw)

  return null
}
