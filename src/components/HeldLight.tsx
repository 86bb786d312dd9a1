import { Suspense } from 'react'
import { useGameState } from '../app/hooks'
import { lazyEffect } from './lazyEffect'

const CarriedLights = lazyEffect(() => import('./CarriedLights'))

/** The light of a torch, or the like, in either hand. */
export function HeldLight() {
  const isOn = useGameState(({ settings }) => settings.heldLight)
  return <Suspense>{isOn && <CarriedLights />}</Suspense>
}
