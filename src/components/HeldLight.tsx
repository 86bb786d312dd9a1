import { Suspense } from 'react'
import { useGameState } from '../app/hooks'
import { lazyEffect } from './lazyEffect'

const CarriedLights = lazyEffect(() => import('./CarriedLights'))

/** The light of a torch, or the like, in either hand. Its code loads only when it is on. */
export function HeldLight() {
  const isOn = useGameState(({ settings }) => settings.heldLight)
  return <Suspense>{isOn && <CarriedLights />}</Suspense>
}
