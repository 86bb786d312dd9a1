import { lazy, Suspense } from 'react'
import { useGameState } from '../app/hooks'

const Glow = lazy(() => import('./Glow'))

/** Post-processing, on high quality. Its code loads only then. */
export function Effects() {
  const isOn = useGameState((state) => state.settings.quality === 'high')
  return <Suspense>{isOn && <Glow />}</Suspense>
}
