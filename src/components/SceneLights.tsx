import { useFrame } from '@react-three/fiber'
import { useRef } from 'react'
import type { AmbientLight, DirectionalLight } from 'three'
import { FRAME_ORDER, useSceneLook } from './SceneContext'

/** Daylight for a host's own meshes. Terrain carries its light with it. */
export function SceneLights() {
  const { uniforms } = useSceneLook().atmosphere
  const ambient = useRef<AmbientLight>(null)
  const direct = useRef<DirectionalLight>(null)

  useFrame(() => {
    ambient.current?.color.copy(uniforms.ambient.value)
    direct.current?.color.copy(uniforms.direct.value)
    direct.current?.position.copy(uniforms.lightDirection.value)
  }, FRAME_ORDER.draw)

  return (
    <>
      <ambientLight ref={ambient} intensity={Math.PI} />
      <directionalLight ref={direct} intensity={Math.PI} />
    </>
  )
}
