import { Canvas, useThree, type GLProps } from '@react-three/fiber'
import { useEffect, useState, type ReactNode } from 'react'
import { WebGLRenderer, type WebGLRendererParameters } from 'three'
import { Contained } from '../app/Contained'
import { SessionContext, useApp, useGameState } from '../app/hooks'
import type { Session } from '../app/Session'
import { FRAME_CAPS } from '../client/settings'
import { useStrings } from '../ui/useStrings'
import { messageOf } from '../world/errors'
import { ContainedFrames } from './ContainedFrames'
import { FramePacer } from './FramePacer'
import { RetroScale } from './RetroScale'
import { Scene } from './Scene'
import { usePixelRatio } from './usePixelRatio'

export { loadEffects } from './lazyEffect'

/** If the browser has not given a lost context back by then, a new canvas gets a new one. */
const RESTORE_WAIT_MS = 3000
const SOFTWARE_RENDERER = /swiftshader|llvmpipe|software|basic render/i

function isSoftware(context: WebGLRenderingContext | WebGL2RenderingContext) {
  const info = context.getExtension('WEBGL_debug_renderer_info')
  return info !== null && SOFTWARE_RENDERER.test(context.getParameter(info.UNMASKED_RENDERER_WEBGL))
}

export default function GameCanvas({ session, children }: { session: Session; children: ReactNode }) {
  const strings = useStrings()
  const app = useApp()
  const isCapped = useGameState(({ settings }) => settings.frameCap < FRAME_CAPS.max)
  const [autoScale, setAutoScale] = useState(1)
  const pixelRatio = usePixelRatio()
  const isRetro = useGameState(({ settings }) => settings.renderer === 'retro')
  const [retroRatio, setRetroRatio] = useState(1)
  const [attempt, setAttempt] = useState(0)

  const createRenderer: GLProps = async ({ canvas }) => {
    try {
      // The effects smooth edges, as a canvas would need a new context to start or stop.
      const parameters = { canvas, powerPreference: 'high-performance' } as WebGLRendererParameters
      const renderer = new WebGLRenderer(parameters)
      if (isSoftware(renderer.getContext()))
        app.settings.suggest({ quality: 'low', viewDistance: 128, autoScale: false })
      return renderer
    } catch {
      void app.halt(strings.noWebGl)
      // The canvas is on its way out. Rejecting would only report the same thing again, as an uncaught error.
      return new Promise<never>(() => {})
    }
  }

  return (
    <Canvas
      key={attempt}
      className="bw-canvas"
      gl={createRenderer}
      dpr={isRetro ? retroRatio : pixelRatio * autoScale}
      frameloop={isCapped ? 'demand' : 'always'}
      // The size in layout, so that a host's opening animation does not leave the picture too small.
      resize={{ offsetSize: true, scroll: false }}
      flat
    >
      <FramePacer scale={autoScale} onScale={setAutoScale} />
      {isRetro && <RetroScale onRatio={setRetroRatio} />}
      <SessionContext value={session}>
        <WhileContextLives onGiveUp={setAttempt}>
          <Contained part="scene" onError={(error) => void app.halt(messageOf(error))}>
            <ContainedFrames>
              <Scene>{children}</Scene>
            </ContainedFrames>
          </Contained>
        </WhileContextLives>
      </SessionContext>
    </Canvas>
  )
}

/** Unmounts its children while the WebGL context is lost, so that they build everything anew when it is back. */
function WhileContextLives({ onGiveUp, children }: { onGiveUp(time: number): void; children: ReactNode }) {
  const canvas = useThree((state) => state.gl.domElement)
  const [isLost, setLost] = useState(false)

  useEffect(() => {
    const listening = new AbortController()
    canvas.addEventListener('webglcontextlost', () => setLost(true), listening)
    canvas.addEventListener('webglcontextrestored', () => setLost(false), listening)
    return () => listening.abort()
  }, [canvas])

  useEffect(() => {
    if (!isLost) return
    const timer = setTimeout(() => onGiveUp(Date.now()), RESTORE_WAIT_MS)
    return () => clearTimeout(timer)
  }, [isLost, onGiveUp])

  return isLost ? null : children
}
