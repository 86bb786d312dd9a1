import { Suspense } from 'react'
import { useGameState } from '../app/hooks'
import { lazyEffect } from './lazyEffect'

const CascadedShadows = lazyEffect(() => import('./CascadedShadows'))

/** The shadows of the sun and the moon. Any mesh with `castShadow` casts one. */
export function Shadows() {
  const range = useGameState(({ settings }) => settings.shadows)
  return <Suspense>{range !== 'off' && <CascadedShadows range={range} />}</Suspense>
}
