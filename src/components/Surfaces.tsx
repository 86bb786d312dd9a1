import { Suspense } from 'react'
import { useGameState } from '../app/hooks'
import { lazyEffect } from './lazyEffect'

const SurfaceMaps = lazyEffect(() => import('./SurfaceMaps'))

/** Relief, gloss and glow within textures, and wet ground in rain. */
export function Surfaces() {
  const isOn = useGameState(({ settings }) => settings.surfaces)
  return <Suspense>{isOn && <SurfaceMaps />}</Suspense>
}
