import { Suspense, useLayoutEffect } from 'react'
import { useGameState, useSession } from '../app/hooks'
import { OVERWORLD } from '../world/dimensions'
import { lazyEffect } from './lazyEffect'

const FarLand = lazyEffect(() => import('./FarLand'))

/** The overworld's land beyond the view distance. */
export function Horizon() {
  const { client, horizon } = useSession()
  const setting = useGameState((state) => state.settings.horizon)
  const reach = setting !== 'off' && client.terrainOf(OVERWORLD).glimpseAt && setting

  useLayoutEffect(() => {
    horizon.isShown = !reach
    return () => void (horizon.isShown = true)
  }, [horizon, reach])

  return <Suspense>{reach && <FarLand reach={reach} />}</Suspense>
}
