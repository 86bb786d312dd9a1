import { useFrame, useThree } from '@react-three/fiber'
import { useCallback, useEffect } from 'react'
import { useSession } from '../app/hooks'
import { LitWritings } from '../client/LitWritings'
import { WritingRenderer } from '../render/writing/WritingRenderer'
import { FRAME_ORDER, useSceneLook } from './SceneContext'
import { useDisposable } from './useDisposable'

/** The writing on the nearest signs, in the font of the game around the canvas. */
export function SignText() {
  const { client, terrain } = useSession()
  const look = useSceneLook()
  const canvas = useThree((state) => state.gl.domElement)
  const renderer = useDisposable(
    useCallback(() => new WritingRenderer(look, getComputedStyle(canvas).fontFamily || 'sans-serif'), [look, canvas]),
  )

  useEffect(() => {
    const writings = renderer && new LitWritings(client, terrain, renderer)
    return () => writings?.dispose()
  }, [client, terrain, renderer])

  useFrame(({ camera }) => renderer?.update(camera), FRAME_ORDER.draw)

  return renderer && <primitive object={renderer.mesh} />
}
