import { useFrame, useThree } from '@react-three/fiber'
import { useEffect, useRef } from 'react'
import { useGameState, useSession } from '../app/hooks'
import { drawWhenCompiled } from '../render/drawWhenCompiled'
import { FRAME_ORDER } from './SceneContext'

/** In play, the first creature, painting or rain shows a few frames late, and holds none up. A host's own materials are left alone. */
export function LateShaders() {
  const { terrain } = useSession()
  const gl = useThree((state) => state.gl)
  const isPlaying = useGameState(({ ui }) => ui.phase === 'playing')
  const stopAwaiting = useRef<(() => void) | null>(null)

  function settle() {
    stopAwaiting.current?.()
    stopAwaiting.current = null
  }
  // After the game's own step, which so sees what the last frame has left out.
  useFrame(settle, FRAME_ORDER.draw)

  useEffect(() => {
    if (!isPlaying) return
    const stop = drawWhenCompiled(gl, () => (stopAwaiting.current ??= terrain.awaitRenderer()))
    return () => {
      stop()
      settle()
    }
  }, [gl, terrain, isPlaying])

  return null
}
