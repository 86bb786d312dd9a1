import { useCallback } from 'react'
import { createSky } from '../render/sky'
import { useSceneLook } from './SceneContext'
import { useDisposable } from './useDisposable'

/** The sky, with sun, moon, stars and clouds. */
export function Sky() {
  const { atmosphere } = useSceneLook()
  const sky = useDisposable(useCallback(() => createSky(atmosphere), [atmosphere]))
  return sky && <primitive object={sky.mesh} />
}
