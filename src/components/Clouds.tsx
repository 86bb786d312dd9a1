import { Suspense, useLayoutEffect } from 'react'
import { useGameState } from '../app/hooks'
import { lazyEffect } from './lazyEffect'
import { useSceneLook } from './SceneContext'

const SolidClouds = lazyEffect(() => import('./SolidClouds'))

/** The dome draws these, so that they cost no draw call. */
export function FlatClouds() {
  const { atmosphere } = useSceneLook()
  useLayoutEffect(() => atmosphere.showFlatClouds(), [atmosphere])
  return null
}

/** Drifting clouds, of the kind that the settings ask for. */
export function Clouds() {
  const kind = useGameState((state) => state.settings.clouds)
  if (kind === 'flat') return <FlatClouds />
  return <Suspense>{kind === 'solid' && <SolidClouds />}</Suspense>
}
