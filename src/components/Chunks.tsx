import { useFrame, useThree } from '@react-three/fiber'
import { useCallback, useLayoutEffect } from 'react'
import { useSession } from '../app/hooks'
import { TerrainRenderer } from '../render/terrain/TerrainRenderer'
import { OPAQUE } from '../world/blocks/kinds'
import { FRAME_ORDER, useSceneLook } from './SceneContext'
import { useDisposable } from './useDisposable'

/** The terrain. It declares one mesh a pass, so columns come and go without a React render. */
export function Chunks() {
  const { client, terrain } = useSession()
  const look = useSceneLook()
  const gl = useThree((state) => state.gl)
  const renderer = useDisposable(useCallback(() => new TerrainRenderer(gl, look), [gl, look]))

  useLayoutEffect(() => (renderer ? terrain.attach(renderer) : undefined), [terrain, renderer])
  useFrame(({ camera }) => {
    const { replica } = client
    const { x, y, z } = camera.position
    const state = replica.getState(Math.floor(x), Math.floor(y), Math.floor(z))
    renderer?.update(camera, replica.content.kinds[state] === OPAQUE)
  }, FRAME_ORDER.draw)

  return renderer?.meshes.map((mesh) => <primitive key={mesh.uuid} object={mesh} />)
}
