import { lazy, Suspense } from 'react'
import { useGameState } from '../app/hooks'
import { lazyEffect } from './lazyEffect'

const Composer = lazyEffect(() => import('./Composer'))
const Retro = lazy(() => import('./Retro'))

/** Tone mapping, bloom and smooth edges. */
export function Effects() {
  const isOn = useGameState(({ settings }) => settings.bloom || settings.antialias)
  const isRetro = useGameState(({ settings }) => settings.renderer === 'retro')
  return <Suspense>{isRetro ? <Retro /> : isOn && <Composer />}</Suspense>
}
